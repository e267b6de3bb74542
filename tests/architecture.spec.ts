import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './rig/claude';
import { filesIn } from './rig/stored';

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
    const targets = imports.map((name) => relative(ROOT, join(dirname(path), name)));
    return { name: relative(ROOT, path), folder: folderOf(path), text, folders, targets };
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

test('no files import each other, directly or round a circle, not even for a type', () => {
  let left = modules;
  const isWaiting = ({ targets }) => left.some(({ name }) => targets.includes(name.replace(/\.tsx?$/, '')));
  while (!left.every(isWaiting)) left = left.filter(isWaiting);
  expect(left.map(({ name }) => name)).toEqual([]);
});

test('the model of a conversation and its bills are pure', () => {
  const pure = ['conversation', 'bills'];
  const isImpure = ({ text, folders }) =>
    /\b(?:async|Promise|Date|Memory|Billing)\b/.test(text) ||
    folders.some((to) => ![...pure, 'pricing', 'text'].includes(to));
  expect(namesWhere((module) => pure.includes(module.folder) && isImpure(module))).toEqual([]);
});

test('a turn knows nothing of the second bill', () => {
  expect(namesWhere(({ folder, folders }) => folder === 'turn' && folders.includes('bills'))).toEqual([]);
});

test('few files know of watch only, and few are handed all the parts', () => {
  const knowing = namesWhere(({ text }) =>
    /watch(?:ed|ing|es|[ -]only)|wouldHave|wouldSave|\bmode [!=]== 'act'/i.test(text),
  );
  expect(knowing.length, knowing.join(' ')).toBeLessThanOrEqual(12);
  const handed = namesWhere(({ text }) => /\b(?:Mod|Parts)\b/.test(text));
  expect(handed.length, handed.join(' ')).toBeLessThanOrEqual(20);
});

test('the tests have a folder for each of the source, and a few for the product as a whole', () => {
  const folders = readdirSync(join(ROOT, 'tests')).filter((name) => !name.includes('.'));
  const mirrored = readdirSync(join(ROOT, 'src'));
  expect(folders.sort()).toEqual([...mirrored, 'bench', 'demo', 'install', 'rig', 'soak'].sort());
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
