import type { ToolCallInput, ToolCallResult } from 'claude-code';
import { EDIT_TOOLS } from '../effort/outcome';
import { type App, attempt, updateConversation, updateLoop } from '../session/app';
import type { Files } from '../session/host';
import { loopIdOf } from '../session/loop';
import { MAIN } from '../session/state';
import { countNote, hasPlaybooks } from './overhead';
import { type Project, selectionFor, testCommand } from './scope';

const projectAt = (files: Files, root: string): Project => ({
  list: async (folder) => (await files.list(`${root}/${folder}`).catch(() => [])).map(({ name }) => name),
  read: (path) => files.read(`${root}/${path}`).catch(() => ''),
});

/** Nothing for a file outside the project. */
export function pathInProject(root: string, path: string) {
  const [base, file] = [root, path].map((each) => (/^[a-z]:/i.test(root) ? each.replaceAll('\\', '/') : each)) as [
    string,
    string,
  ];
  const isAbsolute = /^(?:[a-z]:)?\//i.test(file);
  const rest = isAbsolute ? file.startsWith(`${base}/`) && file.slice(base.length + 1) : file.replace(/^\.\//, '');
  return rest && !rest.split('/').includes('..') ? rest : undefined;
}

function noteOf({ command, isAll }: ReturnType<typeof testCommand>) {
  const what = isAll
    ? 'these edits may affect any test, so check them with the whole suite'
    : 'this runs only the tests that your edits touch. Use it while you work, and run the whole suite once at the end, or if it finds no test';
  return `rightsize: ${what}. From the project's root:\n${command}`;
}

async function noteAfter(app: App, id: string, edited: string) {
  const root = await app.host.projectRoot();
  const path = pathInProject(root, edited);
  const selection = path && (await selectionFor(projectAt(app.host.files, root), path));
  if (!path || !selection) return undefined;
  updateLoop(app, id, ({ selections }) => ({ selections: { ...selections, [`./${path}`]: selection } }));

  const loop = app.session.loops[id];
  const tests = testCommand(Object.values(loop?.selections ?? {}));
  if (tests.command === (id === MAIN ? app.session.conversation.testCommand : loop?.testCommand)) return undefined;
  if (id === MAIN) updateConversation(app, { testCommand: tests.command });
  else updateLoop(app, id, () => ({ testCommand: tests.command }));
  return countNote(app, id, noteOf(tests));
}

/** After an edit in checkable work, tells Claude how to run the tests that it touches, if that has changed. */
export async function withScopedTests(app: App, e: ToolCallInput, result: ToolCallResult): Promise<ToolCallResult> {
  const id = loopIdOf(e);
  const isCheckable = app.session.loops[id]?.record.rated?.rating.checkable;
  const hasLanded = EDIT_TOOLS.test(e.tool) && result.deny === undefined && !result.isError;
  if (!hasLanded || !isCheckable || !hasPlaybooks(app) || !('file_path' in e)) return result;
  const note = await attempt(app, () => noteAfter(app, id, String(e.file_path)));
  return note ? { ...result, context: [...(result.context ?? []), note] } : result;
}
