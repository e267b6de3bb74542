// For `claude plugin test`: the plugin in Claude Code's own engine, on a mock clock, above the small model in world.ts.
import { mock } from 'claude-code/testing';
import { createWorld } from './world';

export const SURFACES = ['terminal', 'desktop', 'vscode', 'mobile'];
export const NOW = new Date(2027, 0, 11, 18).getTime();
const STORE = '/config/mods-logs/rightsize/store';

const SITE = { bodyColumns: 80, scroll: { offset: 0, bodyRows: 20 }, view: {} };
const PROPS = {
  AbovePrompt: { ...SITE, hasSurvey: false, isCollapsed: false, isWorking: false, maxRows: 20 },
  Placed: { id: 'welcome', plugin: 'rightsize' },
  Pane: { ...SITE, title: 'rightsize', isFocused: true, placement: 'inline' },
};

export async function startEngine($, on, surface, { preferences = { shown: ['welcome', 'sonnet'] }, ...setup } = {}) {
  const clock = mock.clock(on, { now: NOW });
  mock.env(on, { CLAUDE_CONFIG_DIR: '/config', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' });
  mock.session(on);
  const world = createWorld(clock.now, { tokens: 30_000, surfaces: [surface], ...setup });
  const { disk } = world;
  disk.write(`${STORE}/store.json`, JSON.stringify({ version: 1, preferences }));
  const seen = {
    logs: [],
    toasts: [],
    panes: [],
    commands: [],
    config: {},
    box: '',
    placed: [],
    refusal: undefined,
  };

  const calls = {
    'session.version': () => ({ version: '2.1.358' }),
    'session.info': () => ({ transcriptPath: '', platform: 'linux' }),
    'session.root': () => '/project',
    'agent.list': () => [],
    'session.id': () => 'session',
    'session.model': () => world.model,
    'session.surfaces': () => world.surfaces,
    'session.usage': () => world.usage(),
    'session.waitUntil': () => undefined,
    'settings.read': () => ({}),
    'config.list': () => [],
    'command.list': () => [],
    'command.register': ({ name }) => ({ command: name }),
    'model.complete': (request) => world.complete(request),
    'prompt.read': () => ({ text: seen.box, cursor: 0 }),
    'fs.exists': ({ path }) => disk.exists(path),
    'fs.read': ({ path }) => disk.read(path),
    'fs.list': ({ path }) => disk.list(path),
    'fs.write': ({ path, text, ifVersion }) =>
      disk[ifVersion === undefined ? 'write' : 'writeIf'](path, text, ifVersion),
    'fs.remove': ({ path }) => disk.remove(path),
    'session.messages': () => [],
    'fs.rename': ({ from, to }) => disk.rename(from, to),
    'ui.log': ({ text }) => void seen.logs.push(text),
    'ui.toast': ({ text }) => void seen.toasts.push(text),
    'ui.place': ({ id }) => seen.placed.push(id) && { isPlaced: true },
    'ui.open': ({ id }) => seen.panes.push(id) && { isPlaced: true },
  };
  for (const [name, answer] of Object.entries(calls)) on(name, (_, e) => ({ value: answer(e) }));
  on('session.start', (_, { cwd }) => ({ cwd }));
  on('session.measure', (_, { changed }) => ({ changed }));
  on('prompt.submit', (_, { text }) => ({ text }));
  on('turn.start', (_, { turnId }) => ({ turnId }));
  on('turn.complete', (_, { answer }) => ({ text: answer }));
  on('command.run', (_, { command }) => seen.commands.push(command) && {});
  on('prompt.fill', (_, { text }) => Object.assign(seen, { box: text }) && { isFilled: true });
  on('config.set', (_, { key, value }) =>
    seen.refusal ? { deny: seen.refusal } : Object.assign(seen.config, { [key]: value }) && { value },
  );
  on('turn.step', async function* (_, { turnId, index, model, effort }) {
    const usage = world.request('step', model, effort);
    yield { kind: 'text', index: 0, text: 'Done.' };
    return { turnId, index, answer: 'Done.', toolUses: [], stopReason: 'end_turn', usage };
  });

  await $.session.start({ cwd: '/project', surface, isInteractive: true });
  await clock.settle();
  let turns = 0;

  return {
    world,
    seen,
    clock,
    mount: (component = 'AbovePrompt', props = {}) =>
      $.ui.mount({
        plugin: 'rightsize',
        surface,
        component,
        requestId: seen.panes.at(-1),
        props: { ...PROPS[component], ...props },
      }),
    command: async (args) => (await $.command.run({ command: 'rightsize', args })).text,
    preferences: () => JSON.parse(disk.read(`${STORE}/store.json`)).preferences,
    async prompt(text, rating) {
      turns += 1;
      const turnId = `turn-${turns}`;
      world.rating = rating;
      await $.prompt.submit({ text, wait: false, origin: { kind: 'composer' } });
      const message = { type: 'user', role: 'user', content: [{ type: 'text', text }] };
      await $.session.append({ door: 'prompt', origin: { kind: 'composer' }, uuid: turnId, message });
      await $.turn.start({ text, turnId });
      for await (const _ of $.turn.step({
        turnId,
        index: 0,
        model: world.model,
        effort: 'medium',
        messageCount: 3 * turns,
      }));
      await $.turn.complete({ turnId, answer: 'Done.', durationMs: 1, isAborted: false, reason: 'answer' });
      await clock.advance(1);
      return world.of('step').at(-1);
    },
  };
}

/** All the text of a drawing, and the labels of its buttons. */
export const textOf = async (ui) => (await ui.findAll({ type: 'Text' })).map(({ text }) => text).join(' | ');
export const buttonsOf = async (ui) => (await ui.findAll({ type: 'Button' })).map(({ props }) => props.label);
