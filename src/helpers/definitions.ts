import { installPathsOf } from '../host/environment';
import type { Files, Host } from '../host/host';

const FRONT_MATTER = /^\s*---[ \t]*\r?\n([\s\S]*?)\r?\n---[ \t]*(?:\r?\n|$)/;
const MAX_DEPTH = 4;
const MAX_FILES = 300;

/** What an agent's file says. `hasSkills` matters because a skill's words would not be rated. */
type Definition = { body: string; namesModel: boolean; namesEffort: boolean; hasSkills: boolean; lacksShell: boolean };

/** A value without its quotes and its comment. */
const bare = (value: string) => value.replace(/\s#.*|["']/g, '').trim();

/**
 * Claude Code takes front matter that no YAML parser does, as with a colon in the description. So a key counts wherever
 * one could stand, with the rest of its line and any lines that belong to it.
 */
function valuesOf(matter: string, key: string) {
  const field = new RegExp(String.raw`(?:^|[{,])[ \t]*["']?${key}["']?[ \t]*:(.*(?:[\r\n]+[ \t-].*)*)`, 'gim');
  return [...matter.matchAll(field)].map(([, value = '']) => bare(value));
}

/** Gives undefined for a file with no front matter, which defines no agent. */
export function readDefinition(text: string): (Definition & { name?: string }) | undefined {
  const [whole, matter] = FRONT_MATTER.exec(text) ?? [];
  if (!whole || matter === undefined) return undefined;
  const lists = (key: string, tool: RegExp) => valuesOf(matter, key).some((value) => tool.test(value));
  const sets = (key: string) => valuesOf(matter, key).some((value) => !/^(?:inherit|\[\])?$/i.test(value));
  const name = /^["']?name["']?[ \t]*:(.*)/m.exec(matter)?.[1];
  return {
    name: name && bare(name),
    body: text.slice(whole.length).trim(),
    namesModel: sets('model'),
    namesEffort: sets('effort'),
    hasSkills: sets('skills'),
    lacksShell: (sets('tools') && !lists('tools', /\bBash\b|\*/)) || lists('disallowedTools', /\bBash\b/),
  };
}

async function filesUnder(files: Files, folder: string, depth = MAX_DEPTH): Promise<string[]> {
  const entries = depth > 0 ? await files.list(folder).catch(() => []) : [];
  const found = entries.map(({ name }) =>
    /\.md$/i.test(name) ? [`${folder}/${name}`] : filesUnder(files, `${folder}/${name}`, depth - 1),
  );
  return (await Promise.all(found)).flat();
}

type Calls = Pick<Host, 'files' | 'projectRoot'>;

async function foldersOf(host: Calls, configDir: string, provider: string) {
  if (provider === 'user') return [configDir];
  if (provider !== 'project') return installPathsOf(host.files, configDir, provider).catch(() => []);
  // Claude Code looks in the folders above the one that it was started in too.
  const parts = (await host.projectRoot()).split(/[\\/]/);
  return parts.map((_, at) => `${parts.slice(0, at + 1).join('/')}/.claude`).filter((folder) => folder !== configDir);
}

/**
 * Finds the definition of a user's or a plugin's agent. A mod is not told which file is in use, so several files with
 * the same name are combined.
 */
export async function findDefinition(host: Calls, configDir: string, providers: readonly string[], type: string) {
  const folders = (await Promise.all(providers.map((provider) => foldersOf(host, configDir, provider)))).flat();
  const paths = (await Promise.all(folders.map((folder) => filesUnder(host.files, `${folder}/agents`)))).flat();
  if (paths.length > MAX_FILES) return undefined;
  // A plugin's agent goes by `plugin:name`, and by its file's name where it gives none.
  const wanted = type.split(':').at(-1);
  const read = paths.map(async (path) => {
    const definition = readDefinition(await host.files.read(path).catch(() => ''));
    return definition && (definition.name ?? /([^/]+)\.md$/i.exec(path)?.[1]) === wanted ? [definition] : [];
  });
  const copies = (await Promise.all(read)).flat();
  if (copies.length === 0) return undefined;
  return {
    body: [...new Set(copies.map(({ body }) => body))].join('\n\n'),
    namesModel: copies.some(({ namesModel }) => namesModel),
    namesEffort: copies.some(({ namesEffort }) => namesEffort),
    hasSkills: copies.some(({ hasSkills }) => hasSkills),
    lacksShell: copies.some(({ lacksShell }) => lacksShell),
  };
}

/** Whether rightsize may choose the agent's model and effort. */
export const isFree = (definition: Definition | undefined): definition is Definition =>
  definition !== undefined && !definition.namesModel && !definition.namesEffort && !definition.hasSkills;

/** Whether the session runs as an agent, by `--agent` or the setting, that is not known to leave the choice open. */
export async function isSessionAgentFixed(host: Calls, configDir: string, agent: string | undefined) {
  if (!agent) return false;
  const providers = agent.includes(':') ? agent.split(':', 1) : ['project', 'user'];
  return !isFree(await findDefinition(host, configDir, providers, agent));
}
