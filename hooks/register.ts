import type { On, PluginOptions } from 'claude-code';
import { rereadContext, warnOfUsage } from '../src/band/gauges';
import { drawPane } from '../src/band/settings-pane';
import { drawText } from '../src/band/text-pane';
import { drawBand } from '../src/band/view';
import { isMainCompact, noteCompaction, noteMeasure } from '../src/cache/between-turns';
import { watchCompact } from '../src/cache/compact';
import { press, runCommand } from '../src/commands/run';
import { markForEffort } from '../src/effort/controller';
import { noteAgentCall, planSpawn } from '../src/helpers/spawn';
import { boundQuestion } from '../src/router/ask';
import { closeTurn } from '../src/turn/close';
import { noteRetry } from '../src/turn/fallback';
import { admit, noteDrop, noteNewHome, noteSubmit, noteTurnStart } from '../src/turn/intake';
import { noteAmendment, noteDelivery, notePlanMode, noteSkill } from '../src/turn/mid-turn';
import { recallConversation } from '../src/turn/reply';
import { endConversation, type Started, start } from '../src/turn/start';
import { runStep } from '../src/turn/step';
import { runTool } from '../src/turn/tool';
import { hostOf } from './host';

export function register(on: On, options: PluginOptions) {
  /** Without an `app`, every hook passes its event on. */
  let ready: Promise<Started> = Promise.resolve({});
  /** In a terminal, a command that was typed ahead can come before `session.start`, and has to wait for it. */
  let begin: (started: Promise<Started>) => void;
  const begun = new Promise<Started>((resolve) => {
    begin = resolve;
  });
  /** For `config.set`, which the start itself may set off. */
  let started: Started = {};
  /** Headless, the classic event comes before a resume has changed the model. */
  let firstModel: string | undefined;

  on('classic.SessionStart', async ($, e, next) => {
    firstModel ??= await $.session.model();
    return next(e);
  });

  on('session.start', async ($, e, next) => {
    ready = start(hostOf($), options, e.isInteractive ? undefined : firstModel);
    begin(ready);
    started = await ready;
    return next(e);
  });

  on('session.load', async (_, e, next) => {
    const { app, homeKeeper } = await begun;
    const result = await next(e);
    if (result.skip !== undefined) return result;
    if (app) recallConversation(app);
    await homeKeeper?.noteLoad();
    return result;
  });

  on('session.end', async (_, e, next) => {
    const { app } = await ready;
    if (app) await endConversation(app);
    return next(e);
  });

  on('prompt.submit', async (_, e, next) => {
    const { app, homeKeeper } = await ready;
    await homeKeeper?.beforePrompt();
    if (app) noteSubmit(app, e, next.signal);
    const result = await next(e);
    if (app && result.drop !== undefined) noteDrop(app);
    return result;
  });

  on('session.append', { door: 'prompt' }, async (_, e, next) => {
    const { app } = await ready;
    if (app) await admit(app, e);
    return next(e);
  });

  on('session.append', { door: 'delivery' }, async (_, e, next) => {
    const { app } = await ready;
    if (app) noteDelivery(app, e);
    return next(e);
  });

  on('session.append', { door: 'attachment', message: { name: /^plan_mode/ } }, async (_, e, next) => {
    const { app } = await ready;
    if (app) notePlanMode(app, e);
    return next(e);
  });

  on('skill.prompt', async (_, e, next) => {
    const { app } = await ready;
    if (app) noteSkill(app, e);
    return next(e);
  });

  on('turn.start', async (_, e, next) => {
    const { app } = await ready;
    if (app) noteTurnStart(app, e);
    return next(e);
  });

  on('turn.step', async function* (_, step, next) {
    const { app, homeKeeper } = await ready;
    const e = homeKeeper?.step(step) ?? step;
    const result = yield* app ? runStep(app, e, (request) => next(request), next.signal) : next(e);
    if (!e.agentId && result.usage) await homeKeeper?.noteReply(e.model, result.usage.model);
    return result;
  });

  on('tool.call', async (_, e, next) => {
    const { app } = await ready;
    return app && next.origin.plugin !== 'rightsize' ? runTool(app, e, () => next(e)) : next(e);
  });

  on('tool.call', { tool: 'Agent' }, async (_, e, next) => {
    const { app } = await ready;
    if (app) noteAgentCall(app, e);
    return next(e);
  });

  on('agent.spawn', async (_, e, next) => {
    const { app, homeKeeper } = await ready;
    const spawn = app ? await planSpawn(app, e, next.signal) : e;
    return 'deny' in spawn ? spawn : next(homeKeeper?.spawn(spawn) ?? spawn);
  });

  on('tool.call', { tool: 'AskUserQuestion' }, async (_, e, next) => {
    const { app } = await ready;
    return app && next.origin.plugin === 'rightsize' ? boundQuestion(app, next(e)) : next(e);
  });

  on('session.append', { door: 'tool-result' }, async (_, e, next) => {
    const { app } = await ready;
    if (app) noteAmendment(app, e);
    return next(app ? markForEffort(app, e) : e);
  });

  on('session.append', { door: 'notice' }, async (_, e, next) => {
    const { app } = await ready;
    if (app) noteRetry(app, e);
    return next(e);
  });

  on('session.append', { door: 'compaction' }, async (_, e, next) => {
    const { app, homeKeeper } = await ready;
    if (isMainCompact(e)) homeKeeper?.noteCompact();
    if (app && isMainCompact(e)) {
      noteCompaction(app);
      rereadContext(app);
    }
    return next(e);
  });

  on('session.compact', async (_, e, next) => {
    const { app } = await ready;
    return app ? watchCompact(app, e, () => next(e)) : next(e);
  });

  on('session.measure', async (_, e, next) => {
    const { app } = await ready;
    if (app) noteMeasure(app, e);
    if (app) warnOfUsage(app);
    return next(e);
  });

  on('turn.complete', async (_, e, next) => {
    const { app } = await ready;
    if (app) await closeTurn(app, e);
    return next(e);
  });

  on('command.run', { command: ['model', 'effort'] }, async (_, e, next) => {
    const { app, homeKeeper } = await begun;
    const result = await (homeKeeper && e.command === 'model'
      ? homeKeeper.changeModel(e.args.trim(), () => next(e))
      : next(e));
    if (app) noteNewHome(app);
    return result;
  });

  on('config.set', async (_, e, next) => {
    await started.app?.remember();
    return next(e);
  });

  on('command.run', { command: 'rightsize' }, async (_, e) => runCommand((await ready).app, e.args));

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    const { app } = await ready;
    return (app && (await drawBand(app, $.ui.resolve(e), e, (command) => press(app, command)))) ?? next(e);
  });

  on('ui.render', { component: 'Pane', requestId: 'text' }, async ($, e, next) => {
    const { app } = await ready;
    return app ? drawText(app, $.ui.resolve(e)) : next(e);
  });

  on('ui.render', { component: 'Pane', requestId: 'settings' }, async ($, e, next) => {
    const { app } = await ready;
    return app ? drawPane(app, $.ui.resolve(e), (command) => press(app, command)) : next(e);
  });
}
