import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { writeFile } from '../rig/sandbox';
import { storedTurns, storeOf } from '../rig/stored';
import { timeWarp } from '../rig/time-warp';
import { padding, test } from '../rig/wire';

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

test('a yes to an hour waits until the conversation is cold, after a resume too, and then holds', async ({ open }) => {
  const rig = await open();
  const { plugin, advance } = timeWarp(rig);
  let session = await rig.headless({ plugins: [ROOT, plugin] });
  async function resume() {
    await session.finish();
    session = await rig.headless({ plugins: [ROOT, plugin], args: ['--continue'] });
  }
  async function next() {
    const [{ usage }] = (await session.send('Review it again')).steps;
    return [usage.cache_creation.ephemeral_1h_input_tokens > 0 ? '1h' : '5m', usage.cache_read_input_tokens > 130_000];
  }
  await session.send(`Review this ${padding(123_000)}`);
  await storedTurns(rig.sandbox, 1);
  await sleep(300);
  writeFile(join(storeOf(rig.sandbox), 'store.json'), { version: 1, preferences: { cacheLife: '1h' } });
  expect(await next()).toEqual(['5m', true]);
  await resume();
  expect(await next()).toEqual(['5m', true]);
  advance(6 * 60_000);
  expect(await next()).toEqual(['1h', false]);
  await resume();
  expect(await next()).toEqual(['1h', true]);
});
