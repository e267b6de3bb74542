import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import * as z from 'zod/mini';
import type { Files, Host } from '../host/host';
import { installPathOf } from '../host/plugins';

const FRONT_MATTER = /^\s*---[ \t]*\r?\n([\s\S]*?)\r?\n---[ \t]*(?:\r?\n|$)/;
const MAX_DEPTH = 4;
const MAX_FILES = 300;

const fieldsSchema = z.record(z.string(), z.unknown());

/** `isFree` where it leaves the model and the effort open, and brings in no skill, whose words nobody would rate. */
type Definition = { name?: string; body: string; isFree: boolean };

/** Nothing for a file with no front matter, which defines no agent. One that is no valid YAML could say anything. */
export function readDefinition(text: string): Definition | undefined {
  const [whole, matter] = FRONT_MATTER.exec(text) ?? [];
  if (!whole || matter === undefined) return undefined;
  const body = text.slice(whole.length).trim();
  try {
    const read = fieldsSchema.parse(load(matter, { schema: FAILSAFE_SCHEMA }));
    const isSet = ([key, value]: [string, unknown]) =>
      /^(?:model|effort|skills)$/i.test(key) && value !== null && !/^(?:inherit)?$/i.test(String(value).trim());
    return {
      name: typeof read.name === 'string' ? read.name : undefined,
      body,
      isFree: !Object.entries(read).some(isSet),
    };
  } catch {
    return { name: /^name:\s*["']?([^\s"']+)/m.exec(matter)?.[1], body, isFree: false };
  }
}

async function filesUnder(files: Files, folder: string, depth = MAX_DEPTH): Promise<string[]> {
  const entries = depth > 0 ? await files.list(folder).catch(() => []) : [];
  const found = entries.map(({ name }) =>
    /\.md$/i.test(name) ? [`${folder}/${name}`] : filesUnder(files, `${folder}/${name}`, depth - 1),
  );
  return (await Promise.all(found)).flat();
}

type Calls = Pick<Host, 'files' | 'projectRoot'>;

async function folderOf(host: Calls, configDir: string, provider: string) {
  if (provider === 'project') return `${await host.projectRoot()}/.claude`;
  return provider === 'user' ? configDir : installPathOf(host.files, configDir, provider).catch(() => undefined);
}

/** The instructions of an agent of the user's or a plugin's, if its definition can be read and leaves it free to be moved. */
export async function freeAgentsBody(host: Calls, configDir: string, provider: string, type: string) {
  const folder = await folderOf(host, configDir, provider);
  const paths = folder ? await filesUnder(host.files, `${folder}/agents`) : [];
  if (paths.length > MAX_FILES) return undefined;
  // A plugin's agent goes by `plugin:name`, and by its file's name where it gives none.
  const wanted = type.split(':').at(-1);
  const read = paths.map(async (path) => {
    const definition = readDefinition(await host.files.read(path).catch(() => ''));
    return definition && (definition.name ?? /([^/]+)\.md$/i.exec(path)?.[1]) === wanted ? [definition] : [];
  });
  const [only, ...others] = (await Promise.all(read)).flat();
  return only?.isFree && others.length === 0 ? only.body : undefined;
}
