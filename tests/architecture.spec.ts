import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './rig/claude';
import { filesIn } from './rig/stored';

// docs/architecture.md states these rules. The linter forbids import cycles.

const ORDER = 'settings store session rater router effort cache playbooks helpers band replay turn commands'.split(' ');
const SRC = join(ROOT, 'src');

const modules = filesIn(SRC)
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    const imports = [...text.matchAll(/^import (?!type )[^;]*from '(\.[^']*)';/gm)].map(([, to]) =>
      relative(SRC, join(dirname(path), to)),
    );
    const name = relative(SRC, path).replace(/\.tsx?$/, '');
    return {
      name,
      folder: name.split(sep)[0],
      text,
      imports,
      isFlow: /: (?:App|Host|Files|Disk)\b|from 'node:/.test(text),
    };
  });

const flowImports = modules.flatMap((from) =>
  modules.filter(({ name, isFlow }) => isFlow && from.imports.includes(name)).map((to) => ({ from, to })),
);
const named = (pairs) => pairs.map(({ from, to }) => `${from.name} imports ${to.name}`);

test('a rule imports no flow', () => {
  expect(flowImports.length).toBeGreaterThan(50);
  expect(named(flowImports.filter(({ from }) => !from.isFlow))).toEqual([]);
});

test('flows import one way', () => {
  expect(
    named(flowImports.filter(({ from, to }) => from.isFlow && ORDER.indexOf(from.folder) < ORDER.indexOf(to.folder))),
  ).toEqual([]);
});

test("only hooks/ sees Claude Code's $, and only store/ writes files", () => {
  expect(modules.filter(({ text }) => /\$\.\w+\.\w+\(/.test(text))).toEqual([]);
  expect(
    modules.filter(({ folder, text }) => folder !== 'store' && /files\.(?:write|rename|remove)\b/.test(text)),
  ).toEqual([]);
});
