import { describe, expect } from 'vitest';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { agent } from '../rig/stand-in/script';
import { padding, requestsOf, test, where } from '../rig/wire';

const lookup = ['Where is the port set?', { rating: LOOKUP }];
const routine = ['Add a --quiet flag', { rating: ROUTINE }];
const review = ['Look over the branch for bugs', { rating: REVIEW }];

describe('a rating is bought only where it can pay', () => {
  test('with Haiku at home and nobody to ask, the bill is that of no plugin', async ({ start }) => {
    const [routed, plain] = await Promise.all(
      [{}, { plugins: [] }].map(async (setup) => {
        const { send, api } = await start({ model: 'haiku', options: {}, ...setup });
        api.script('Task: list the callers', { rating: LOOKUP });
        for (const turn of [lookup, routine, review]) await send(...turn);
        await send(`Read this. ${padding(120_000)}`);
        await send('Count them', { rating: ROUTINE, steps: [agent('Task: list the callers')] });
        return api;
      }),
    );
    expect(requestsOf(routed, 'rating')).toEqual([]);
    expect(routed.billUsd() / plain.billUsd()).toBeCloseTo(1, 2);
  });

  test('it is bought from Haiku where Opus may take the turn', async ({ start }) => {
    const { send } = await start({ model: 'haiku' });
    expect(where((await send(...review)).requests)).toEqual(['sonnet-5-6 low', 'opus-5-6 high']);
  });
});
