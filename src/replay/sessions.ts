import { WORDINESS } from '../conversation/estimate';
import { isAmong, USED_WITHIN_MS } from '../lists/shorten';
import type { Effort } from '../pricing/effort';
import { compareVersions, isWeaker } from '../pricing/model-id';
import type { Model } from '../pricing/models';
import { CHARS_PER_TOKEN, type Ttl, usdOf } from '../pricing/tokens';
import { NO_LIMITS, targetAt } from '../settings/limits';
import { outputOf, type RecordedRequest, type RecordedTurn, type Transcript, type Use } from './transcript';

/** What the user has asked to simulate in place of what each session ran with. */
export type Wanted = { model?: Model; effort?: Effort; ttl?: Ttl; sinceMs?: number };

export type Session = ReturnType<typeof sessionOf>;

/** The largest first request of the recorded sessions. A larger one is taken to be a resumed conversation's. */
const MAX_PREFIX_TOKENS = 80_000;

const mainOf = ({ turns }: Transcript) => turns.flatMap(({ requests }) => requests);

/** The ids that stand for more than one reply, as behind a relay. */
function reusedIds(files: readonly Record<'main' | 'helpers', RecordedRequest[]>[]) {
  const reused = new Set<string>();
  type IsOther = (a: RecordedRequest, b: RecordedRequest) => boolean;
  const note = (requests: readonly RecordedRequest[], firsts: Map<string, RecordedRequest>, isOther: IsOther) => {
    for (const request of requests) {
      const first = firsts.get(request.id);
      if (!first) firsts.set(request.id, request);
      else if (isOther(first, request)) reused.add(request.id);
    }
  };
  const ofAll = new Map<string, RecordedRequest>();
  for (const { main, helpers } of files) {
    for (const chat of [main, helpers]) note(chat, new Map(), (a, b) => a.atMs !== b.atMs || a.size !== b.size);
    note(main, ofAll, (a, b) => a.size !== b.size && a.atMs !== b.atMs && !a.isCopy && !b.isCopy);
  }
  return reused;
}

/** The requests whose id another has too. Most have none, and so need no further thought. */
function sharingIds(transcripts: readonly Transcript[]) {
  const firsts = new Map<string, RecordedRequest>();
  const sharing = new Set<RecordedRequest>();
  for (const transcript of transcripts)
    for (const request of mainOf(transcript).concat(transcript.helperRequests)) {
      const first = firsts.get(request.id);
      if (first) sharing.add(first).add(request);
      else firsts.set(request.id, request);
    }
  return sharing;
}

/** A fork, a resume and a side question repeat their parent's requests, and there they are not counted. */
function repeatsIn(transcripts: readonly Transcript[]) {
  const sharing = sharingIds(transcripts);
  const files = transcripts
    .map((transcript) => ({
      openedMs: transcript.openedMs,
      all: mainOf(transcript),
      helpers: transcript.helperRequests.filter((each) => sharing.has(each)),
    }))
    .map((file) => ({ ...file, main: file.all.filter((each) => sharing.has(each)) }));
  const reused = reusedIds(files);
  const identityOf = ({ id, size, atMs }: RecordedRequest) => (reused.has(id) ? `${id} ${size} ${atMs}` : id);
  const copies = new Map<string, number>();
  for (const request of files.flatMap(({ main }) => main))
    copies.set(identityOf(request), (copies.get(identityOf(request)) ?? 0) + 1);

  // Of two files that were opened at the same time, the parent is the first to stop or to go its own way.
  const parents = files
    .map((file) => ({
      ...file,
      ownMs: file.all.find((request) => (copies.get(identityOf(request)) ?? 1) === 1)?.atMs ?? 0,
    }))
    .sort((a, b) => a.openedMs - b.openedMs || a.ownMs - b.ownMs);
  const main = parents.flatMap((file) => file.main);
  const inOrder = [
    main.filter(({ isCopy }) => !isCopy),
    main.filter(({ isCopy }) => isCopy),
    parents.flatMap(({ helpers }) => helpers),
  ];
  const owners = new Map<string, RecordedRequest>();
  for (const request of inOrder.flat()) {
    const owner = owners.get(identityOf(request));
    if (!owner) owners.set(identityOf(request), request);
    else if (owner.size === request.size && request.tokens.output > owner.tokens.output)
      Object.assign(owner, { tokens: request.tokens, chars: request.chars });
  }
  for (const owner of owners.values()) sharing.delete(owner);
  return sharing;
}

function commonest<T>(values: readonly (T | undefined)[]) {
  const counts = new Map<T, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export type Find = (name: string) => Model | undefined;

/** Today's model of the same family, unless this one is as new. A model of no known family is taken for Opus. */
export function todaysModel(find: Find, name: string) {
  const own = find(name);
  const today = find(own?.family ?? 'opus') as Model;
  return own && compareVersions(own.version, today.version) > 0 ? own : today;
}

/** What `shortLists` would have cut from a session that began then, by what its project had used. */
function cutTokensOf({ lists }: Transcript, atMs: number, uses: readonly Use[] = []) {
  if (lists.length === 0) return 0;
  const used = new Set(
    uses.filter((use) => use.atMs < atMs && atMs - use.atMs < USED_WITHIN_MS).map(({ name }) => name),
  );
  const unused = lists.flat().filter(([name]) => !isAmong((each) => used.has(each), name));
  return unused.reduce((chars, [, cut]) => chars + cut, 0) / CHARS_PER_TOKEN;
}

function sessionOf(turns: RecordedTurn[], prefixTokens: number, listTokens: number, find: Find, wanted: Wanted) {
  const requests = turns.flatMap((turn) => turn.requests);
  const name = commonest(requests.map(({ model }) => model)) ?? '';
  const model = wanted.model ?? todaysModel(find, name);
  const recorded = commonest(requests.map(({ model: ran, effort }) => (ran === name ? effort : undefined)));
  const hourTokens = requests.reduce((sum, { tokens }) => sum + tokens.write1h - tokens.write5m, 0);
  const smallest = requests.reduce((least, { size }) => Math.min(least, size), prefixTokens);
  // Rows can be out of order by a moment, and a clock can be put back.
  for (const [at, request] of requests.entries()) request.atMs = Math.max(request.atMs, requests[at - 1]?.atMs ?? 0);
  return {
    home: targetAt(model, wanted.effort ?? recorded ?? model.effort?.default, NO_LIMITS),
    ttl: wanted.ttl ?? (hourTokens > 0 ? '1h' : '5m'),
    turns,
    /** The size of the session's first request, which no compact can shrink. */
    prefixTokens: Math.min(smallest, MAX_PREFIX_TOKENS),
    /** The part of that which shorter lists would spare. */
    listTokens: Math.min(listTokens, smallest / 2),
  };
}

/** The sessions, oldest first, with the requests that are each one's own; and the subagents' requests, by subagent. */
export function sessionsOf(transcripts: readonly Transcript[], find: Find, wanted: Wanted) {
  const repeats = repeatsIn(transcripts);
  const { sinceMs = -Infinity } = wanted;
  const counts = (request: RecordedRequest) => !repeats.has(request) && request.atMs >= sinceMs;
  const usesIn = new Map<string, Use[]>();
  for (const { project, uses } of transcripts) usesIn.set(project, uses.concat(usesIn.get(project) ?? []));

  const sessions = transcripts.flatMap((transcript) => {
    const { turns, project } = transcript;
    const own = turns.flatMap((turn): RecordedTurn[] => {
      if (turn.requests.every(counts)) return [turn];
      const [first, ...rest] = turn.requests.filter(counts);
      // What is left of a turn that began elsewhere, or earlier, did not begin with its prompt.
      return first ? [{ ...(first === turn.requests[0] && turn), requests: [first, ...rest] }] : [];
    });
    const { size = 0, atMs = 0 } = turns[0]?.requests[0] ?? {};
    return own.length > 0
      ? [sessionOf(own, size, cutTokensOf(transcript, atMs, usesIn.get(project)), find, wanted)]
      : [];
  });
  const startOf = ({ turns }: Session) => turns[0]?.requests[0].atMs ?? 0;
  const subagents = transcripts.map((each) => each.helperRequests.filter(counts)).filter(({ length }) => length > 0);
  return { sessions: sessions.sort((a, b) => startOf(a) - startOf(b)), subagents };
}

/**
 * What subagents cost on today's models, which no policy changes. `mostSavedUsd` is what fitting them could save if every
 * task were easy: on Haiku where it edited nothing, and else on Sonnet. Their tasks are not rated.
 */
export function subagentBill(subagents: readonly RecordedRequest[][], find: Find, { model: wanted }: Wanted) {
  const bill = { requests: 0, usd: 0, mostSavedUsd: 0 };
  for (const requests of subagents) {
    const light = todaysModel(find, requests.some(({ didEdit }) => didEdit) ? 'sonnet' : 'haiku');
    let [usd, fittedUsd] = [0, 0];
    for (const request of requests) {
      const [own, tokens] = [todaysModel(find, request.model), { ...request.tokens, output: outputOf(request) }];
      // A subagent that ran on a strong model is taken to have inherited it.
      const model = wanted && !isWeaker(own.family, 'opus') ? wanted : own;
      const output = (tokens.output * WORDINESS[light.family]) / WORDINESS[model.family];
      usd += usdOf(model, tokens);
      fittedUsd += usdOf(light, { ...tokens, output });
    }
    bill.requests += requests.length;
    bill.usd += usd;
    bill.mostSavedUsd += Math.max(0, usd - fittedUsd);
  }
  return bill;
}
