// After a fault, Claude Code sends one more request to the model that rightsize chose. Nobody reads its reply.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { DESIGN, LOOKUP, REVIEW } from '../rig/ratings';
import { agent, bash } from '../rig/stand-in/script';
import { gate, until } from '../rig/until';
import { test } from '../rig/wire';

const TASK = 'Task: find the login';
const UP = { home: 'sonnet', chosen: 'opus', rating: REVIEW };
const DOWN = { home: 'opus', chosen: 'haiku', rating: LOOKUP };
/** The line drops only once Claude Code has read the start of the reply. */
const slowLook = () => ({ text: 'Looking.', ...bash('true'), pause: sleep(200) });

test.for([
  ['a 529, while the turn runs', { status: 529 }, UP],
  ['a 429, when the turn is over', { status: 429 }, { ...UP, isShort: true }],
  ['a cut stream', { cuts: true, reply: { thinking: '' } }, UP],
  ['a 529, in a subagent', { status: 529 }, { ...DOWN, isSubagent: true }],
])('the retry after %s is a loss', async ([, fault, { home, chosen, rating, isShort, isSubagent }], { start }) => {
  const setup = { model: home, options: { cheaperModel: 'automatic', strongerModel: 'automatic' } };
  const [routed, plain] = await Promise.all([start(setup), start({ ...setup, plugins: [] })]);
  const isOnChosen = ({ kind, model }) => kind === 'step' && model.includes(chosen);
  routed.api.fail(isOnChosen, { ...fault, times: 1 });
  const { wait, open } = gate();
  const scene = { rating, steps: () => (isShort ? ['Done.'] : [slowLook(), { text: 'Done.', wait }]) };
  const turns = [routed, plain].map(({ api, send }) => {
    api.script(TASK, scene);
    return send('See to it', isSubagent ? { rating: DESIGN, steps: [agent(TASK)] } : scene);
  });
  const retry = await until(() => routed.api.requests.filter(isOnChosen).at(1));
  await sleep(1000);
  open();
  await Promise.all(turns);

  const { spentUsd, savedUsd } = await routed.report();
  expect(retry.usd).toBeGreaterThan(0.001);
  expect(spentUsd).toBeCloseTo(routed.api.billUsd(), 6);
  expect(savedUsd).toBeCloseTo(plain.api.billUsd() - routed.api.billUsd(), 3);
});
