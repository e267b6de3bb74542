import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect } from 'vitest';
import { isFree, readDefinition } from '../../src/helpers/definitions';
import { claudeBinary, ROOT } from '../rig/claude';
import { anyText, holds } from '../rig/properties';
import { LOOKUP, RISKY } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent } from '../rig/stand-in/script';
import { stepsFor, test, where } from '../rig/wire';

const defined = (fields = '', body = 'Find things.') =>
  `---\nname: scout\ndescription: Looks around\n${fields}---\n${body}`;
const TASK = 'Where is the port set?';

async function ranAs(rig, type, plugins = [ROOT]) {
  const { send } = await rig.headless({ plugins });
  rig.api.script(TASK, { rating: (shown) => (shown.includes('Delete') ? RISKY : LOOKUP) });
  await send('Review it', { steps: [agent(TASK, { subagent_type: type })] });
  return where(stepsFor(rig.api, TASK)).join();
}

test.for([
  ['names nothing', defined(), 'haiku-5-5 high'],
  [
    'inherits, saved with a BOM and CRLF',
    `\uFEFF${defined('model: inherit\n').replaceAll('\n', '\r\n')}`,
    'haiku-5-5 high',
  ],
  ["names the parent's model", defined('model: opus\n'), 'opus-5-6 medium'],
  ["names the parent's effort", defined('"effort": medium\n'), 'opus-5-6 medium'],
  ['has a colon in its description', defined().replace('Looks around', 'Use it so: user: "Where?"'), 'haiku-5-5 high'],
  ['has risky instructions', defined('', 'Delete what you find.'), 'opus-5-6 medium'],
])("a project's agent that %s", async ([, text, ran], { open }) => {
  expect(await ranAs(await open({ files: { '.claude/agents/deep/other-name.md': text } }), 'scout')).toBe(ran);
});

test("the user's own agent is fitted", async ({ open }) => {
  const rig = await open();
  writeFile(join(rig.sandbox.configDir, 'agents', 'scout.md'), defined());
  expect(await ranAs(rig, 'scout')).toBe('haiku-5-5 high');
});

test.for([
  [true, 'haiku-5-5 high'],
  [false, 'opus-5-6 medium'],
])("a plugin's agent is fitted only where the plugin is installed: %s", async ([isKnown, ran], { open }) => {
  const rig = await open();
  const installPath = join(rig.sandbox.root, 'kit');
  writeFile(join(installPath, '.claude-plugin', 'plugin.json'), { name: 'kit' });
  writeFile(join(installPath, 'agents', 'scout.md'), defined());
  writeFile(join(installPath, '.claude-plugin', 'marketplace.json'), {
    name: 'local',
    owner: { name: 'test' },
    plugins: [{ name: 'kit', source: './' }],
  });
  if (isKnown)
    await promisify(execFile)(claudeBinary(), ['plugin', 'install', 'kit', '--marketplace', './'], {
      cwd: installPath,
      env: rig.sandbox.env,
    });
  expect(await ranAs(rig, 'kit:scout', isKnown ? [ROOT] : [ROOT, installPath])).toBe(ran);
});

test("a project's agent is found from a subfolder", async ({ open }) => {
  const rig = await open({ files: { '.claude/agents/scout.md': defined(), 'web/a.txt': '' } });
  rig.sandbox.project = join(rig.sandbox.project, 'web');
  expect(await ranAs(rig, 'scout')).toBe('haiku-5-5 high');
});

test('of a plugin that is installed twice, the copy in use may be the one that names a model', async ({ open }) => {
  const rig = await open({ settings: { enabledPlugins: { 'kit@local': true } } });
  const { root, project, configDir, env } = rig.sandbox;
  const [source, other] = [join(root, 'kit'), join(root, 'older')];
  writeFile(join(source, '.claude-plugin', 'plugin.json'), { name: 'kit' });
  writeFile(join(source, '.claude-plugin', 'marketplace.json'), {
    name: 'local',
    owner: { name: 'test' },
    plugins: [{ name: 'kit', source: './' }],
  });
  writeFile(join(source, 'agents', 'scout.md'), defined('model: opus\n'));
  writeFile(join(other, 'agents', 'scout.md'), defined());
  await promisify(execFile)(claudeBinary(), ['plugin', 'install', 'kit', '--marketplace', './'], { cwd: source, env });
  const listPath = join(configDir, 'plugins', 'installed_plugins.json');
  const list = JSON.parse(readFileSync(listPath, 'utf8'));
  const copies = list.plugins['kit@local'];
  copies.unshift({ ...copies[0], scope: 'project', projectPath: `${project}-other`, installPath: other });
  writeFile(listPath, list);
  expect(await ranAs(rig, 'kit:scout')).toBe('opus-5-6 medium');
});

test('a definition that names a model is never free, whatever else it holds', () =>
  holds(
    anyText,
    fc.constantFrom(
      'model: opus',
      'Model: "sonnet"',
      "'effort': 3",
      'skills: [a]',
      'skills:\n- a',
      'model:\r\n\r\n  opus',
      'model : opus # inherit',
      'x: {model: opus}',
    ),
    (text, line) => {
      expect(isFree(readDefinition(defined(`${line}\nnote: ${text.replaceAll('---', '')}\n`)))).toBe(false);
    },
  ));
