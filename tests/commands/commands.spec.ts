import { expect } from 'vitest';
import { version } from '../../package.json';
import { LOOKUP } from '../rig/ratings';
import { storedTurns } from '../rig/stored';
import { test } from '../rig/wire';

test('status says what was done, why, and which settings differ, and the model never sees it', async ({ start }) => {
  const { send, sandbox } = await start({ options: { cheaperModel: 'automatic' } });
  await send('Where is the port set?', { rating: LOOKUP });
  await storedTurns(sandbox, 1);
  const { text, requests } = await send('/rightsize  STATUS ');
  expect(text).toMatch(/Your model +Opus 5\.6 at medium effort\nLast turn +Haiku 5\.5 at high effort: a lookup/);
  expect(text).toMatch(/Settings +cheaperModel: automatic\n/);
  expect(text).toMatch(new RegExp(`Version ${version}, on Claude Code \\d+\\.\\d+\\.\\d+, is on`));
  expect(requests).toEqual([]);
  expect(JSON.stringify((await send('hello')).steps[0].body)).not.toContain('Last turn');
});

test('help, and an unknown word, list the commands', async ({ start }) => {
  const { send } = await start();
  const { text } = await send('/rightsize help');
  expect(text).toContain('route [auto|heavy|light|off]');
  expect(text).not.toMatch(/^(?:menu|dismiss|takeback|good|bad)\b/m);
  expect((await send('/rightsize takeback')).text).toContain('Nothing is running');
  expect((await send('/rightsize constructor')).text).toBe(text);
  expect((await send('/rightsize route')).text).toContain('Route auto');
  expect((await send('/rightsize route medium')).text).toContain('one of: auto, heavy, light, off');
});

test('the welcome lists only what is on', async ({ start }) => {
  const { send } = await start({ options: { cache: 'off' }, preferences: { answers: { cheaperModel: 'no' } } });
  const { text } = await send('/rightsize welcome');
  expect(text.match(/(?<=set )\w+/g)).toEqual(['lowering', 'raising', 'playbooks', 'routing']);
  await send('/rightsize pause');
  expect((await send('/rightsize welcome')).text).toContain('not running');
});
