import * as z from 'zod/mini';
import type { Files, Host } from '../host/host';
import { keyOf } from '../text/shapes';

/** Read-only access to the project, by paths from its root. A missing folder or file reads as empty. */
const projectAt = (files: Files, root: string) => ({
  list: async (folder: string) => (await files.list(`${root}/${folder}`).catch(() => [])).map(({ name }) => name),
  read: (path: string) => files.read(`${root}/${path}`).catch(() => ''),
});
type Project = ReturnType<typeof projectAt>;

const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte)$/i;

/** The files that each runner tests, and its commands for all tests and for some. */
const RUNNERS = {
  vitest: { code: SCRIPT, all: 'npx vitest run', some: 'npx vitest related --run' },
  jest: { code: SCRIPT, all: 'npx jest', some: 'npx jest --findRelatedTests' },
  mocha: { code: SCRIPT, all: 'npx mocha', some: 'npx mocha' },
  node: { code: SCRIPT, all: 'node --test', some: 'node --test' },
  /** A test script that starts none of the runners above. */
  npm: { code: SCRIPT, all: 'npm test', some: 'npm test' },
  pytest: { code: /\.py$/, all: 'pytest', some: 'pytest' },
  go: { code: /\.go$/, all: 'go test ./...', some: 'go test' },
  cargo: { code: /\.rs$/, all: 'cargo test', some: 'cargo test' },
};
type Runner = keyof typeof RUNNERS;

/** A runner, the folder that it is run in, and what selects one file's tests there. With no `args`, all of them. */
export const selectionSchema = z.object({
  runner: keyOf(RUNNERS),
  folder: z.string(),
  args: z.optional(z.array(z.string())),
  /** The project's own way to start the runner, or to run all of its tests. */
  form: z.optional(z.string()),
});
export type Selection = z.infer<typeof selectionSchema>;

/** Code that every test depends on. Lockfiles and other configuration are not code, so they select nothing anyway. */
const SHARED_CODE =
  /^(?:.*\.(?:config|setup|workspace)\.\w+|setup(?:Tests)?\.\w+|conftest\.py|__init__\.py|build\.rs)$/i;
const PYTHON_ROOTS = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'setup.py', 'requirements.txt'];
const INSTRUCTION_FILES = ['CLAUDE.md', 'AGENTS.md', 'Makefile', 'justfile', 'README.md'];
const TEST_SCRIPT = /"test"\s*:\s*"(?!echo )/;
const MAX_ARGS = 20;

const join = (...parts: string[]) => parts.filter(Boolean).join('/');
const folderOf = (path: string) => path.split('/').slice(0, -1).join('/');
const nameOf = (path: string) => path.split('/').at(-1) ?? '';

async function runnersIn(project: Project, folder: string): Promise<Runner[]> {
  const names = await project.list(folder);
  const manifest = names.includes('package.json') ? await project.read(join(folder, 'package.json')) : '';
  const has = {
    vitest: /"vitest[" ]/.test(manifest),
    jest: /"jest[" ]/.test(manifest),
    mocha: /"mocha[" ]/.test(manifest),
    node: /"node [^"]*--test\b/.test(manifest),
    npm: TEST_SCRIPT.test(manifest),
    pytest: names.some((name) => PYTHON_ROOTS.includes(name) || (folder === '' && name.endsWith('.py'))),
    go: names.includes('go.mod'),
    cargo: names.includes('Cargo.toml'),
  };
  return (Object.keys(has) as Runner[]).filter((runner) => has[runner]);
}

async function pythonTests(project: Project, root: string, path: string) {
  const name = nameOf(path);
  if (/^test_|_test\.py$/.test(name)) return [path];
  const folder = folderOf(path);
  const inPackage = folder.replace(/^src\/?/, '');
  const mirrors = ['', inPackage, inPackage.split('/').slice(1).join('/')];
  const folders = new Set([
    folder,
    join(folder, 'tests'),
    ...['tests', 'test', 'tests/unit'].flatMap((top) => mirrors.map((rest) => join(top, rest))),
  ]);
  const wanted = [`test_${name}`, name.replace(/\.py$/, '_test.py')];
  const found = [...folders].map(async (each) =>
    (await project.list(join(root, each))).filter((file) => wanted.includes(file)).map((file) => join(each, file)),
  );
  return (await Promise.all(found)).flat();
}

async function rustTests(project: Project, root: string, path: string) {
  const target = /^tests\/([\w-]+)\.rs$/.exec(path)?.[1];
  if (target) return [`--test=${target}`];
  const module = /^src\/(?!lib\.rs|main\.rs|bin\/)([\w/]+?)(?:\/mod)?\.rs$/.exec(path)?.[1];
  return module && (await project.read(join(root, path))).includes('#[cfg(test)]')
    ? [`${module.replaceAll('/', '::')}::`]
    : [];
}

/** `path` is from `root`. A leading `./` keeps a name that starts with a dash from being an option. */
async function argsFor(project: Project, runner: Runner, root: string, path: string) {
  if (runner === 'pytest') return (await pythonTests(project, root, path)).map((test) => `./${test}`);
  // These runners cannot tell which tests import a file, and the test script may pass options that they need.
  if (runner === 'npm' || runner === 'mocha' || runner === 'node') return [];
  if (runner === 'cargo') return rustTests(project, root, path);
  if (runner !== 'go') return [`./${path}`];
  const hasTests = (await project.list(join(root, folderOf(path)))).some((name) => name.endsWith('_test.go'));
  return hasTests ? [`./${folderOf(path)}`] : [];
}

/** The words that start pytest in a command or a file, such as `uv run pytest`. A bare `pytest` does not count. */
export const pytestFormIn = (text: string) =>
  /(?<![\w/.-])(?:(?:uv|poetry|pdm|pipenv) run (?:python -m )?|(?:\.?venv\/bin\/)?python3? -m |\.?venv\/bin\/)pytest\b/.exec(
    text,
  )?.[0];

async function formOf(project: Project, runner: Runner, folder: string) {
  if (runner === 'mocha' || runner === 'node')
    return TEST_SCRIPT.test(await project.read(join(folder, 'package.json'))) ? RUNNERS.npm.all : undefined;
  if (runner !== 'pytest') return undefined;
  const names = await project.list(folder);
  const texts = await Promise.all(
    INSTRUCTION_FILES.filter((name) => names.includes(name)).map((name) => project.read(join(folder, name))),
  );
  const tool = ['uv', 'poetry'].find((name) => names.includes(`${name}.lock`));
  return pytestFormIn(texts.join('\n')) ?? (tool && `${tool} run pytest`);
}

/** The tests that an edit of the file touches, or undefined if no runner is known. */
export async function selectionFor(project: Project, path: string): Promise<Selection | undefined> {
  let nearest: Selection | undefined;
  for (let folder = folderOf(path); ; folder = folderOf(folder)) {
    // No quoting makes a line break safe in a note, so such a folder is never named.
    const runners = /\p{Cc}/u.test(folder) ? [] : await runnersIn(project, folder);
    const runner = runners.find((each) => RUNNERS[each].code.test(path));
    if (runner) {
      const isScopable = !SHARED_CODE.test(nameOf(path)) && !/[\p{Cc}[\]:]/u.test(path);
      const args = isScopable ? await argsFor(project, runner, folder, path.slice(folder ? folder.length + 1 : 0)) : [];
      return { runner, folder, args: args.length > 0 ? args : undefined, form: await formOf(project, runner, folder) };
    }
    // Another language's tests say nothing of a script.
    const [any] = SCRIPT.test(path) ? [] : runners;
    nearest ??= any && { runner: any, folder, form: await formOf(project, any, folder) };
    if (folder === '') return nearest;
  }
}

/** A file's path from the project's root, or undefined if it lies outside the project. */
export function pathInProject(root: string, path: string) {
  const withSlashes = (text: string) => (/^[a-z]:/i.test(root) ? text.replaceAll('\\', '/') : text);
  const [base, file] = [withSlashes(root), withSlashes(path)];
  const isAbsolute = /^(?:[a-z]:)?\//i.test(file);
  const rest = isAbsolute ? file.startsWith(`${base}/`) && file.slice(base.length + 1) : file.replace(/^\.\//, '');
  return rest && !rest.split('/').includes('..') ? rest : undefined;
}

/** The tests that an edit touches, with the file's path in the project. */
export async function testsFor(host: Pick<Host, 'files' | 'projectRoot'>, edited: string) {
  const root = await host.projectRoot();
  const path = pathInProject(root, edited);
  const selection = path && (await selectionFor(projectAt(host.files, root), path));
  return path && selection ? { path, selection } : undefined;
}

export const quoted = (word: string) =>
  /^[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** The command for the selections of one runner in one folder, started in the way that the latest of them names. */
function commandFor({ runner, folder, form }: Selection, group: readonly Selection[]) {
  const args = [...new Set(group.flatMap((each) => each.args ?? []))].sort();
  // cargo takes either test targets or filters on names, the latter after its own options.
  const targets = args.filter((arg) => arg.startsWith('--'));
  const isMixed = targets.length > 0 && targets.length < args.length;
  const isAll = isMixed || args.length > MAX_ARGS || group.some((each) => !each.args);
  const separator = runner === 'cargo' && targets.length === 0 ? ['--'] : [];
  const command = isAll
    ? (form ?? RUNNERS[runner].all)
    : [form ?? RUNNERS[runner].some, ...separator, ...args.map(quoted)].join(' ');
  return { isAll, command: folder ? `(cd ${quoted(`./${folder}`)} && ${command})` : command };
}

/** One shell command, from the project's root, for all the selections. */
export function testCommand(selections: readonly Selection[]) {
  const placeOf = ({ runner, folder }: Selection) => `${runner} ${folder}`;
  const groupAt = (place: string) => selections.filter((each) => placeOf(each) === place);
  const latestByPlace = new Map(selections.map((each) => [placeOf(each), each]));
  const commands = [...latestByPlace].map(([place, latest]) => commandFor(latest, groupAt(place)));
  return { command: commands.map(({ command }) => command).join(' && '), isAll: commands.every(({ isAll }) => isAll) };
}
