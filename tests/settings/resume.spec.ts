import { lstatSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { design, expectHome, HOME, leave, lookup, settingsOf, settingsPath } from '../live/resuming';
import { test, where } from '../rig/wire';

const withEnv = (env) => (text) => JSON.stringify({ ...JSON.parse(text), env });

test.for([
  [
    'with a BOM, tabs and CRLF',
    (text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`,
    false,
  ],
  ['in UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), true],
  ['in Latin-1', (text) => Buffer.from(withEnv({ NAME: 'Zoë' })(text), 'latin1'), false],
  ['with values that Claude Code would tidy', withEnv({ RETRIES: 3, PROXY: null }), true],
  ['with a rule that Claude Code would drop', (text) => text.replace('"Bash"', '"bash("'), true],
  ['that another program has just emptied', () => '', true],
])('a settings file %s is never written, and stays a link', async ([, saved, isOffHome], { open }) => {
  const rig = await open({ model: 'opus' });
  const [path, target] = [settingsPath(rig.sandbox), join(rig.sandbox.root, 'dotfile.json')];
  await leave(rig);
  writeFileSync(target, saved(settingsOf(rig.sandbox)), { mode: 0o600 });
  rmSync(path);
  symlinkSync(target, path);
  await sleep(300);
  await expectHome(rig, { args: ['--continue'] }, HOME, isOffHome);
  expect([lstatSync(path).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600]);
});

test('no settings file is made where there was none, and one that is not loaded keeps its model', async ({ open }) => {
  const rig = await open({ model: 'sonnet' });
  const args = ['--resume', await leave(rig, lookup, { model: 'opus' }), '--fork-session'];
  await expectHome(rig, { args: [...args, '--setting-sources', 'project'] }, HOME, true);
  rmSync(settingsPath(rig.sandbox));
  await expectHome(rig, { args });
});

test('none of the saves of another program is lost', async ({ open }) => {
  const rig = await open({ model: 'opus' });
  await leave(rig);
  const text = settingsOf(rig.sandbox);
  const [saved, found] = [[text], []];
  const saving = setInterval(() => {
    found.push(settingsOf(rig.sandbox));
    saved.push(withEnv({ SAVE: String(saved.length) })(text));
    writeFileSync(settingsPath(rig.sandbox), saved.at(-1));
  }, 5);
  const { steps } = await (await rig.headless({ args: ['--continue'] }))
    .send(...design)
    .finally(() => clearInterval(saving));
  expect([where(steps), [...found, settingsOf(rig.sandbox)]]).toEqual([[HOME], saved]);
});
