import { expect } from 'vitest';
import { DESIGN, LOOKUP, REVIEW } from '../rig/ratings';
import { bash } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { test, toolResults, where } from '../rig/wire';

const CYBER = { type: 'refusal', category: 'cyber', explanation: null };
const design = ['Shape the plugin API', { rating: DESIGN }];
const refuse = (api, family, reply) =>
  api.fail(({ kind, model }) => kind === 'step' && model.includes(family), {
    reply: { ...reply, stopReason: 'refusal' },
  });

test.for([
  ['with no words', { text: '' }],
  ['after some words', { text: 'I will not' }],
  ['for which Claude Code has a fallback model', { text: 'I will not', stopDetails: CYBER }],
])('a refusal by a routed model, %s, is a failed step', async ([, reply], { start }) => {
  const { send, api, sandbox } = await start();
  refuse(api, 'haiku', reply);
  const { text, isError, steps } = await send('Where is the port set?', { rating: LOOKUP, steps: ['In config.ts.'] });
  expect([text, isError, ...where(steps)]).toEqual(['In config.ts.', false, 'haiku-5-5 high', 'opus-5-6 medium']);
  expect(where((await send(...design)).steps)).toEqual(['opus-5-6 medium']);
  await storedTurns(sandbox, 2);
  // Claude Code gives no usage for a reply that has no content, but has it in its ledger.
  expect(recordedUsd(recordsIn(sandbox))).toBeCloseTo(api.billUsd(), 6);
  expect(recordsIn(sandbox)[0].saving.priced.cheaper).toBeCloseTo(-steps[0].usd, 6);
});

test.for([
  ['at once', { text: '' }],
  ['after a tool call', { text: '', ...bash('echo 1') }],
])('from Sonnet, a refusal by Opus %s leaves the session on Sonnet', async ([, reply], { start }) => {
  const { send, api } = await start({ model: 'sonnet' });
  refuse(api, 'opus', { ...reply, stopDetails: CYBER });
  const review = await send('Review the auth module', { rating: REVIEW });
  const next = await send(...design);
  expect([review.isError, ...where([...review.steps, ...next.steps])]).toEqual([
    false,
    'opus-5-6 high',
    'sonnet-5-6 medium',
    'sonnet-5-6 medium',
  ]);
  expect(toolResults(next.steps[0])).toHaveLength(reply.tools?.length ?? 0);
});
