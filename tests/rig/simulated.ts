import { onTestFinished, vi } from 'vitest';
import { runCommand } from '../../src/commands/run';
import { completeTurn, noteCompaction } from '../../src/live/close';
import { admit, noteTurnStart } from '../../src/live/prompt';
import { noteMeasure } from '../../src/live/show';
import { start } from '../../src/live/start';
import { runStep } from '../../src/live/step';
import { createWorld } from './world';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const EVENING = new Date(2027, 0, 11, 18).getTime();
export const STORE = '/config/mods-logs/rightsize/store';

export const VARIABLES = { configDir: '/config', providers: [], aliases: {}, noCaching: {}, cacheLife: {} };

const promising = (calls) =>
  Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, async (...args) => call(...args)]));

/** rightsize's own flows on a mock clock, against the small model of a host in world.ts. */
export async function simulate({ options = {}, atMs = EVENING, host: overrides, ...setup } = {}) {
  vi.useFakeTimers({ now: atMs });
  vi.clearAllTimers();
  onTestFinished(() => vi.useRealTimers());
  const world = createWorld(Date.now, setup);
  if (!setup.disk)
    world.disk.write(
      `${STORE}/store.json`,
      JSON.stringify({ version: 1, preferences: { shown: ['welcome', 'sonnet'] } }),
    );
  const said = [];
  const submitted = [];
  let messageCount = 0;

  async function step(turnId, index) {
    messageCount += 3;
    async function* send({ model, effort }) {
      const usage = world.request('step', model, effort);
      yield { kind: 'stop', usage };
      return { usage, toolUses: [] };
    }
    const e = { turnId, index, model: world.model, effort: 'medium', messageCount };
    for await (const _ of runStep(mod, e, send, new AbortController().signal));
  }

  async function run(text, { toolMs, reason = 'answer', isLeftRunning } = {}) {
    const turnId = crypto.randomUUID();
    noteTurnStart(mod, { turnId, text });
    await step(turnId, 0);
    if (toolMs) {
      await vi.advanceTimersByTimeAsync(toolMs);
      await step(turnId, 1);
    }
    if (!isLeftRunning) await completeTurn(mod, { turnId, reason, answer: 'Done.' });
  }

  async function compact() {
    await mod.compactor.pass({ messages: [] }, async () => ({ usage: world.compact(), messages: [] }));
    messageCount = 0;
    await noteCompaction(mod);
  }

  const { files: _files, ...disk } = world.disk;
  const host = {
    files: promising(disk),
    after(ms, callback) {
      const timer = setTimeout(callback, ms);
      return { cancel: () => clearTimeout(timer) };
    },
    finishBeforeExit() {},
    log: (line) => said.push(line),
    toast: (line) => said.push(line),

    redraw() {},
    ...promising({
      now: () => Date.now(),
      version: () => '2.1.358',
      variables: () => ({ ...VARIABLES, noTraffic: '1' }),
      setting() {},
      allSettings: () => ({}),
      whyWriteIsHeld() {},
      lastMessages: () => [],
      lastRequest: () => [],
      checkCall: () => 'allow',
      addNote() {},
      markRoute() {},
      projectRoot: () => '/project',
      transcriptPath: () => '',
      hasRunningAgents: () => false,
      isWaitingForUser: () => world.isWaiting === true,
      setCacheLife: (life) => Object.assign(world, { lifeSet: life }),
      lastRouteMark() {},
      configRows: () => [{ key: 'idleCompaction', value: world.idleCompaction }],
      setConfig: () => ({ deny: 'No such row.' }),
      sessionId: () => 'session',
      model: () => world.model,
      surfaces: () => world.surfaces,
      usage: world.usage,
      breakdown: () => world.usage().context.breakdown,
      complete: world.complete,
      ping: () => world.complete({ from: {} }),
      recall: () => world.remembered,
      recallHome() {},
      remember: (remembered) => Object.assign(world, { remembered }),
      rememberPrompt() {},
      recallPrompt: () => 'The last prompt',
      draft: () => '',
      fillPrompt: () => true,
      addCommand() {},
      placeRow() {},
      commands: () => [],
      runCommand: compact,
      submit(text) {
        submitted.push(text);
        setTimeout(() => run(text), 1000);
        return { text };
      },
    }),
    ...overrides,
  };
  const { mod } = await start(host, options);
  const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
  await wait(0);

  return {
    mod,
    world,
    said,
    submitted,
    wait,
    run,
    compact,
    /** The clock jumps and no timer runs meanwhile, as when a laptop sleeps. */
    sleep: (ms) => vi.setSystemTime(Date.now() + ms),
    measure: () => noteMeasure(mod, world.usage()),
    command: async (args) => (await runCommand(mod, { args, presentation: { columns: 80 } })).text,
    /** A prompt and its turn. Without a rating it is one that stays at home. */
    async prompt({ rating, text = rating ? 'Do the next thing' : 'Review it', ...turn } = {}) {
      world.rating = rating;
      const row = { origin: { kind: 'composer' }, message: { content: [{ type: 'text', text }] } };
      await admit(mod, row);
      await run(text, turn);
      await wait(0);
    },
  };
}

/** A conversation that began at 33K, as most do. Its next request has the size that `setup` gives. */
export async function grown({ tokens = 150_000, ...setup } = {}) {
  const session = await simulate({ ...setup, tokens: 33_000 });
  await session.prompt();
  session.world.tokens = tokens;
  return session;
}

/** The dollars that a question of the band names, in their order. */
export const pricesIn = ({ facts }) => facts.match(/(?<=\$)\d+\.\d+/g).map(Number);
