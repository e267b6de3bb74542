// Off means off.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { LOOKUP, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent, bash } from '../rig/stand-in/script';
import { storedTurns, storeOf } from '../rig/stored';
import { timeWarp } from '../rig/time-warp';
import { gate, until } from '../rig/until';
import { AUTOMATIC, carries, looks, padding, requestsOf, test, times, where } from '../rig/wire';

const HOME = 'opus-5-6 medium';
const routine = ['Add a --quiet flag', { rating: ROUTINE, steps: times(3, bash('exit 2')) }];
const preferencesIn = (sandbox) => JSON.parse(readFileSync(join(storeOf(sandbox), 'store.json'))).preferences;

describe('/rightsize off in another session', () => {
  test.for([
    ['/rightsize status', 1],
    ['/rightsize off', 0],
  ])('after %s a session that waits to ping sends %i', async ([command, pings], { open }) => {
    const rig = await open({ options: { beforeCold: 'keep warm 2 h' } });
    const warp = timeWarp(rig);
    const waiting = await rig.headless({ plugins: [ROOT, warp.plugin] });
    await waiting.send(`Review this. ${padding(120_000)}`);
    await storedTurns(rig.sandbox, 1);
    await (await rig.headless()).send(command);
    warp.advance(275_000);
    await (pings ? until(() => requestsOf(rig.api, 'ping').length) : sleep(1500));
    expect(requestsOf(rig.api, 'ping')).toHaveLength(pings);
  });

  test.for([
    [LOOKUP, 'haiku-5-5 high'],
    [ROUTINE, 'sonnet-5-6 high'],
  ])('sends a running turn home, with no raise and no rated subagent', async ([rating, away], { open }) => {
    const rig = await open();
    const [working, other] = [await rig.headless(), await rig.headless()];
    const { wait, open: goOn } = gate();
    rig.api.script('Task: list the callers', { rating: LOOKUP });
    const steps = [{ ...bash('echo 1'), wait }, ...times(3, bash('exit 2')), agent('Task: list the callers')];
    working.submit('Look at the flags', { rating, steps });
    await until(() => requestsOf(rig.api, 'step').length === 1);
    await other.send('/rightsize off');
    goOn();
    await working.result(0);
    expect(where(rig.api.requests)).toEqual(['sonnet-5-6 low', away, ...times(6, HOME)]);
  });

  test('is never lost to a write at the same moment, nor that write to it', async ({ open }) => {
    const rig = await open();
    const [one, two, three] = await Promise.all(times(3, () => rig.headless()));
    for (let round = 0; round < 20; round += 1) {
      const pin = round % 2 ? 'light' : 'heavy';
      await one.send('/rightsize on');
      await Promise.all([
        one.send('/rightsize off'),
        two.send(`/rightsize route ${pin}`),
        three.send('/rightsize context'),
      ]);
      expect(preferencesIn(rig.sandbox)).toMatchObject({ isOff: true, pin, contextMeter: round % 2 === 0 });
    }
  });

  test('is not held up for long by the lock of a process that was killed', async ({ start }) => {
    const { send, sandbox } = await start();
    writeFile(join(storeOf(sandbox), 'store.json.lock'), 'left behind');
    expect([(await send('/rightsize off')).text, preferencesIn(sandbox).isOff]).toEqual([
      expect.stringContaining('every session'),
      true,
    ]);
  });
});

test('cache: off sends no ping during a long turn away', async ({ start }) => {
  const pings = await Promise.all(
    ['on', 'off'].map(async (cache) => {
      const { send } = await start({ options: { ...AUTOMATIC, cache } });
      await send(`Review this. ${padding(60_000)}`);
      const turn = await send('Find every port', { rating: LOOKUP, steps: looks(16) });
      expect(where(turn.steps)[0]).toBe('haiku-5-5 high');
      return turn.pings.length > 0;
    }),
  );
  expect(pings).toEqual([true, false]);
});

test('a read-only store leaves turns unchanged, off still works, and the report says what it lacks', async ({
  open,
}) => {
  const rig = await open();
  const before = await rig.headless();
  await before.send('Review it');
  await storedTurns(rig.sandbox, 1);
  // The tests may run as root, whom no file mode stops.
  const readOnly = otherMod(rig.sandbox, 'read-only', "on('fs.write', () => ({ deny: 'EROFS' }))");
  const { send, notices } = await rig.headless({ plugins: [ROOT, readOnly] });
  const { requests } = await send(...routine);
  const local = await send('commit');
  expect([where([...requests, ...local.requests]), carries(requests.at(-1), 'playbook')]).toEqual([
    times(5, HOME),
    false,
  ]);
  expect(notices()).toEqual([expect.stringContaining('prompts run unchanged')]);
  expect((await send('/rightsize report')).text).toMatch(/on 1 turn[\s\S]*cannot be written[\s\S]*Left out: 2 turns/);
  expect((await send('/rightsize report json')).text).toContain('"isRecording":false,"unrecordedTurns":2');
  expect((await send('/rightsize off')).text).toContain('Off in this session');
  expect((await send('/rightsize status')).text).toContain('is off');
});

describe('a setting as people type it', () => {
  test.for([
    [{ mode: 'watch' }, []],
    [{ routing: 'no' }, []],
    [{ routing: false }, []],
    [{ Routing: 'off' }, []],
    [{ lowering: 'off', raising: 'no' }, []],
    [{ mode: 'dry run' }, ['The setting mode must be one of: act, watch only. Until it is, "watch only" applies.']],
    [{ routing: 'paused' }, ['The setting routing must be one of: on, off. Until it is, "off" applies.']],
  ])('%j changes no request', async ([options, said], { start }) => {
    const { send, notices } = await start({ options });
    expect([where((await send(...routine)).steps), notices()]).toEqual([times(4, HOME), said]);
  });

  test('RIGHTSIZE with a value that cannot be read is off', async ({ start }) => {
    const { send } = await start({ env: { RIGHTSIZE: 'disabled' } });
    expect(where((await send(...routine)).requests)).toEqual(times(4, HOME));
  });

  test.for([
    ['70%', 'usageGuard: 70'],
    [70, 'usageGuard: 70'],
    ['85%', 'all at their defaults'],
    ['most', 'all at their defaults'],
  ])('usageGuard: %j touches no other setting', async ([usageGuard, shown], { start }) => {
    const { send, notices } = await start({ options: { usageGuard } });
    expect(where((await send('Add a flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 low']);
    expect([(await send('/rightsize status')).text, notices().length]).toEqual([
      expect.stringContaining(shown),
      Number(usageGuard === 'most'),
    ]);
  });

  test('usageGuard takes any percentage from the command, and the next session has it', async ({ open }) => {
    const rig = await open({ options: { usageGuard: 70 } });
    const { type, shows } = await rig.terminal();
    await shows('rightsize is on');
    await type('/rightsize set usageGuard 72%');
    await shows('usageGuard is now 72');
    expect((await (await rig.headless()).send('/rightsize status')).text).toContain('usageGuard: 72');
  });
});
