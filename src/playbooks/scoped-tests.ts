import type { Files, Host } from '../host/host';
import { type Project, selectionFor, type testCommand } from './scope';

const projectAt = (files: Files, root: string): Project => ({
  list: async (folder) => (await files.list(`${root}/${folder}`).catch(() => [])).map(({ name }) => name),
  read: (path) => files.read(`${root}/${path}`).catch(() => ''),
});

/** A file's path from the project's root, or undefined if it lies outside the project. */
export function pathInProject(root: string, path: string) {
  const withSlashes = (text: string) => (/^[a-z]:/i.test(root) ? text.replaceAll('\\', '/') : text);
  const [base, file] = [withSlashes(root), withSlashes(path)];
  const isAbsolute = /^(?:[a-z]:)?\//i.test(file);
  const rest = isAbsolute ? file.startsWith(`${base}/`) && file.slice(base.length + 1) : file.replace(/^\.\//, '');
  return rest && !rest.split('/').includes('..') ? rest : undefined;
}

export function testNote({ command, isAll }: ReturnType<typeof testCommand>) {
  const what = isAll
    ? 'these edits may affect any test, so check them with the whole suite'
    : 'this runs only the tests that your edits touch. Use it while you work, and run the whole suite once at the end, or if it finds no test';
  return `rightsize: ${what}. From the project's root:\n${command}`;
}

/** The tests that an edit touches, with the file's path in the project. */
export async function testsFor(host: Pick<Host, 'files' | 'projectRoot'>, edited: string) {
  const root = await host.projectRoot();
  const path = pathInProject(root, edited);
  const selection = path && (await selectionFor(projectAt(host.files, root), path));
  return path && selection ? { path, selection } : undefined;
}
