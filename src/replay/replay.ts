import { COMPACT } from '../conversation/compacts';
import { isWeaker, parseModelId } from '../pricing/model-id';
import { type Catalog, findModel, type Target } from '../pricing/models';
import { priceRequest } from '../pricing/spend';
import { addTokens, bucketsOf, NO_TOKENS, type Tokens, type Ttl, total, usdOf, writtenTokens } from '../pricing/tokens';
import { type Rating, TRIVIAL } from '../rater/rating';
import { lineReader } from './lines';
import { POLICIES, type Policy, playerFor } from './policies';
import type { Scenario } from './session';
import { type Simulation, simulationOf } from './simulation';
import { type Request, type Tally, type Transcript, type Turn, transcriptReader } from './transcript';

/** Read-only access to the transcripts, by Node or by the mod's host. */
export type Source = {
  list(folder: string): Promise<{ name: string; kind: string; size: number; mtimeMs: number }[]>;
  chunks(path: string, size: number): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
};

type ReplayInput = {
  source: Source;
  projectsDir: string;
  catalog: Catalog;
  home: Target;
  ttl: Ttl;
  ratings?: ReadonlyMap<string, Rating>;
  /** Called with the share that is done. Whatever it returns is awaited, which lets a host draw. */
  onProgress(share: number): unknown;
};

/** The kindest reading of a prompt that nobody rated. */
const ROUTINE: Rating = { ...TRIVIAL, kind: 'feature', risk: 1, depth: 1, steps: 8, checkable: true };
/** Reading takes about this share of the time. */
const READING_SHARE = 0.8;
const DEAR_SESSION = { minUsd: 1, ratio: 1.05 };

type File = { path: string; size: number; mtimeMs: number };

async function filesIn(source: Source, folder: string): Promise<File[]> {
  const nested = (await source.list(folder)).map(({ name, kind, size, mtimeMs }) => {
    if (kind === 'dir') return filesIn(source, `${folder}/${name}`);
    return kind === 'file' && /\.jsonl$/i.test(name) ? [{ path: `${folder}/${name}`, size, mtimeMs }] : [];
  });
  return (await Promise.all(nested)).flat();
}

async function readAll({ source, projectsDir, onProgress }: ReplayInput) {
  // Oldest first, so that a request belongs to the session that made it and not to one that resumed it.
  const files = (await filesIn(source, projectsDir)).sort(
    (a, b) => a.mtimeMs - b.mtimeMs || (a.path < b.path ? -1 : 1),
  );
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const tally: Tally = { requests: new Map(), skippedLines: 0 };
  const transcripts: Transcript[] = [];
  let [bytesRead, unreadFiles] = [0, 0];
  for (const { path, size } of files) {
    const reader = transcriptReader(tally, path.slice(projectsDir.length).includes('/subagents/'));
    const lines = lineReader(reader);
    try {
      for await (const chunk of source.chunks(path, size)) {
        lines.feed(chunk);
        bytesRead += chunk.length;
        await onProgress((READING_SHARE * bytesRead) / bytes);
      }
      lines.end();
    } catch {
      unreadFiles += 1;
    }
    transcripts.push(reader.transcript);
  }
  return { transcripts, tally, unreadFiles };
}

/** Prices recorded requests at their own models' prices. */
function recordedPricer(catalog: Catalog) {
  const models = new Map<string, ReturnType<typeof findModel>>();
  const fastFactor = (name: string) => (models.get(name)?.key === 'opus-4.6' ? 6 : 2);
  return ({ model, tokens, isFast }: Request) => {
    if (!models.has(model)) models.set(model, findModel(catalog, model));
    const { usd, priceSource } = priceRequest(models.get(model), { purpose: 'step', model, tokens });
    return {
      usd: isFast ? bucketsOf((bucket) => usd[bucket] * fastFactor(model)) : usd,
      isListed: priceSource === 'listed',
    };
  };
}

/** What past sessions cost, and what each policy would have made of them. */
export async function replay(input: ReplayInput) {
  const { catalog, home, ttl, ratings, onProgress } = input;
  const { transcripts, tally, unreadFiles } = await readAll(input);
  const priced = recordedPricer(catalog);
  const recorded = { tokens: NO_TOKENS, usd: NO_TOKENS as Tokens, unlisted: 0 };
  for (const request of tally.requests.values()) {
    const { usd, isListed } = priced(request);
    recorded.tokens = addTokens(recorded.tokens, request.tokens);
    recorded.usd = addTokens(recorded.usd, usd);
    recorded.unlisted += Number(!isListed);
  }
  // A subagent that ran on a strong model is taken to have inherited it. No policy changes a subagent.
  const helperUsd = (request: Request) =>
    isWeaker(parseModelId(request.model)?.family ?? 'opus', 'opus')
      ? total(priced(request).usd)
      : usdOf(home.model, request.tokens);
  const helpersUsd = transcripts
    .flatMap(({ helperRequests }) => helperRequests)
    .reduce((sum, request) => sum + helperUsd(request), 0);

  const startOf = ({ turns }: Transcript) => turns[0]?.requests[0].atMs ?? 0;
  const sessions = transcripts.filter(({ turns }) => turns.length > 0).sort((a, b) => startOf(a) - startOf(b));
  const labelOf = ({ uuid = '' }: Turn) => ratings?.get(uuid.toLowerCase());
  const prompts = sessions.flatMap(({ turns }) => turns.filter(({ prompt }) => prompt));
  const unjudged = prompts.filter((turn) => !turn.prompt?.local && !labelOf(turn)).length;

  const play = async (policy: Policy, ratingOf: Scenario['ratingOf']) => {
    const player = playerFor(policy, { catalog, home, ttl, ratingOf });
    const bills = [];
    for (const [at, { turns }] of sessions.entries()) {
      const prefixTokens = Math.min(COMPACT.prefixTokens, turns[0]?.requests[0].tokens.read ?? 0);
      const simulation = simulationOf(home, ttl, prefixTokens);
      await player(simulation, turns);
      bills.push(simulation);
      await onProgress(
        READING_SHARE + ((1 - READING_SHARE) * (POLICIES.indexOf(policy) + at / sessions.length)) / POLICIES.length,
      );
    }
    return bills;
  };
  const billOf = (bills: readonly Simulation[]) => bills.reduce((sum, { usd }) => sum + usd, helpersUsd);
  const known = (turn: Turn) =>
    labelOf(turn) ?? (turn.prompt?.local?.kind === 'chore' ? turn.prompt.local.rating : undefined);
  const hoped = (turn: Turn) => known(turn) ?? (turn.prompt?.local?.kind === 'demanding' ? undefined : ROUTINE);

  const staying = await play('stay', known);
  const policies = {} as Record<Policy, { usd: number; ifRoutineUsd?: number; dearerSessions: number }>;
  for (const policy of POLICIES) {
    const bills = policy === 'stay' ? staying : await play(policy, known);
    const isDearer = ({ usd }: Simulation, at: number) => {
      const stayUsd = staying[at]?.usd ?? 0;
      return stayUsd > DEAR_SESSION.minUsd && usd > DEAR_SESSION.ratio * stayUsd;
    };
    const ifRoutineUsd = unjudged > 0 && policy !== 'stay' ? billOf(await play(policy, hoped)) : undefined;
    policies[policy] = { usd: billOf(bills), ifRoutineUsd, dearerSessions: bills.filter(isDearer).length };
  }

  const { input: inputTokens, output, read } = recorded.tokens;
  return {
    sessions: sessions.length,
    requests: tally.requests.size,
    tokens: { input: inputTokens, output, cacheWrite: writtenTokens(recorded.tokens), cacheRead: read },
    recordedUsd: total(recorded.usd),
    recordedByBucket: recorded.usd,
    stayByBucket: staying.map(({ byBucket }) => byBucket).reduce(addTokens, NO_TOKENS),
    stayColdUsd: staying.reduce((sum, { coldUsd }) => sum + coldUsd, 0),
    prompts: { all: prompts.length, local: prompts.filter(({ prompt }) => prompt?.local).length, unjudged },
    home: { model: home.model.key, effort: home.effort, cache: ttl },
    policies,
    unlistedRequests: recorded.unlisted,
    skippedLines: tally.skippedLines,
    unreadFiles,
  };
}

export type Replay = Awaited<ReturnType<typeof replay>>;
