import { expect } from 'vitest';

import { test } from '../rig/wire';

test.for([
  ['is used', {}, '1h'],
  ['gives way to the environment', { env: { CLAUDE_CODE_PROMPT_CACHE_TTL: '5m' } }, '5m'],
  ['gives way to settings.json', { settings: { promptCacheTtl: '5m' } }, '5m'],
  ['is left alone by watch only', { options: { mode: 'watch only' } }, '5m'],
])('a cache life that was agreed in an earlier session %s', async ([, setup, life], { start }) => {
  const { send } = await start({ ...setup, preferences: { cacheLife: '1h' } });
  const [{ body }] = (await send('Review it')).steps;
  expect(JSON.stringify(body).includes('"ttl":"1h"') ? '1h' : '5m').toBe(life);
});
