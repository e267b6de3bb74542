import { type Cuts, cutsIn } from '../lists/shorten';
import { type Catalog, findModel } from '../pricing/models';
import type { Rating } from '../rater/rating';
import type { Settings } from '../settings/schema';
import { remembered } from '../text/remembered';
import { type File, readTranscript, type Source } from './files';
import { sessionsOf, type Wanted } from './sessions';
import { stayed } from './simulation';
import type { Transcript } from './transcript';

// Reads the transcripts into sessions, and plays each as it was.

export type ReplayInput = {
  source: Source;
  files: readonly File[];
  catalog: Catalog;
  wanted?: Wanted;
  ratings?: ReadonlyMap<string, Rating>;
  /** The user's own, so that nothing is advised that they have done. */
  settings?: Settings;
  /** Called with the share that is done. Whatever it returns is awaited, which lets a host draw. */
  onProgress(share: number): unknown;
};

/** Reading takes about this share of the time. */
export const READING_SHARE = 0.3;

export const added = (amounts: readonly number[]) => amounts.reduce((sum, each) => sum + each, 0);

async function readAll({ source, files, onProgress }: ReplayInput) {
  const allBytes = added(files.map(({ size }) => size));
  const transcripts: Transcript[] = [];
  let done = 0;
  const onBytes = (bytes: number) => {
    done += bytes;
    return onProgress(READING_SHARE * Math.min(1, done / allBytes));
  };
  // The sessions of a project mostly begin with the same lists, and come one after another.
  const last = new Map<boolean, { list: string; cuts: Cuts }>();
  function cutsOf(list: string, isOfAgents: boolean) {
    const known = last.get(isOfAgents);
    const cuts = known?.list === list ? known.cuts : cutsIn(list, isOfAgents);
    last.set(isOfAgents, { list, cuts });
    return cuts;
  }
  for (const file of files) transcripts.push(await readTranscript(source, file, onBytes, cutsOf));
  return transcripts;
}

export async function readPast(input: ReplayInput) {
  const { catalog, wanted = {}, ratings } = input;
  const [find, transcripts] = [remembered((name) => findModel(catalog, name)), await readAll(input)];
  const { sessions, subagents } = sessionsOf(transcripts, find, wanted);
  const staying = sessions.map((session) => stayed(session));
  return {
    catalog,
    ratings,
    find,
    sessions,
    subagents,
    staying,
    stayUsd: staying.map(({ usd }) => usd),
    firstMs: sessions[0]?.turns[0]?.requests[0].atMs ?? 0,
    skippedLines: added(transcripts.map(({ skippedLines }) => skippedLines)),
    unreadFiles: transcripts.filter(({ isUnread }) => isUnread).length,
  };
}

export type Past = Awaited<ReturnType<typeof readPast>>;
export type Staying = Pick<Past, 'sessions' | 'stayUsd'>;
