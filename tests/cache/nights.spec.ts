import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endConversation } from '../../src/live/close';
import { noteNewHome } from '../../src/live/prompt';
import { holdsAsync } from '../rig/properties';
import { LOOKUP } from '../rig/ratings';
import { EVENING, grown, HOUR, MINUTE, pricesIn, simulate, VARIABLES } from '../rig/simulated';

// Unless a test says otherwise: 150K tokens on Opus 5.6, where a ping costs $0.03 and a cold return $1.17, or $0.72 on 5 min.

const window = (percentUsed) => [{ kind: 'five_hour', percentUsed }];
const pingMinutes = (world) => world.of('ping').map(({ atMs }) => (atMs - EVENING) / MINUTE);

/** One prompt at 18:00, and then a whole night. */
async function night(setup, hours = 40) {
  const session = await simulate(setup);
  await session.prompt();
  await session.wait(hours * HOUR);
  return session;
}

describe('a night', () => {
  test.for([
    ['while it pays', 1, 3],
    ['ask me', 0, 0],
    ['keep warm 2 h', 2, 23],
    ['keep warm 8 h', 8, 23],
    ['until my usual start', 15, 23],
    ['the cheaper of the two', 2, 23],
    ['off', 0, 0],
  ])('under "%s" has %i pings on a 1 h cache and %i on a 5 min one, each a read', async ([beforeCold, ...expected]) => {
    for (const [at, ttl] of ['1h', '5m'].entries()) {
      const { world } = await night({ ttl, options: { beforeCold } });
      expect(world.of('ping').map(({ read }) => read)).toEqual(Array(expected[at]).fill(150_000));
      expect(world.records().filter(({ type }) => type === 'ping')).toHaveLength(expected[at]);
    }
  });

  test.for([
    ['a cold return under $0.50', { tokens: 60_000 }],
    ['a headless session', { surfaces: [] }],
    ['the usage guard', { rateLimits: window(85) }],
    ["Claude Code's own idle compact", { tokens: 210_000, idleCompaction: true, options: { beforeCold: 'compact' } }],
    ['watch only', { options: { mode: 'watch only', beforeCold: 'keep warm 8 h' } }],
    ['cache: off', { options: { cache: 'off', beforeCold: 'keep warm 8 h' } }],
  ])('with %s has no request at all', async ([, setup]) => {
    expect((await night(setup)).world.requests).toHaveLength(1);
  });

  test.for([
    ['300000', 210_000, 1],
    [' 50000 ', 120_000, 0],
    ['50000', 90_000, 1],
  ])('with an idle compact from %s tokens, one of %i has %i pings', async ([idleCompactTokens, tokens, pings]) => {
    const host = { variables: async () => ({ ...VARIABLES, noTraffic: '1', idleCompactTokens }) };
    expect((await night({ tokens, idleCompaction: true, host })).world.of('ping')).toHaveLength(pings);
  });

  test.for([
    ['save a handoff', ['step', 'step']],
    ['compact', ['step', 'compact']],
  ])('under "%s" does that once, while the cache is warm, and starts no second round', async ([beforeCold, kinds]) => {
    for (const ttl of ['1h', '5m']) {
      const { world } = await night({ ttl, options: { beforeCold } });
      expect(world.requests.map(({ kind }) => kind)).toEqual(kinds);
      expect(world.requests[1].read).toBe(150_000);
    }
  });

  test('under "the cheaper of the two" hands off and compacts where warming would cost three compacts', async () => {
    const { world, submitted, prompt, wait } = await grown({
      ttl: '5m',
      tokens: 300_000,
      options: { beforeCold: 'the cheaper of the two' },
    });
    await prompt();
    await wait(40 * HOUR);
    expect(world.requests.map(({ kind }) => kind)).toEqual(['step', 'step', 'step', 'compact']);
    expect(submitted).toEqual([expect.stringMatching(/handoff note.*change no files/)]);
  });

  test('under "ask me" pings after a yes', async () => {
    const { prompt, command, wait, world } = await simulate({ options: { beforeCold: 'ask me' } });
    await prompt();
    expect(await command('yes')).toMatch(/^Keeping the cache warm until 20:54\. Pings have used \$0\.03\d\.$/);
    await wait(12 * HOUR);
    expect(pingMinutes(world)).toEqual([0, 57, 114]);
  });
});

describe('habits, read from the store', () => {
  async function nightAfter(breaks, setup) {
    const earlier = await simulate({
      ...setup,
      options: { beforeCold: 'off' },
      atMs: EVENING - breaks.reduce((a, b) => a + b),
    });
    for (const ms of breaks) {
      await earlier.prompt();
      await earlier.wait(ms);
    }
    await earlier.prompt();
    return (await night({ ...setup, disk: earlier.world.disk })).world;
  }

  test('a user who comes back within three hours is kept warm that long', async () => {
    expect(pingMinutes(await nightAfter(Array(20).fill(170 * MINUTE)))).toEqual([57, 114]);
  });

  test('one whose breaks never reach the hour gets no ping', async () => {
    expect(pingMinutes(await nightAfter(Array(20).fill(20 * MINUTE)))).toEqual([]);
  });

  test('on a 5 min cache, known breaks take the place of the first 15 minutes', async () => {
    expect(pingMinutes(await nightAfter(Array(20).fill(12 * MINUTE), { ttl: '5m' }))).toEqual([4.5, 9]);
  });

  test('the usual start is learned', async () => {
    const days = [24 * HOUR, 24 * HOUR, 24 * HOUR, 12 * HOUR];
    const world = await nightAfter(days, { options: { beforeCold: 'until my usual start' } });
    expect(pingMinutes(world).at(-1)).toBe(12 * 57);
  });

  test('the other cache life is offered once, and a yes holds in later sessions until a reset', async () => {
    const { prompt, wait, command, mod, world } = await simulate({ ttl: '5m', options: { beforeCold: 'off' } });
    for (let turn = 0; turn < 50; turn += 1) {
      expect(mod.band.offer()).toBeUndefined();
      await wait(10 * MINUTE);
      await prompt();
    }
    const [yesUsd, noUsd] = pricesIn(mod.band.offer());
    expect([mod.band.offer().ttl, noUsd - yesUsd]).toEqual(['1h', expect.closeTo(49 * 0.72 - 0.45, 1)]);
    await command('yes');
    await wait(31 * 24 * HOUR);
    await prompt();
    expect([world.lifeSet, mod.band.offer()]).toEqual(['1h', undefined]);

    const later = await simulate({ disk: world.disk });
    await later.prompt();
    expect(later.world.lifeSet).toBe('1h');
    await later.command('reset');
    await later.command('yes');
    await later.prompt();
    expect(later.world.lifeSet).toBeUndefined();
  });

  test('no other life is offered where the environment sets it', async () => {
    const variables = async () => ({ ...VARIABLES, noTraffic: '1', cacheLife: { force5m: '1' } });
    const { mod, prompt, wait } = await simulate({ ttl: '5m', options: { beforeCold: 'off' }, host: { variables } });
    for (let turn = 0; turn < 50; turn += 1) {
      await wait(10 * MINUTE);
      await prompt();
    }
    expect([mod.history.totals().sums.turns, mod.band.offer()]).toEqual([50, undefined]);
  });
});

describe('cases', () => {
  const warming = async (setup) => {
    const session = await simulate({ options: { beforeCold: 'keep warm 8 h', cheaperModel: 'automatic' }, ...setup });
    await session.prompt();
    return session;
  };

  test('a long tool call on a 5 min cache is covered by default', async () => {
    const { prompt, world, said } = await grown({ ttl: '5m' });
    await prompt({ toolMs: 20 * MINUTE });
    expect(pingMinutes(world)).toEqual([4.5, 9, 13.5, 18]);
    expect([world.of('step')[2].read, said]).toEqual([150_000, []]);
  });

  test("no ping is sent during a conversation's first request, where it would miss", async () => {
    const { prompt, world } = await simulate({ ttl: '5m' });
    await prompt({ toolMs: 20 * MINUTE });
    expect(pingMinutes(world)).toEqual([]);
  });

  test('the life drops to 5 min: the schedule follows at once', async () => {
    const { world, measure, wait } = await warming({ rateLimits: window(50) });
    await wait(MINUTE);
    world.ttl = '5m';
    measure();
    await wait(10 * MINUTE);
    expect(pingMinutes(world)).toEqual([4.5, 9]);
  });

  test('on usage credits the default sends nothing, even during a tool call', async () => {
    const { prompt, world } = await grown({ ttl: '5m', rateLimits: window(50) });
    await prompt({ toolMs: 20 * MINUTE });
    expect(pingMinutes(world)).toEqual([]);
  });

  test('the laptop sleeps past the expiry: no ping, and one line on the return', async () => {
    const { sleep, wait, world, prompt, said } = await warming();
    sleep(2 * HOUR);
    await wait(HOUR);
    await prompt();
    expect(pingMinutes(world)).toEqual([]);
    expect(said).toEqual(['The cache had gone cold after 3 h. Writing it again cost $1.17.']);
    expect(world.records().find(({ type }) => type === 'cold-return').usd).toBeCloseTo(1.17);
  });

  test('a nap that ends in time still gets its ping', async () => {
    const { sleep, wait, world } = await warming();
    sleep(50 * MINUTE);
    await wait(10 * MINUTE);
    expect(pingMinutes(world)).toEqual([57]);
  });

  test.for([
    ['miss', 1, 'missed the cache'],
    ['fail', 0, 'failed'],
  ])('pings that %s stop, and say so', async ([pingFault, sent, words]) => {
    const { wait, world, said } = await warming({ pingFault });
    await wait(12 * HOUR);
    expect(world.of('ping')).toHaveLength(sent);
    expect(said).toEqual([`Stopped keeping the cache warm: a ping ${words}.`]);
  });

  test.for([
    ['a compact', ({ compact }) => compact()],
    ['/clear', ({ mod }) => endConversation(mod)],
    ['/model', ({ mod, world }) => noteNewHome(mod, Object.assign(world, { model: 'claude-sonnet-5-6' }))],
    ['a model picked without a command', ({ world }) => Object.assign(world, { model: 'claude-sonnet-5-6' })],
    ['Stop', ({ command }) => command('warm stop')],
    ['/rightsize off', ({ command }) => command('off')],
  ])('%s while warming leaves the old timer with nothing to do', async ([, event]) => {
    const session = await warming();
    await session.wait(30 * MINUTE);
    await event(session);
    await session.wait(12 * HOUR);
    expect(pingMinutes(session.world)).toEqual([]);
  });

  test('a prompt while warming starts the schedule anew', async () => {
    const { wait, prompt, world } = await warming();
    await wait(30 * MINUTE);
    await prompt();
    await wait(HOUR);
    expect(pingMinutes(world)).toEqual([87]);
  });

  test('after a turn on another model, the home cache is the one kept warm, by its own clock', async () => {
    const { wait, prompt, world } = await warming({ tokens: 80_000 });
    await wait(10 * MINUTE);
    await prompt({ rating: LOOKUP });
    await wait(50 * MINUTE);
    expect(world.requests.map(({ model }) => model.split('-')[1])).toEqual(['opus', 'haiku', 'opus']);
    expect(world.of('ping')).toMatchObject([{ atMs: EVENING + 57 * MINUTE, read: 80_000 }]);
  });

  test('Claude Code compacts by itself: the new size, and no miss or saving of ours', async () => {
    const { compact, prompt, world, said } = await warming();
    await compact();
    await prompt();
    const turn = world.records().findLast(({ type }) => type === 'turn');
    expect(turn).toMatchObject({
      contextTokens: expect.closeTo(30_000, -2),
      cacheUsd: { cold: 0, lost: 0 },
      saving: { priced: expect.not.objectContaining({ compact: expect.anything() }) },
    });
    expect([world.records().find(({ type }) => type === 'compact').by, said]).toEqual(['host', []]);
  });
});

test("no sequence of events spends more on one break's pings than its cold return would cost", () => {
  const minutes = fc.integer({ min: 1, max: 900 }).map((count) => count * MINUTE);
  const event = fc.oneof(
    minutes.map((ms) => (session) => session.wait(ms)),
    minutes.map((ms) => (session) => session.sleep(ms / 100)),
    fc
      .constantFrom('warm', 'warm 8h', 'warm 24h', 'warm stop', 'yes')
      .map((args) => (session) => session.command(args)),
    fc.constant((session) => session.measure()),
  );
  const choices = fc.constantFrom('while it pays', 'ask me', 'keep warm 8 h', 'until my usual start');
  const tokens = fc.integer({ min: 20_000, max: 360_000 });
  return holdsAsync(
    choices,
    fc.constantFrom('5m', '1h'),
    tokens,
    fc.array(event, { maxLength: 40, size: 'max' }),
    async (beforeCold, ttl, size, events) => {
      const session = await simulate({ ttl, tokens: size, options: { beforeCold } });
      await session.prompt();
      for (const happen of events) await happen(session);
      const writeRate = ttl === '1h' ? 8 : 5;
      const pingsMicroUsd = session.world
        .of('ping')
        .reduce((sum, { read, written }) => sum + read * 0.2 + written * writeRate + 20, 0);
      expect(pingsMicroUsd).toBeLessThanOrEqual(size * (writeRate - 0.2));
    },
  );
});

test('the compact point that Claude Code gives before its first request is not kept', async () => {
  const { mod, world, prompt } = await simulate();
  mod.host.breakdown = async () => ({ autoCompactThreshold: 967_000 });
  expect(await mod.hostCompacts.threshold()).toBe(967_000);
  mod.host.breakdown = async () => world.usage().context.breakdown;
  await prompt();
  expect(await mod.hostCompacts.threshold()).toBe(367_000);
});
