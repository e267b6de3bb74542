import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import manifest from '../.claude-plugin/plugin.json';
import { version } from '../package.json';
import { COMMANDS } from '../src/commands/run';
import { choicesOf } from '../src/settings/schema';
import { claudeBinary, ROOT } from './rig/claude';
import { test } from './rig/wire';

const page = (path) => readFileSync(join(ROOT, path), 'utf8');
const between = (text, start, end) => text.split(start)[1].split(end)[0];
const rowsOf = (text) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('| `') && !line.startsWith('| `/'))
    .map((line) => line.slice(2, -2).split(' | '));

test('the settings page has every row of the manifest, as it is there', () => {
  const rows = Object.entries(manifest.userConfig).map(([name, row]) => {
    const choices = choicesOf(name);
    expect(choices?.[0] ?? row.default).toBe(row.default);
    return [`\`${name}\``, choices?.join(', ') ?? (row.default || 'empty'), row.description];
  });
  expect(rowsOf(between(page('docs/settings.md'), '## Settings\n', '## Commands'))).toEqual(rows);
});

test('and every command', () => {
  const listed = rowsOf(between(page('docs/settings.md'), '## Commands', '## The band')).map(([usage]) =>
    usage.replace(/[`\\]/g, ''),
  );
  expect(listed).toEqual(COMMANDS.map(({ usage }) => usage));
});

test('the data page has just what claude plugin validate --strict lists', async ({ open }) => {
  const { sandbox } = await open();
  const { status, stdout } = spawnSync(claudeBinary(), ['plugin', 'validate', '--strict', ROOT], {
    env: sandbox.env,
    encoding: 'utf8',
  });
  expect(status, stdout).toBe(0);
  const lists = [...stdout.matchAll(/bundle\.js (?:hooks|calls|env reads): (.*)/g)].map(([, list]) =>
    list.replace(/\{.*?\}+| \(.*?\)/g, ''),
  );
  const documented = rowsOf(page('docs/data.md').split('## What Claude Code lists')[1]).flatMap(([names]) =>
    names.replaceAll('`', '').split(', '),
  );
  expect(new Set(documented)).toEqual(new Set(lists.flatMap((list) => list.split(', '))));
});

test('the manifest, the package and the changelog name one version', () => {
  expect([manifest.version, /^## (.*)/m.exec(page('CHANGELOG.md'))[1]]).toEqual([version, version]);
});

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => join('docs', name))].filter((path) =>
  path.endsWith('.md'),
);

test('every link in the manual leads to a file, and to a heading in it', () => {
  const anchorsIn = (path) =>
    page(path)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const links = PAGES.flatMap((path) =>
    [...page(path).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)/g)].map(([, to, anchor]) => [
      to ? join(dirname(path), to) : path,
      anchor,
    ]),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(
    links.filter(([path, anchor]) => !existsSync(join(ROOT, path)) || (anchor && !anchorsIn(path).includes(anchor))),
  ).toEqual([]);
});

test('the manual has 11,000 words at most', () => {
  expect(PAGES.map(page).join(' ').split(/\s+/).length).toBeLessThanOrEqual(11_000);
});
