import { expect } from 'vitest';
import { rankTips } from '../../src/report/tips';
import { DEEP, ROUTINE } from '../rig/ratings';
import { HOUR, MINUTE, simulate } from '../rig/simulated';
import { looks, ranOn, test } from '../rig/wire';
import { tipsIn } from './projects';

const flat = (text) => text.replace(/\s+/g, ' ');
const commandsIn = (text) =>
  [...flat(text).matchAll(/(\/\w+ [^(:]*?) \(undo: ([^)]*)\)/g)].map(([, apply, undo]) => [apply, undo]);
const NOTHING = 'no change would save $1 a month';

test('five at most are advised, the largest first, and none under a dollar', () => {
  const ranked = (...amounts) =>
    rankTips(amounts.map((monthlyUsd) => ({ monthlyUsd }))).map(({ monthlyUsd }) => monthlyUsd);
  expect([ranked(2, 9, 3, 8, 4, 7), ranked(0.9, 1, -4)]).toEqual([[9, 8, 7, 4, 3], [1]]);
});

test('with nothing spent, or only on hard work, nothing is advised', async ({ start }) => {
  const { send } = await start({ options: {}, stepOutputTokens: () => 20_000 });
  expect(flat(await tipsIn(send))).toContain(NOTHING);
  for (const part of 'abc') await send(`Find the deadlock in ${part}`, { rating: DEEP, steps: looks(2) });
  expect(flat(await tipsIn(send))).toContain(NOTHING);
});

test('a tip is applied by its command, is then no longer advised, and later says that it worked', async ({ open }) => {
  const preferences = { shown: ['welcome', 'sonnet'], answers: { cheaperModel: 'no' } };
  const rig = await open({ options: {}, preferences, stepOutputTokens: () => 10_000 });
  async function work(count) {
    const { send, finish } = await rig.headless();
    const ran = [];
    for (let turn = 0; turn < count; turn += 1)
      ran.push(await ranOn(send, `Add flag ${turn}`, { rating: ROUTINE, steps: looks(2) }));
    const [tips, report] = [await tipsIn(send), await send('/rightsize report')];
    await finish();
    return { ran: ran.join(), tips, report: report.text };
  }
  const before = await work(8);
  const [apply, undo] = commandsIn(before.tips).find(([command]) => command.includes('cheaperModel'));
  expect([commandsIn(before.report), undo]).toEqual([commandsIn(before.tips), '/rightsize set cheaperModel ask first']);

  const { type, shows, close } = await rig.terminal();
  await type(apply);
  await shows('cheaperModel is now automatic');
  await type('/rightsize tips');
  await shows('too early to tell');
  await close();
  const after = await work(6);
  expect([before.ran.includes('sonnet'), after.ran.includes('opus')]).toEqual([false, false]);
  expect(commandsIn(after.tips).flat()).not.toContain(apply);
  expect(flat(after.tips)).toMatch(/cheaper model: it worked, and saved \$[\d.]+ in 6 turns/);
});

test('a cache life is advised by the gaps, and one that then loses says so', async () => {
  const { prompt, wait, command, world } = await simulate({
    ttl: '5m',
    tokens: 50_000,
    options: { routing: 'off', beforeCold: 'off', band: 'off' },
  });
  async function work(turns, gapMs) {
    for (let turn = 0; turn < turns; turn += 1) {
      await wait(gapMs);
      await prompt();
    }
  }
  await work(51, 10 * MINUTE);
  const tips = await command('tips');
  // Fifty cold returns of 50K at $4.80 a million, less one dearer write, in under a week.
  expect([commandsIn(tips), flat(tips)]).toEqual([
    [['/rightsize cache 1h', '/rightsize cache default']],
    expect.stringContaining('1-hour cache: $51'),
  ]);
  await command('cache 1 hour');
  world.ttl = '1h';
  await work(6, 2 * HOUR);
  expect([world.lifeSet, flat(await command('tips'))]).toEqual([
    '1h',
    expect.stringMatching(/1-hour cache: it has not worked, and lost \$0\.9.*cache default/),
  ]);
  await command('cache default');
  expect(world.lifeSet).toBeUndefined();
});

test('a server that costs and is never called is advised away, and its name is not stored', async () => {
  const tool = { name: 'mcp__weather__look', serverName: 'weather', tokens: 20_000, isLoaded: true };
  const breakdown = { categories: [], totalTokens: 150_000, maxTokens: 400_000, mcpTools: [tool] };
  const { prompt, wait, command, world } = await simulate({
    options: { routing: 'off', cache: 'off' },
    host: { breakdown: async () => breakdown },
  });
  async function work() {
    for (let turn = 0; turn < 5; turn += 1) await wait(2 * HOUR).then(() => prompt());
    return command('tips');
  }
  expect(commandsIn(await work())).toEqual([['/mcp disable weather', '/mcp enable weather']]);
  breakdown.mcpTools = [];
  // Five cold writes of 20K at $8 a million.
  expect(flat(await work())).toContain('Turn off an MCP server: it worked, and saved $0.80 in 5 turns');
  expect([...world.disk.files.values()].join()).not.toContain('weather');
});
