import { WORDINESS } from '../conversation/estimate';
import type { Effort } from '../pricing/effort';
import { compareVersions, isWeaker } from '../pricing/model-id';
import type { Model } from '../pricing/models';
import { type Ttl, usdOf } from '../pricing/tokens';
import { NO_LIMITS, targetAt } from '../settings/limits';
import type { RecordedRequest, RecordedTurn, Transcript } from './transcript';

/** What the user has asked to simulate in place of what each session ran with. */
export type Wanted = { model?: Model; effort?: Effort; ttl?: Ttl; sinceMs?: number };

export type Session = ReturnType<typeof sessionOf>;

/** The largest first request of the recorded sessions. A larger one is taken to be a resumed conversation's. */
const MAX_PREFIX_TOKENS = 80_000;

const mainOf = ({ turns }: Transcript) => turns.flatMap(({ requests }) => requests);

/** The ids that stand for more than one reply, as behind a relay. */
function reusedIds(transcripts: readonly Transcript[]) {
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
  for (const transcript of transcripts) {
    const main = mainOf(transcript);
    for (const chat of [main, transcript.helperRequests])
      note(chat, new Map(), (a, b) => a.atMs !== b.atMs || a.size !== b.size);
    note(main, ofAll, (a, b) => a.size !== b.size && a.atMs !== b.atMs && !a.isCopy && !b.isCopy);
  }
  return reused;
}

/** Each request once. A fork, a resume and a side question repeat their parent's, and there they are not counted. */
function distinctRequests(transcripts: readonly Transcript[]) {
  const reused = reusedIds(transcripts);
  const identityOf = ({ id, size, atMs }: RecordedRequest) => (reused.has(id) ? `${id} ${size} ${atMs}` : id);
  const copies = new Map<string, number>();
  for (const request of transcripts.flatMap(mainOf))
    copies.set(identityOf(request), (copies.get(identityOf(request)) ?? 0) + 1);
  // Of two files that were opened at the same time, the parent is the first to stop or to go its own way.
  const parents = transcripts
    .map((transcript) => ({ transcript, main: mainOf(transcript) }))
    .map((file) => ({ ...file, ownMs: file.main.find((request) => copies.get(identityOf(request)) === 1)?.atMs ?? 0 }))
    .sort((a, b) => a.transcript.openedMs - b.transcript.openedMs || a.ownMs - b.ownMs);
  const main = parents.flatMap((file) => file.main);
  const inOrder = [
    main.filter(({ isCopy }) => !isCopy),
    main.filter(({ isCopy }) => isCopy),
    parents.flatMap(({ transcript }) => transcript.helperRequests),
  ];

  const owners = new Map<string, RecordedRequest>();
  for (const request of inOrder.flat()) {
    const owner = owners.get(identityOf(request));
    if (!owner) owners.set(identityOf(request), request);
    else if (owner.size === request.size && request.tokens.output > owner.tokens.output) owner.tokens = request.tokens;
  }
  return new Set(owners.values());
}

function commonest<T>(values: readonly (T | undefined)[]) {
  const counts = new Map<T, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

type Find = (name: string) => Model | undefined;

/** Today's model of the same family, unless this one is as new. A model of no known family is taken for Opus. */
export function todaysModel(find: Find, name: string) {
  const own = find(name);
  const today = find(own?.family ?? 'opus') as Model;
  return own && compareVersions(own.version, today.version) > 0 ? own : today;
}

function sessionOf(turns: RecordedTurn[], prefixTokens: number, find: Find, wanted: Wanted) {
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
  };
}

/** The sessions, oldest first, with the requests that are each one's own; and the subagents' requests, by subagent. */
export function sessionsOf(transcripts: readonly Transcript[], find: Find, wanted: Wanted) {
  const distinct = distinctRequests(transcripts);
  const { sinceMs = -Infinity } = wanted;
  const counts = (request: RecordedRequest) => distinct.has(request) && request.atMs >= sinceMs;
  const sessions = transcripts.flatMap(({ turns }) => {
    const own = turns.flatMap((turn): RecordedTurn[] => {
      const [first, ...rest] = turn.requests.filter(counts);
      // What is left of a turn that began elsewhere, or earlier, did not begin with its prompt.
      return first ? [{ ...(first === turn.requests[0] && turn), requests: [first, ...rest] }] : [];
    });
    return own.length > 0 ? [sessionOf(own, turns[0]?.requests[0].size ?? 0, find, wanted)] : [];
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
    for (const { model: name, tokens } of requests) {
      const own = todaysModel(find, name);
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
