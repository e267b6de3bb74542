import * as z from 'zod/mini';
import { cutsIn } from '../lists/shorten';
import { KINDS, type Rating, ratingSchema } from '../rater/rating';
import { parseJson, word } from '../text/shapes';
import { type Decode, lineReader } from './lines';
import { transcriptReader } from './transcript';

export type File = { path: string; project: string; size: number; mtimeMs: number };

/** `realPath` is absent for a link that leads nowhere, or round in a circle. */
type Found = { kind: string; size: number; mtimeMs: number; realPath?: string };

/** Read-only access to the transcripts, by Node or by the mod's host. */
export type Source = {
  /** A link is followed, and what cannot be looked at is left out or rejects. */
  stat(path: string): Promise<Found | undefined>;
  list(folder: string): Promise<(Omit<Found, 'realPath'> & { name: string; isLink: boolean })[]>;
  chunks(path: string, size: number): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  decode: Decode;
};

type Homes = { configDir?: string; homeDir?: string; configHome?: string };

/** Where transcripts may be. Unless a folder has been named, some versions of Claude Code kept them under `~/.config`. */
export function projectFolders({ configDir, homeDir, configHome }: Homes) {
  const folders = configDir ? [configDir] : [`${homeDir}/.claude`, `${configHome || `${homeDir}/.config`}/claude`];
  return folders.map((folder) => `${folder}/projects`);
}

export const noTranscripts = ([first, ...others]: readonly string[]) =>
  `There are no transcripts: the folder ${first} does not exist${others.map((other) => `, nor does ${other}`).join('')}.`;

/** Finds each transcript under the folders once, however many links lead to it. Undefined if no folder exists. */
export async function findTranscripts(source: Source, folders: readonly string[]) {
  const seen = new Set<string>();
  const found = { files: [] as File[], unreadFolders: 0 };
  const stat = (path: string) => source.stat(path).catch(() => undefined);
  /** Links are followed last, so that a file is listed under its own project's name. */
  const links: { path: string; project?: string }[] = folders.map((path) => ({ path }));

  async function visit(path: string, project: string | undefined, { kind, size, mtimeMs, realPath }: Found) {
    if (!realPath || seen.has(realPath)) return;
    if (kind === 'dir' || /\.jsonl$/i.test(path)) seen.add(realPath);
    if (kind === 'file' && seen.has(realPath)) found.files.push({ path, project: project ?? '', size, mtimeMs });
    if (kind !== 'dir') return;
    const entries = await source.list(path).catch(() => {
      found.unreadFolders += 1;
      return [];
    });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const inner = { path: `${path}/${entry.name}`, project: project ?? entry.name };
      const separator = realPath.includes('/') ? '/' : '\\';
      if (entry.isLink) links.push(inner);
      else await visit(inner.path, inner.project, { ...entry, realPath: realPath + separator + entry.name });
    }
  }

  for (const { path, project } of links) {
    const target = await stat(path);
    if (target) await visit(path, project, target);
  }
  return seen.size > 0 ? found : undefined;
}

/** Claude Code names a project's folder by its path, with dashes for punctuation. `name` is that path, or its end. */
export function isOfProject({ project }: File, name: string) {
  const dashed = (text: string) => `-${text}`.replace(/[^a-z\d]+/gi, '-').replace(/-$/, '');
  const wanted = dashed(name).toLowerCase();
  return wanted !== '' && dashed(project).toLowerCase().endsWith(wanted);
}

/** `onBytes` is awaited after each chunk, which lets a host draw. */
export async function readTranscript(
  source: Source,
  { path, project, size }: File,
  onBytes?: (bytes: number) => unknown,
  cutsOf = cutsIn,
) {
  const reader = transcriptReader(path, project, cutsOf);
  const lines = lineReader(reader, source.decode);
  try {
    for await (const chunk of source.chunks(path, size)) {
      lines.feed(chunk);
      if (onBytes) await onBytes(chunk.length);
    }
    lines.end();
  } catch {
    reader.transcript.isUnread = true;
  }
  return reader.transcript;
}

const labelSchema = z.object({ uuid: z.string(), rating: z.extend(ratingSchema, { kind: word(KINDS) }) });

/** A ratings file has a line for each prompt: the `uuid` of its row, and its `rating`. */
export function parseLabels(text: string) {
  const ratings = new Map<string, Rating>();
  let skippedLines = 0;
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const label = labelSchema.safeParse(parseJson(line)).data;
    if (label) ratings.set(label.uuid.toLowerCase(), label.rating);
    else skippedLines += 1;
  }
  return { ratings, skippedLines };
}
