import type { On, PluginOptions } from 'claude-code';
import { rereadContext, warnOfUsage } from '../src/band/gauges';
import { drawPane } from '../src/band/settings-pane';
import { drawText } from '../src/band/text-pane';
import { drawBand } from '../src/band/view';
import { isMainCompact, noteCompaction, noteMeasure } from '../src/cache/between-turns';
import { watchCompact } from '../src/cache/compact';
import { press, runCommand } from '../src/commands/run';
import { markForEffort, watchTool } from '../src/effort/controller';
import { denialOf } from '../src/helpers/guard';
import { noteAgentCall, planSpawn } from '../src/helpers/spawn';
import { withScopedTests } from '../src/playbooks/scoped-tests';
import { boundQuestion } from '../src/router/ask';
import type { App } from '../src/session/app';
import { closeTurn } from '../src/turn/close';
import { noteRetry } from '../src/turn/fallback';
import { noteNewHome, noteSkill, noteTurnStart } from '../src/turn/intake';
import { preparePrompt } from '../src/turn/prepare';
import { endConversation, start } from '../src/turn/start';
import { runStep } from '../src/turn/step';
import { hostOf } from './host';

export function register(on: On, options: PluginOptions) {
  /** Resolves to nothing where rightsize is switched off or cannot run, and then every hook passes its event on. */
  let ready: Promise<App | undefined> | undefined;

  on('session.start', async ($, e, next) => {
    ready = start(hostOf($), options);
    await ready;
    return next(e);
  });

  on('session.end', async (_, e, next) => {
    const app = await ready;
    if (app) await endConversation(app);
    return next(e);
  });

  on('prompt.submit', async (_, e, next) => {
    const app = await ready;
    return next(app ? await preparePrompt(app, e, next.signal) : e);
  });

  on('skill.prompt', async (_, e, next) => {
    const app = await ready;
    if (app) noteSkill(app, e);
    return next(e);
  });

  on('turn.start', async (_, e, next) => {
    const app = await ready;
    if (app) noteTurnStart(app, e);
    return next(e);
  });

  on('turn.step', async function* (_, e, next) {
    const app = await ready;
    return yield* app ? runStep(app, e, (request) => next(request), next.signal) : next(e);
  });

  on('tool.call', async (_, e, next) => {
    const app = await ready;
    if (!app) return next(e);
    const deny = await denialOf(app, e);
    return deny ? { deny } : withScopedTests(app, e, await watchTool(app, e, await next(e)));
  });

  on('tool.call', { tool: 'Agent' }, async (_, e, next) => {
    const app = await ready;
    if (app) noteAgentCall(app, e);
    return next(e);
  });

  on('agent.spawn', async (_, e, next) => {
    const app = await ready;
    const spawn = app ? await planSpawn(app, e, next.signal) : e;
    return 'deny' in spawn ? spawn : next(spawn);
  });

  on('tool.call', { tool: 'AskUserQuestion' }, async (_, e, next) => {
    const app = await ready;
    return app && next.origin.plugin === 'rightsize' ? boundQuestion(app, next(e)) : next(e);
  });

  on('session.append', { door: 'tool-result' }, async (_, e, next) => {
    const app = await ready;
    return next(app ? markForEffort(app, e) : e);
  });

  on('session.append', { door: 'notice' }, async (_, e, next) => {
    const app = await ready;
    if (app) noteRetry(app, e);
    return next(e);
  });

  on('session.append', { door: 'compaction' }, async (_, e, next) => {
    const app = await ready;
    if (app && isMainCompact(e)) {
      noteCompaction(app);
      rereadContext(app);
    }
    return next(e);
  });

  on('session.compact', async (_, e, next) => {
    const app = await ready;
    return app ? watchCompact(app, e, () => next(e)) : next(e);
  });

  on('session.measure', async (_, e, next) => {
    const app = await ready;
    if (app) noteMeasure(app, e);
    if (app) warnOfUsage(app);
    return next(e);
  });

  on('turn.complete', async (_, e, next) => {
    const app = await ready;
    if (app) await closeTurn(app, e);
    return next(e);
  });

  on('command.run', { command: ['model', 'effort'] }, async (_, e, next) => {
    const app = await ready;
    const result = await next(e);
    if (app) noteNewHome(app);
    return result;
  });

  on('config.set', async (_, e, next) => {
    await (await ready)?.remember();
    return next(e);
  });

  on('command.run', { command: 'rightsize' }, async (_, e) => runCommand(await ready, e.args));

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    const app = await ready;
    return (app && (await drawBand(app, $.ui.resolve(e), e, (command) => press(app, command)))) ?? next(e);
  });

  on('ui.render', { component: 'Pane', requestId: 'text' }, async ($, e, next) => {
    const app = await ready;
    return app ? drawText(app, $.ui.resolve(e)) : next(e);
  });

  on('ui.render', { component: 'Pane', requestId: 'settings' }, async ($, e, next) => {
    const app = await ready;
    return app ? drawPane(app, $.ui.resolve(e), (command) => press(app, command)) : next(e);
  });
}
