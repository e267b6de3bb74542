import { expect } from 'vitest';
import { shownTurn } from '../../src/live/show';
import { CHORE, DEEP, LOOKUP, ROUTINE } from '../rig/ratings';
import { grown, HOUR } from '../rig/simulated';
import { bash, write } from '../rig/stand-in/script';
import { storedTurns } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { until } from '../rig/until';
import { looks, NO_SONNET, padding, requestsOf, test, times, where } from '../rig/wire';

const shown = ['welcome', 'sonnet'];
const rateLimits = { '5h': { utilization: 0.74, resetsInS: 5000 }, '7d': { utilization: 0.2, resetsInS: 300_000 } };
const linesOf = (screen) => screen.split('\n').filter((line) => line.trim());

/** What stands below the last reply, apart from Claude Code's own lines. */
function addedBelow(screen, reply) {
  const lines = linesOf(screen);
  const isOwn = /^(?:─|❯|✻ |\s+⏸ |\s+◐ )/;
  return lines.slice(lines.findLastIndex((line) => line.includes(reply)) + 1).filter((line) => !isOwn.test(line));
}

test.for([60, 80, 160])(
  'at %i columns, with every meter and a large conversation, a turn adds two lines at most',
  async (columns, { open }) => {
    const preferences = { shown, contextMeter: true, answers: { cheaperModel: 'yes' } };
    const rig = await open({ columns, options: { dailyBudget: '$50' }, preferences, isSubscription: true, rateLimits });
    const { type, shows, screen } = await rig.terminal();
    const turns = [
      [LOOKUP, [], /Haiku 5\.5.*: a lookup.*saved .*More.*ctrl\+x tab/],
      [DEEP, [{ ...bash('echo read'), thinking: padding(160_000) }], /context 4\d%/],
      [ROUTINE, looks(3), /low effort: routine work.*saved .*\(API.*budget/i],
      [ROUTINE, [write('a.txt', 'a')], /low effort: routine work.*unchecked.*(?:saved|lost) /i],
      [ROUTINE, times(2, bash('exit 2')), /Moved to .*medium effort: the same call kept failing.*(?:saved|lost) /],
    ];
    for (const [at, [rating, steps, words]] of turns.entries()) {
      await type(`Job ${at}`, { rating, steps: [...steps, `Reply ${at}.`] });
      await storedTurns(rig.sandbox, at + 1);
      await shows(`Reply ${at}.`);
      const added = () => addedBelow(screen(), `Reply ${at}.`);
      await until(() => screen().includes('· done') && words.test(added().join(' ')) && added().length <= 2, screen);
      expect(screen()).not.toContain('⚠');
    }
  },
);

test('with a key, a turn that was kept unchanged adds nothing', async ({ open }) => {
  const rig = await open({ options: {}, preferences: { shown } });
  const { type, shows, screen } = await rig.terminal();
  await type('Find the deadlock', {
    rating: DEEP,
    steps: [{ ...bash('echo read'), thinking: padding(120_000) }, 'The lock.'],
  });
  await storedTurns(rig.sandbox, 1);
  await shows(/The lock\..*· done/);
  await until(() => addedBelow(screen(), 'The lock.').length === 0, screen);
  expect(screen()).not.toMatch(/cache|More/);
});

test('the key that it names reaches the menu, which has the rest', async ({ open }) => {
  const rig = await open({ ...NO_SONNET, columns: 60, preferences: { shown } });
  const { type, shows, press } = await rig.terminal();
  await type('Add a flag', { rating: ROUTINE });
  await shows(/Retry.*More \] ctrl\+x tab/);
  for (const key of ['\x18', KEYS.tab, KEYS.tab, KEYS.enter]) {
    press(key);
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  expect(await shows('From now on')).toMatch(/Today.*Log[\s\S]*without rightsize[\s\S]*Good.*Bad[\s\S]*2 h.*8 h/);
});

test.for([
  ['a push in routine work', ROUTINE, [bash('git -C . push')]],
  ['a chore', CHORE, []],
])('there is no Retry after %s, in the menu either', async ([, rating, steps], { open }) => {
  const rig = await open({ options: { cheaperModel: 'never' }, preferences: { shown } });
  const { type, shows, click } = await rig.terminal();
  await type('Finish the flag', { rating: { ...rating, continues: false }, steps });
  expect(await shows(/low effort.*(?:saved|lost) /i)).not.toContain('Retry');
  await click('More');
  expect(await shows('From now on')).not.toContain('Retry');
});

test('watch only shows what it would have done, and its button lets it act', async ({ open }) => {
  const rig = await open({ columns: 60, options: { mode: 'watch only' }, preferences: { shown } });
  const { type, shows, click, screen } = await rig.terminal();
  await type('Add a flag', { rating: ROUTINE, steps: [...looks(3), 'Added.'] });
  await shows(/Would have used Sonnet.*: routine work.* would save /);
  expect(addedBelow(screen(), 'Added.')).toHaveLength(2);
  await click('Let it act');
  await shows('mode is now act');
  await type('Add another', { rating: ROUTINE, steps: ['Added too.'] });
  await shows('Added too.');
  expect(where(requestsOf(rig.api, 'step'))).toEqual([...times(4, 'opus-5-6 medium'), 'opus-5-6 low']);
});

test('the welcome is a table that fits 60 columns, and each way off that it names works', async ({ open }) => {
  const rig = await open({ columns: 60, options: {}, isFirstRun: true });
  const { type, shows } = await rig.terminal();
  await type('/rightsize welcome');
  const rows = linesOf(await shows(/What is on.*All of it off/)).filter((line) => /\w {2,}set \w+ \w+$/.test(line));
  expect(rows).toHaveLength(7);
  for (const row of rows) {
    const [, name, value] = /set (\w+) (\w+)$/.exec(row);
    await type(`/rightsize set ${name} ${value}`);
    await shows(`${name} is now ${value}`);
  }
});

test('a first start adds six lines at most at 80 columns', async ({ open }) => {
  const [plain, first] = await Promise.all(
    [{ plugins: [] }, {}].map(async (setup) => (await open({ options: {}, isFirstRun: true, ...setup })).terminal()),
  );
  await first.shows(/rightsize is on.*Not now/);
  expect(linesOf(first.screen()).length - linesOf(plain.screen()).length).toBeLessThanOrEqual(6);
});

test('a filling context is mentioned from 40% on, once at each tenth', async () => {
  const { prompt, world, mod, compact } = await grown({ options: { cache: 'off' } });
  async function mentionAt(tokens) {
    world.tokens = tokens;
    await prompt();
    return mod.meters.shown([], 0).pieces[0]?.forms[0][0].text;
  }
  const seen = [];
  // Claude Code compacts at 367K.
  for (const tokens of [140_000, 150_000, 170_000, 190_000, 300_000, 310_000]) seen.push(await mentionAt(tokens));
  await compact();
  expect([...seen, await mentionAt(150_000)]).toEqual([
    undefined,
    'context 40%',
    undefined,
    'context 51%',
    'context 81%',
    undefined,
    'context 40%',
  ]);
});

test('after a break that was kept warm, the band gives the effort and the warm cache each its own saving', async () => {
  const { prompt, wait, mod } = await grown({ options: { cheaperModel: 'never' } });
  await prompt();
  await wait(1.5 * HOUR);
  await prompt({ rating: ROUTINE });
  // 400 tokens at low effort spare $0.004, less the rating and the playbook. Writing 150K again would have cost $1.17.
  const [least, fuller] = shownTurn(mod).figures;
  expect([least, fuller]).toEqual([
    expect.stringMatching(/^saved (?:~|under )\$0\.00\d$/),
    `${least}; keeping the cache warm saved $1.17`,
  ]);
});
