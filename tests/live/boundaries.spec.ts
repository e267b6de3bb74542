import { expect } from 'vitest';
import { DEEP, LOOKUP, ROUTINE } from '../rig/ratings';
import { bash } from '../rig/stand-in/script';
import { gate, until } from '../rig/until';
import { looks, NO_SONNET, test, times, where } from '../rig/wire';

const stepsOf = (api) => api.requests.filter(({ kind }) => kind === 'step');

/** Submits a prompt, and returns once Claude Code has queued it. */
async function queue(session, prompt, scene) {
  session.submit(prompt, scene);
  await new Promise((resolve) => setTimeout(resolve, 500));
}

test('a prompt that joins a running turn does not change its route', async ({ start }) => {
  const session = await start();
  const { wait, open } = gate();
  session.submit('Find the deadlock', { rating: DEEP, steps: [{ ...bash('echo 1'), wait }, bash('echo 2')] });
  await until(() => stepsOf(session.api).length === 1);
  await queue(session, 'Where is the port set?', { rating: LOOKUP });
  open();
  await session.result(0);
  const steps = stepsOf(session.api);
  expect(JSON.stringify(steps.at(-1).body)).toContain('Where is the port set?');
  expect(new Set(where(steps))).toEqual(new Set(['opus-5-6 medium']));
  expect(where((await session.send('Add a --quiet flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 low']);
});

test('a prompt that waits for a running turn gets its own decision', async ({ start }) => {
  const session = await start(NO_SONNET);
  const { wait, open } = gate();
  session.submit('Add a --quiet flag', { rating: ROUTINE, steps: [{ text: 'Added.', wait }] });
  await until(() => stepsOf(session.api).length === 1);
  await queue(session, 'Where is the port set?', { rating: LOOKUP });
  open();
  await session.result(1);
  expect(where(stepsOf(session.api))).toEqual(['opus-5-6 low', 'haiku-5-5 high']);
});

test('an interrupt during the rating sends nothing, and nothing carries over', async ({ start }) => {
  const { api, submit, interrupt, result, send } = await start();
  api.fail(({ kind }) => kind === 'rating', { hangs: true, times: 1 });
  submit('Where is the port set?', { rating: LOOKUP });
  await until(() => api.requests.length === 1);
  interrupt();
  await result(0);
  await send('Find the deadlock', { rating: DEEP, steps: looks(1) });
  expect(where(api.requests)).toEqual([...times(2, 'sonnet-5-6 low'), ...times(2, 'opus-5-6 medium')]);
});

test('an interrupt during a routed turn is not retried, and nothing carries over', async ({ start }) => {
  const { api, submit, interrupt, result, send } = await start();
  api.fail(({ kind }) => kind === 'step', { hangs: true, times: 1 });
  submit('Where is the port set?', { rating: LOOKUP });
  await until(() => stepsOf(api).length === 1);
  interrupt();
  await result(0);
  await send('Find the deadlock', { rating: DEEP });
  await send('Where is the host set?', { rating: LOOKUP });
  expect(where(stepsOf(api))).toEqual(['haiku-5-5 high', 'opus-5-6 medium', 'haiku-5-5 high']);
});

test('/clear forgets the task', async ({ start }) => {
  const { send } = await start();
  await send('Add a --quiet flag', { rating: ROUTINE });
  await send('/clear');
  expect(where((await send('go ahead')).requests)).toEqual(['opus-5-6 medium']);
  expect(where((await send('Where is the port set?', { rating: LOOKUP })).steps)).toEqual(['haiku-5-5 high']);
});
