import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathInProject, quoted, selectionFor, testCommand } from '../../src/playbooks/scope';

const FILES = {
  'package.json': '\uFEFF{\r\n"scripts": {"test": "jest"}\r\n}',
  'my web/package.json': '{"devDependencies": {"vitest": "4"}}',
  'api/go.mod': '',
  'api/tax/tax_test.go': '',
  'core/Cargo.toml': '',
  'core/src/cart/tax.rs': '#[cfg(test)]\nmod tests {}',
  'core/src/plain.rs': '',
  'tools/pyproject.toml': '',
  'tools/tests/cli/test_args.py': '',
};
const projectOf = (files) => ({
  read: async (path) => files[path] ?? '',
  list: async (folder) =>
    Object.keys(files).flatMap((path) =>
      path.startsWith(folder && `${folder}/`) ? path.slice(folder && folder.length + 1).split('/')[0] : [],
    ),
});

test.for([
  [['src/a.ts', '-b.js'], 'npx jest --findRelatedTests ./-b.js ./src/a.ts'],
  [['my web/a.vue'], "(cd './my web' && npx vitest related --run ./a.vue)"],
  [['src/a.ts', 'package-lock.json'], 'npx jest'],
  [['jest.config.ts'], 'npx jest'],
  [['README.md'], 'npx jest'],
  [['two\nlines.js'], 'npx jest'],
  [['api/tax/tax.go', 'a.js'], '(cd ./api && go test ./tax) && npx jest --findRelatedTests ./a.js'],
  [['api/main.go'], '(cd ./api && go test ./...)'],
  [['api/go.sum'], '(cd ./api && go test ./...)'],
  [['core/src/cart/tax.rs'], '(cd ./core && cargo test -- cart::tax::)'],
  [['core/tests/api.rs'], '(cd ./core && cargo test --test=api)'],
  [['core/src/plain.rs'], '(cd ./core && cargo test)'],
  [['tools/src/shop/cli/args.py'], '(cd ./tools && pytest ./tests/cli/test_args.py)'],
  [['tools/conftest.py'], '(cd ./tools && pytest)'],
])('%j is checked by %s', async ([paths, command]) => {
  const selections = await Promise.all(paths.map((path) => selectionFor(projectOf(FILES), path)));
  expect(testCommand(selections).command).toBe(command);
});

test('where no runner is known, nothing is said', async () => {
  expect(await selectionFor(projectOf({ Gemfile: '' }), 'app.rb')).toBeUndefined();
});

test('any name stays one word of text in a shell', () => {
  const names = fc.sample(fc.string({ minLength: 1, unit: fc.constantFrom(...'ab \'"`$()\\;&|<>*!#~é') }), {
    seed: 1,
    numRuns: 200,
  });
  const { stdout } = spawnSync('bash', ['-c', `printf '%s\\n' ${names.map(quoted).join(' ')}`], { encoding: 'utf8' });
  expect(stdout).toBe(`${names.join('\n')}\n`);
});

test.for([
  ['/app', '/app/src/a.ts', 'src/a.ts'],
  ['C:\\app', 'C:\\app\\src\\a.ts', 'src/a.ts'],
  ['/app', '/app-old/a.ts', undefined],
  ['/app', '/app/../a.ts', undefined],
])('in %s, %s is %s', ([root, path, inside]) => {
  expect(pathInProject(root, path)).toBe(inside);
});

test.for([
  [{ 'package.json': '{"devDependencies": {"mocha": "11"}}', 'tool.py': '' }, 'a.js', 'npx mocha'],
  [{ 'package.json': '{"scripts": {"test": "node --import tsx --test"}}' }, 'a.ts', 'npm test'],
  [{ 'package.json': '{"scripts": {"test": "ava"}}' }, 'a.js', 'npm test'],
  [{ 'package.json': '{}', 'tool.py': '' }, 'a.js', undefined],
  [{ 'pyproject.toml': '', 'uv.lock': '' }, 'test_a.py', 'uv run pytest ./test_a.py'],
  [{ 'pyproject.toml': '', Makefile: 'test:\r\n\tpython -m pytest -q' }, 'a.py', 'python -m pytest'],
])('in %j, %s is checked by %s', async ([files, path, command]) => {
  const selection = await selectionFor(projectOf(files), path);
  expect(selection && testCommand([selection]).command).toBe(command);
});
