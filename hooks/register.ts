import type { On, PluginOptions } from 'claude-code';
import { drawAnswer, drawPage } from '../src/band/view';
import { greetingPage } from '../src/band/welcome';
import { completions } from '../src/commands/complete';
import { press, runCommand } from '../src/commands/run';
import { chatOf } from '../src/host/memory';
import { boundQuestion } from '../src/host/screen';
import { LISTS } from '../src/lists/shorten';
import { completeTurn, endConversation, noteCompaction } from '../src/live/close';
import type { Mod } from '../src/live/mod';
import { admit, admitCommand, noteNewHome, noteTurnStart, recallConversation } from '../src/live/prompt';
import {
  type HookResult,
  noteDelivery,
  noteHookResult,
  notePlanMode,
  noteRow,
  noteSkill,
  passResult,
} from '../src/live/rows';
import { noteMeasure, renderBand } from '../src/live/show';
import { signedText } from '../src/live/signing';
import { type Started, start } from '../src/live/start';
import { runStep } from '../src/live/step';
import { runSpawn, runTool } from '../src/live/tool';
import { HOOK_LINES, MENTIONS } from '../src/rater/doors';
import { widthIn } from '../src/text/page';
import { hostOf } from './host';

const PAUSE_MS = 100;

/** For an event that matters in the main chat alone. */
const inMainChat =
  <Event extends { agentId?: string }>(note: (mod: Mod, e: Event) => unknown) =>
  (mod: Mod, e: Event) =>
    e.agentId ? undefined : note(mod, e);

export function register(on: On, options: PluginOptions) {
  /** Without a `mod`, every hook passes its event on. */
  let ready: Promise<Started> = Promise.resolve({});
  /** In a terminal, a command that was typed ahead can come before `session.start`, and has to wait for it. */
  let begin: (started: Promise<Started>) => void;
  const begun = new Promise<Started>((resolve) => {
    begin = resolve;
  });
  let hasBegun = false;
  /** For `config.set`, which the start itself may set off. */
  let started: Started = {};
  /** Headless, the classic event comes before a resume has changed the model. */
  let firstModel: string | undefined;

  /** For an event that is only noted, and then passed on as it is. */
  async function tell<Event, Result>(
    note: (mod: Mod, e: Event) => unknown,
    e: Event,
    next: (e: Event) => Promise<Result>,
  ) {
    const { mod } = await ready;
    if (mod) await note(mod, e);
    return next(e);
  }

  async function readHooks<Result extends HookResult>(agentId: string | undefined, hooks: Promise<Result>) {
    const [{ mod }, result] = await Promise.all([ready, hooks]);
    if (mod) noteHookResult(mod, chatOf({ agentId }), result);
    return result;
  }

  on('classic.SessionStart', async ($, e, next) => {
    firstModel ??= await $.session.model();
    void begun.then(({ mod }) => mod?.compactor.noteHookEvent());
    return next(e);
  });

  on('session.start', async ($, e, next) => {
    ready = start(hostOf($), options, e.isInteractive ? undefined : firstModel);
    hasBegun = true;
    begin(ready);
    started = await ready;
    return next(e);
  });

  on('session.load', async (_, e, next) => {
    const { mod, homeKeeper } = await begun;
    const result = await next(e);
    if (result.skip !== undefined) return result;
    if (mod) recallConversation(mod);
    await homeKeeper?.noteLoad();
    return result;
  });

  on('session.end', (_, e, next) => tell(endConversation, e, next));

  on('prompt.submit', async (_, e, next) => {
    const { mod, homeKeeper } = await ready;
    await homeKeeper?.beforePrompt();
    if (mod) mod.inbox.noteSubmit(e, next.signal);
    const result = await next(e);
    if (mod && result.drop !== undefined) mod.inbox.dropSubmission();
    return result;
  });

  on('prompt.mention', async (_, e, next) => {
    const [{ mod }, result] = await Promise.all([ready, next(e)]);
    // Claude Code attaches no text for a file that Claude has read before, and the rater has not.
    if (result.type === 'already_read_file' && !e.agentId) mod?.inbox.addKnownFile(e.path);
    return result;
  });

  on('prompt.attachment', { type: [MENTIONS, HOOK_LINES] }, async (_, e, next) => {
    const [{ mod }, result] = await Promise.all([ready, next(e)]);
    if (result.text && !e.agentId) mod?.inbox.expectAttachment();
    return result;
  });

  on('session.append', { door: /^(?!(?:response|tool-result|notice|queue)$)/ }, (_, e, next) => {
    if (hasBegun) return tell(noteRow, e, next);
    // The words of a hook at the start can come before `session.start`, which may be waiting for them.
    void begun.then(({ mod }) => mod && noteRow(mod, e));
    return next(e);
  });
  on('session.append', { door: 'prompt' }, (_, e, next) => tell(inMainChat(admit), e, next));
  on('session.append', { door: ['command', 'note'] }, (_, e, next) => tell(inMainChat(admitCommand), e, next));
  on('session.append', { door: 'delivery' }, (_, e, next) => tell(noteDelivery, e, next));
  on('session.append', { door: 'attachment', message: { name: /^plan_mode/ } }, (_, e, next) =>
    tell(inMainChat(notePlanMode), e, next),
  );
  on('session.append', { door: 'attachment', message: { name: LISTS } }, async (_, e, next) => {
    const { mod } = await ready;
    return next(mod ? await mod.lists.pass(e) : e);
  });
  on('session.append', { door: 'notice' }, (_, e, next) => tell(({ fallback }) => fallback.noteNotice(e), e, next));
  on('session.measure', (_, e, next) => tell(noteMeasure, e, next));
  on('skill.prompt', (_, e, next) => tell(noteSkill, e, next));
  on('turn.start', async (_, e, next) => {
    (await ready).homeKeeper?.noteTurnStart(e);
    return tell(noteTurnStart, e, next);
  });
  on('turn.complete', (_, e, next) => tell(completeTurn, e, next));

  on('turn.step', async function* (_, step, next) {
    const { mod, homeKeeper } = await ready;
    const e = homeKeeper?.step(step) ?? step;
    const result = yield* mod ? runStep(mod, e, (request) => next(request), next.signal) : next(e);
    if (!e.agentId && result.usage) await homeKeeper?.noteReply(e.model, result.usage.model);
    return result;
  });

  on('tool.call', async (_, e, next) => {
    const { mod } = await ready;
    return mod && next.origin.plugin !== 'rightsize' ? runTool(mod, e, () => next(e)) : next(e);
  });

  on('tool.call', { tool: 'Agent' }, (_, e, next) => tell(({ helpers }) => helpers.noteAgentCall(e), e, next));

  on('agent.spawn', async (_, e, next) => {
    const { mod, homeKeeper } = await ready;
    const spawn = mod ? await runSpawn(mod, e, next.signal) : e;
    if ('deny' in spawn) return spawn;
    await homeKeeper?.noteSpawn(spawn);
    return next(spawn);
  });

  on('tool.call', { tool: 'AskUserQuestion' }, async (_, e, next) => {
    const { mod } = await ready;
    return mod && next.origin.plugin === 'rightsize' ? boundQuestion(mod.host, next(e)) : next(e);
  });

  on('session.append', { door: 'tool-result' }, async (_, e, next) => {
    const { mod } = await ready;
    return next(mod ? await passResult(mod, e, next.signal) : e);
  });

  on('session.append', { door: 'compaction' }, async (_, e, next) => {
    const { mod, homeKeeper } = await ready;
    // A compact appends several rows, and a helper may compact too.
    if (e.agentId || e.message.name !== 'compact_boundary') return next(e);
    homeKeeper?.noteCompact();
    if (mod) await noteCompaction(mod);
    return next(e);
  });

  on('classic.PostToolUse', (_, e, next) => readHooks(e.agent_id, next(e)));
  on('classic.PostToolUseFailure', (_, e, next) => readHooks(e.agent_id, next(e)));

  on('classic.PostToolBatch', async (_, e, next) => {
    const [{ mod }, result] = await Promise.all([ready, next(e)]);
    if (!e.agent_id) await mod?.attempt(mod.compactor.afterToolHooks);
    return result;
  });

  on('classic.PreCompact', async (_, e, next) => {
    const { mod } = await ready;
    const isAutomatic = !e.agent_id && (await mod?.attempt(mod.compactor.beforeCompactHooks));
    return next(isAutomatic ? { ...e, trigger: 'auto' } : e);
  });

  on('attribution.text', { kind: 'commit' }, async (_, e, next) => {
    const [{ mod }, result] = await Promise.all([ready, next(e)]);
    return { text: (await mod?.attempt(() => signedText(mod, result.text))) ?? result.text };
  });

  // A hook's time stands still while it waits for a call, but not for a sleep. So a long wait is made of such calls.
  on('state.get', { plugin: 'rightsize', key: 'pause' }, async ($, e, next) => {
    await $.clock.sleep(PAUSE_MS);
    return next(e);
  });

  on('session.compact', async (_, e, next) => {
    const { mod } = await ready;
    mod?.sideCalls.noteCompact();
    return mod ? mod.compactor.pass(e, (compact) => next(compact)) : next(e);
  });

  on('command.run', { command: ['model', 'effort'] }, async (_, e, next) => {
    const { mod, homeKeeper } = await begun;
    const result = await (homeKeeper && e.command === 'model'
      ? homeKeeper.changeModel(e.args.trim(), () => next(e))
      : next(e));
    if (mod) noteNewHome(mod);
    return result;
  });

  on('command.run', { command: ['btw', 'recap'] }, (_, e, next) =>
    tell(({ sideCalls }) => sideCalls.noteCommand(), e, next),
  );

  on('config.set', async (_, e, next) => {
    await started.mod?.remember();
    return next(e);
  });

  on('command.run', { command: 'rightsize' }, async (_, e) => runCommand((await ready).mod, e));

  on('prompt.autocomplete', { text: /^\/rightsize\s/i }, async (_, e, next) => ({
    suggestions: [...(await next(e)).suggestions, ...completions(e)],
  }));

  on('ui.render', { component: 'CommandOutput', props: { command: 'rightsize' } }, ($, e, next) =>
    e.props.isErrored ? next(e) : drawAnswer($.ui.resolve(e), e.props.text),
  );

  on('ui.render', { component: 'Placed', props: { plugin: 'rightsize' } }, async ($, e, next) => {
    const { mod } = await ready;
    return mod ? drawPage($.ui.resolve(e), greetingPage(mod.settings), widthIn(e.viewport?.columns)) : next(e);
  });

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    const { mod } = await ready;
    return (mod && (await renderBand(mod, $.ui.resolve(e), e, (command) => press(mod, command)))) ?? next(e);
  });

  on('ui.render', { component: 'Pane', requestId: 'text' }, async ($, e, next) => {
    const { mod } = await ready;
    return mod ? mod.panes.drawText($.ui.resolve(e), e.props.bodyColumns) : next(e);
  });

  on('ui.render', { component: 'Pane', requestId: 'settings' }, async ($, e, next) => {
    const { mod } = await ready;
    return mod ? mod.panes.drawSettings($.ui.resolve(e), (command) => press(mod, command)) : next(e);
  });
}
