// No lever loses money by a fault, and the user's own hooks are kept to.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { LOOKUP, ROUTINE } from '../rig/ratings';
import { bash, together } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { until } from '../rig/until';
import { hooked, looks, padding, requestsOf, test, times, toolResults } from '../rig/wire';
import { withheld } from '../rig/withheld';

test.for([
  ['one call', looks(16)],
  ['several calls', times(16, (at) => ({ text: 'Next.', ...together(bash(`echo a${at}`), bash(`echo b${at}`)) }))],
])(
  'a long Haiku turn that thinks, with %s a step, costs no more between two hard ones',
  async ([, steps], { start }) => {
    async function play(plugins) {
      const { send, api } = await start({ plugins, isSubscription: true });
      for (const prompt of [`Review this ${padding(62_000)}`, 'Review more']) await send(prompt);
      const away = await send('Find every caller', { rating: { ...LOOKUP, kind: 'search', steps: 16 }, steps });
      const [back] = (await send('Review it again')).steps;
      return { usd: api.billUsd(), away, back };
    }
    const [routed, plain] = await Promise.all([play([ROOT]), play([])]);
    expect(routed.away.steps.every(({ model }) => model.includes('haiku'))).toBe(true);
    for (const { usage } of [...routed.away.pings, routed.back])
      expect(usage.cache_creation_input_tokens).toBeLessThan(2000);
    expect(routed.usd).toBeLessThan(plain.usd);
  },
);

test.for(['claude-haiku-4-5', 'claude-opus-4-5'])(
  '%s, which would refuse a ping, gets none',
  async (model, { start }) => {
    const { send, api } = await start({ model });
    await send(`Review this ${padding(30_000)}`);
    await send('Use sonnet. Look around', { steps: looks(12) });
    expect((await send('/rightsize warm')).text).toContain('cannot be kept warm');
    expect(requestsOf(api, 'ping')).toEqual([]);
  },
);

test('a rating that is given up after it was sent is booked as an estimate', async ({ start }) => {
  const { send, api, sandbox, report } = await start();
  api.fail(({ kind, model }) => kind === 'rating' && model.includes('sonnet'), { hangs: true });
  await send('Add a flag', { rating: ROUTINE });
  const [{ spend }] = await storedTurns(sandbox, 1);
  const estimated = spend.filter(({ priceSource }) => priceSource === 'estimate');
  const [givenUp] = requestsOf(api, 'rating');
  expect(recordedUsd([{ spend: estimated }]) / givenUp.usd).toSatisfy((share) => share > 0.75 && share < 1.5);
  expect((await report()).spentUsd).toBeCloseTo(api.billUsd() - givenUp.usd + recordedUsd([{ spend: estimated }]), 6);
});

describe("a compact that the user did not press, and the user's hooks", () => {
  const options = { autoCompact: 'when it pays' };
  const files = { 'a.test.js': "require('node:test')('passes', () => {});", seen: '' };
  const LONG = `Review the log ${padding(230_000)}`;
  const seenIn = ({ project }) => readFileSync(join(project, 'seen'), 'utf8').trim().split('\n').filter(Boolean);
  const compactsIn = (sandbox) => recordsIn(sandbox).filter(({ type }) => type === 'compact');

  test('a hook for auto runs and can block it, and one that is pressed is manual', async ({ start }) => {
    const hooks = ['auto', 'manual'].flatMap(
      (kind) =>
        hooked({ PreCompact: [`echo ${kind} >> seen; exit ${kind === 'auto' ? 2 : 0}`, kind] }).hooks.PreCompact,
    );
    const { send, api, sandbox, notices } = await start({ options, files, settings: { hooks: { PreCompact: hooks } } });
    for (const prompt of ['Review this', LONG]) await send(prompt);
    await until(() => notices().some((line) => line.includes('was blocked')));
    expect([seenIn(sandbox), requestsOf(api, 'compact')]).toEqual([['auto'], []]);
    await sleep(300);
    await send('/rightsize compact');
    await until(() => compactsIn(sandbox).length > 0);
    expect(seenIn(sandbox)).toEqual(['auto', 'manual']);
  });

  test('where it could not be told that it is automatic, none starts between turns', async ({ open }) => {
    const rig = await open({ options, files, settings: hooked({ PreCompact: ['exit 2', 'auto'] }) });
    const { send } = await rig.headless({ plugins: [withheld(rig.sandbox)] });
    for (const prompt of ['Review this', LONG, 'Review it again']) await send(prompt).then(() => sleep(500));
    expect(requestsOf(rig.api, 'compact')).toEqual([]);
  });

  const NOTE = 'echo "$CLAUDE_CODE_AUTO_COMPACT_WINDOW" >> seen';
  const AROUND = ['PostToolUse', 'Stop'];
  const WITHIN = ['PostToolBatch', 'PreCompact', 'PostCompact', 'SessionStart'];

  test.for([
    ['nothing', /^$/, [...AROUND, ...WITHIN]],
    ["the compact's event", /^session\.compact$/, [...AROUND, ...WITHIN]],
    ["all that an organisation's guard keeps", undefined, AROUND],
  ])(
    'with %s withheld, there is one compact, and hooks and commands see their own window',
    async ([, events, hooks], { open }) => {
      const settings = hooked(Object.fromEntries(hooks.map((event) => [event, NOTE])));
      const rig = await open({ options, files, settings, env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '400000' } });
      const { send } = await rig.headless({ plugins: [withheld(rig.sandbox, events)] });
      await send('Review this');
      const { steps } = await send(LONG, { steps: [...looks(1), bash('node --test'), bash(NOTE), ...looks(2)] });
      for (const prompt of [`Review more ${padding(90_000)}`, 'Review it again']) await send(prompt);
      expect(toolResults(steps.at(-1)).length).toBeGreaterThan(2);
      expect([requestsOf(rig.api, 'compact').length, compactsIn(rig.sandbox).length]).toEqual([1, 1]);
      expect(new Set(seenIn(rig.sandbox))).toEqual(new Set(['400000']));
    },
  );
});
