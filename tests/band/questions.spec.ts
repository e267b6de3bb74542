// The prices in a question are held to the stand-in's bills for both answers.
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { DESIGN, LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { bash } from '../rig/stand-in/script';
import { storedTurns } from '../rig/stored';
import { timeWarp } from '../rig/time-warp';
import { gate, until } from '../rig/until';
import { looks, padding, requestsOf, test, times, where } from '../rig/wire';

const preferences = { shown: ['welcome', 'sonnet'] };
const flat = (screen) => screen.replace(/[\s│]+/g, ' ');
const usdOf = (requests) => requests.reduce((sum, { usd }) => sum + usd, 0);
const near = (usd, share) =>
  expect.toSatisfy((value) => Math.abs(value - usd) <= share * usd, `within ${share} of ${usd}`);

/** The rating says nothing of a step's size, so these have the usual one. */
const usualStep = (at) => ({ ...bash(`echo ${at}; printf 'pad %.0s' $(seq 800)`), thinking: padding(600) });

test('a turn on Haiku is priced with the write that it puts off, and a no with its own', async ({ open }) => {
  const answered = async (option) => {
    const rig = await open({ options: { cheaperModel: 'ask me' }, preferences });
    const { plugin, advance } = timeWarp(rig);
    const { type, shows, answer } = await rig.terminal({ plugins: [ROOT, plugin] });
    await type('Review it', { steps: [{ ...bash('echo read'), thinking: padding(50_000) }, 'Read.'] });
    await storedTurns(rig.sandbox, 1);
    advance(3_600_000);
    await type('Where is the port set?', { rating: LOOKUP, steps: [...times(2, usualStep), 'Found.'] });
    const question = flat(await shows('Run this turn on Haiku 5.5?'));
    await answer('Run this turn', option);
    await storedTurns(rig.sandbox, 2);
    await type('Shape the API', { rating: DESIGN });
    await storedTurns(rig.sandbox, 3);
    const steps = requestsOf(rig.api, 'step').slice(2);
    return { question, ran: where(steps)[0], turnUsd: usdOf(steps.slice(0, 3)), nextUsd: steps[3].usd };
  };
  const [yes, no] = await Promise.all([answered(1), answered(2)]);
  const prices = /high effort: about \$([\d.]+), of which \$([\d.]+) comes.* at low effort: about \$([\d.]+)\. Both/;
  const laterUsd = yes.nextUsd - no.nextUsd;
  expect([yes.ran, no.ran]).toEqual(['haiku-5-5 high', 'opus-5-6 low']);
  expect(prices.exec(yes.question).slice(1).map(Number)).toEqual(
    [yes.turnUsd + laterUsd, laterUsd, no.turnUsd].map((usd) => near(usd, 0.1)),
  );
});

test("before the first reply, the cache's life is not known, and a price is a range", async ({ open }) => {
  const { type, shows } = await (await open({ options: { cheaperModel: 'ask me' }, preferences })).terminal();
  await type('Add a flag', { rating: ROUTINE });
  await shows(
    /On Sonnet 5\.6 at high effort: about \$0\.\d+ to \$0\.\d+, and .* more if the conversation returns to Opus/,
  );
  await shows(/at low effort: about \$0\.\d+ to \$0\.\d+\. Both include the cache writes/);
});

test('a question that stands has the prices of one cache life once a reply has shown it', async ({ open }) => {
  const { type, shows } = await (await open({ options: {}, model: 'sonnet', preferences })).terminal();
  const { wait, open: goOn } = gate();
  await type('Review the lock', { rating: REVIEW, steps: [{ text: 'It holds.', wait }] });
  await shows(/stronger model from now on.*about \$0\.\d+ to \$0\.\d+/);
  goOn();
  await shows(/It holds\..*stronger model from now on(?!.* to \$).*Both include/);
});

test('a question in the band that is passed over says so, once', async ({ open }) => {
  const rig = await open({ options: {}, preferences: { shown: ['welcome'] }, args: ['--effort', 'high'] });
  const { type, shows } = await rig.terminal();
  await shows('How far may rightsize go?');
  await type('Add a flag', { rating: ROUTINE });
  await shows('You picked high effort');
  for (const at of [2, 3]) {
    await type(`Shape API ${at}`, { rating: DESIGN, steps: [`Shaped ${at}.`] });
    await storedTurns(rig.sandbox, at);
  }
  // The question that stands comes back from behind it.
  expect((await shows('Shaped 3.')).match(/No answer, so|You picked high|How far may/g)).toEqual([
    'No answer, so',
    'How far may',
  ]);
});

describe('near the 5-hour limit', () => {
  const limited = (utilization) => ({
    options: {},
    isSubscription: true,
    rateLimits: { '5h': { utilization, resetsInS: 10_000 } },
  });

  test('the usage guard says once that it is on, and what that changes', async ({ start }) => {
    const { send, notices } = await start(limited(0.86));
    for (const at of [1, 2]) await send(`Add flag ${at}`, { rating: ROUTINE, steps: looks(1) });
    expect(notices().filter((line) => line.includes('guard'))).toEqual([
      expect.stringMatching(
        /on, at 86% of your 5-hour limit\. Until that resets in 2 h 4\d min, .*stuck turn.* and sends no pings/,
      ),
    ]);
    expect((await send('/rightsize status')).text).toMatch(/Usage guard +on/);
  });

  test('and says nothing below it', async ({ start }) => {
    const { send, notices } = await start(limited(0.84));
    await send('Add a flag', { rating: ROUTINE });
    expect(notices()).toEqual([]);
  });

  test('the advice gives a saving, and taking it saves at least that', async ({ open }) => {
    const waited = async (doesCompact) => {
      const rig = await open({ ...limited(0.92), preferences, columns: 160 });
      const { plugin, advance } = timeWarp(rig);
      const { type, shows, click } = await rig.terminal({ plugins: [ROOT, plugin] });
      await type('Review it', { steps: [{ thinking: padding(150_000), text: 'Read.' }] });
      await storedTurns(rig.sandbox, 1);
      await type('Review that again');
      const saved = /saves about \$([\d.]+) if you have to wait for the reset/;
      const savedUsd = Number(saved.exec(flat(await shows(saved)))[1]);
      if (doesCompact) await click('Compact now').then(() => shows('Compacted'));
      advance(3 * 3_600_000);
      await type('Review that once more');
      await storedTurns(rig.sandbox, 3);
      await until(() => requestsOf(rig.api, 'step').length === 3);
      return { savedUsd, billUsd: rig.api.billUsd() };
    };
    const [taken, passed] = await Promise.all([waited(true), waited(false)]);
    // The advice allows for a longer summary, and for reading again, of which the stand-in does none.
    expect(taken.savedUsd).toBeGreaterThan(0.3);

    expect(passed.billUsd - taken.billUsd).toBeGreaterThan(taken.savedUsd);
  });
});
