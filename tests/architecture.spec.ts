import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './rig/claude';
import { filesIn } from './rig/stored';

// The linter forbids cycles within a folder.

/** The folders of each row of the table in docs/architecture.md, from the top down. */
const LAYERS = readFileSync(join(ROOT, 'docs', 'architecture.md'), 'utf8')
  .split('## Layers')[1]
  .split('\n## ')[0]
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .map((line) => line.split('|')[1].match(/\w+/g));
const layerOf = (folder) => LAYERS.findIndex((folders) => folders.includes(folder));

const folderOf = (path) => relative(ROOT, path).replace(`src${sep}`, '').split(sep)[0];

const modules = [...filesIn(join(ROOT, 'src')), ...filesIn(join(ROOT, 'hooks'))]
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    const named = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    const imports = named.filter((name) => name.startsWith('.') && !name.endsWith('.json'));
    const folders = imports.map((name) => folderOf(join(dirname(path), name)));
    return { name: relative(ROOT, path), folder: folderOf(path), text, folders };
  });
const namesWhere = (isWrong) => modules.filter(isWrong).map(({ name }) => name);

test('the table has each folder once', () => {
  expect(LAYERS.flat().sort()).toEqual([...new Set(modules.map(({ folder }) => folder))].sort());
});

test('every import, of a type too, stays in its folder or goes down the table', () => {
  const arrows = modules.flatMap(({ name, folder, folders }) => folders.map((to) => ({ name, folder, to })));
  expect(arrows.length).toBeGreaterThan(500);
  expect(arrows.filter(({ folder, to }) => to !== folder && layerOf(to) <= layerOf(folder))).toEqual([]);
});

test('the model of a conversation is pure', () => {
  const isImpure = ({ text, folders }) =>
    /\b(?:async|Promise|Date|Memory|Billing)\b|^let /m.test(text) ||
    folders.some((to) => !['conversation', 'pricing', 'text'].includes(to));
  expect(namesWhere((module) => module.folder === 'conversation' && isImpure(module))).toEqual([]);
});

test('no part is handed the whole host, and no module has a variable of its own', () => {
  expect(namesWhere(({ folder, text }) => layerOf(folder) > layerOf('live') && /: Host\b(?!\[)/.test(text))).toEqual(
    [],
  );
  expect(namesWhere(({ text }) => /^(?:export )?let /m.test(text))).toEqual([]);
});

test("only hooks/ sees Claude Code's $, and only store/ writes files", () => {
  expect(namesWhere(({ folder, text }) => folder !== 'hooks' && /\$\.\w+\.\w+\(/.test(text))).toEqual([]);
  expect(namesWhere(({ folder, text }) => folder !== 'store' && /files\.(?:write|rename|remove)/.test(text))).toEqual(
    [],
  );
});
