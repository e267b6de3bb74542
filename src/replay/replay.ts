import { type ByLever, LEVERS, type Lever } from '../bills/saving';
import type { Effort } from '../pricing/effort';
import { median } from '../pricing/sum';
import { addTokens, NO_TOKENS, type Ttl, total, writtenTokens } from '../pricing/tokens';
import type { Outlook } from '../report/own-tips';
import { perMonth, rankTips, settingRemedies } from '../report/tips';
import { DEFAULTS } from '../settings/schema';
import { DAY_MS } from '../text/format';
import { type PricedRemedy, plainChanges, savedBy, stayedAs, withShortLists } from './changes';
import { added, type ReplayInput, readPast } from './past';
import { labelFor, playAll } from './plays';
import type { Policy } from './policies';
import { type Session, subagentBill, todaysModel } from './sessions';
import { outputOf } from './transcript';
import { recordedBill } from './usage';

const DEAR_SESSION = { minUsd: 1, ratio: 1.05 };
/** A lever is priced where its saving follows from the recorded requests and the prices alone. */
const PRICED: readonly Lever[] = ['warm', 'ratings', 'notes'];

/** The commonest first. */
function homesOf(sessions: readonly Session[]) {
  const homes = new Map<string, { model: string; effort?: Effort; cache: Ttl; sessions: number }>();
  for (const {
    home: { model, effort },
    ttl,
  } of sessions) {
    const key = `${model.key} ${effort} ${ttl}`;
    homes.set(key, { model: model.key, effort, cache: ttl, sessions: (homes.get(key)?.sessions ?? 0) + 1 });
  }
  return [...homes.values()].sort((a, b) => b.sessions - a.sessions);
}

/** Subagents are in each total, and in no session's share. */
function policyOf(stayUsd: readonly number[], subagentsUsd: number, bills: readonly number[]) {
  const shares = bills.map((usd, at) => usd / (stayUsd[at] || usd || 1));
  const dearer = shares.filter((share, at) => share > DEAR_SESSION.ratio && (stayUsd[at] ?? 0) > DEAR_SESSION.minUsd);
  return { usd: added(bills) + subagentsUsd, medianShare: median(shares) ?? 1, dearerSessions: dearer.length };
}

function leversOf(saved: ByLever) {
  const levers = (Object.keys(LEVERS) as Lever[]).filter((lever) => saved[lever]);
  return Object.fromEntries(
    levers.map((lever) => [lever, { usd: saved[lever] ?? 0, basis: PRICED.includes(lever) ? 'priced' : 'assumed' }]),
  );
}

/** Less than this is too little to estimate a saving by. */
const MIN_OUTLOOK_USD = 0.5;

/** The share of these sessions' bill that each change would have saved, for the first question and for `tips`. */
export async function outlookOf(input: ReplayInput, nowMs: number): Promise<Outlook | undefined> {
  const past = await readPast(input);
  const stayUsd = added(past.stayUsd);
  if (stayUsd < MIN_OUTLOOK_USD) return undefined;
  const { bills, compactsUsd } = await playAll(past, input.onProgress);
  const savedWith = (answer: keyof typeof bills) => 1 - added(bills[answer]) / stayUsd;
  return {
    sessions: past.sessions.length,
    monthlyUsd: perMonth(stayUsd, (nowMs - past.firstMs) / DAY_MS),
    effortOnly: savedWith('effortOnly'),
    cheaper: savedWith('cheaper'),
    lightFirst: savedWith('lightFirst'),
    compacts: compactsUsd / stayUsd,
    lists: savedBy(past, withShortLists) / stayUsd,
  };
}

async function play(input: ReplayInput, isFull: boolean) {
  const { wanted = {}, settings = DEFAULTS, onProgress } = input;
  const past = await readPast(input);
  const { sessions, stayUsd, find } = past;
  const turns = sessions.flatMap((session) => session.turns);
  const requests = [...turns.flatMap((turn) => turn.requests), ...past.subagents.flat()];
  const prompts = turns.filter(({ prompt }) => prompt);
  const unjudged = prompts.filter((turn) => !turn.prompt?.local && !labelFor(past, turn)).length;
  const [recorded, subagents] = [recordedBill(requests, find), subagentBill(past.subagents, find, wanted)];
  const plain = plainChanges(past, find, settings);
  const { bills, saved, compactsUsd } = await playAll(past, onProgress, isFull);
  const billOf = (each: readonly number[]) => policyOf(stayUsd, subagents.usd, each);
  const answers = {
    effortOnly: billOf(bills.effortOnly),
    cheaper: billOf(bills.cheaper),
    lightFirst: billOf(bills.lightFirst),
  };
  const stay = billOf(stayUsd);

  const remedies = settingRemedies(settings);
  const days = (requests.reduce((lastMs, { atMs }) => Math.max(lastMs, atMs), 0) - past.firstMs) / DAY_MS;
  const changes: PricedRemedy[] = [
    ...plain,
    { ...remedies.cheaper, basis: 'assumed', usd: answers.effortOnly.usd - answers.cheaper.usd },
    { ...remedies.lightFirst, basis: 'assumed', usd: answers.effortOnly.usd - answers.lightFirst.usd },
    { ...remedies.compacts, basis: 'assumed', usd: compactsUsd },
    {
      change: 'fast mode',
      text: 'Turn fast mode off',
      apply: '/fast off',
      undo: '/fast on',
      basis: 'priced',
      usd: recorded.fastUsd,
    },
  ];
  // Sonnet first is a yes to cheaper models too.
  const open = changes.filter(
    ({ change, apply, undo }) => apply !== undo && !(change === 'rightsize' && settings.lightFirst === 'on'),
  );
  const answer = {
    sessions: sessions.length,
    requests: recorded.requests,
    days: Math.ceil(days),
    stayUsd: stay.usd,
    answers,
    changes: rankTips(open.map((change) => ({ ...change, monthlyUsd: perMonth(change.usd, days) }))),
    prompts: { all: prompts.length, local: prompts.filter(({ prompt }) => prompt?.local).length, unjudged },
    isEstimate: unjudged > 0,
    estimatedOutputs: requests.filter((request) => outputOf(request) > request.tokens.output).length,
    unlistedRequests: recorded.unlisted,
    skippedLines: past.skippedLines,
    unreadFiles: past.unreadFiles,
  };
  return { answer, past, recorded, subagents, bills, saved, billOf };
}

/** What past sessions cost, what each answer to the first question would have made of that, and what else would save. */
export const replay = async (input: ReplayInput) => (await play(input, false)).answer;

/** The same with every policy and lever, which takes longer. */
export async function replayInFull(input: ReplayInput) {
  const { answer, past, recorded, subagents, bills, saved, billOf } = await play(input, true);
  const [{ sessions, staying }, { tokens }, { cheaper, lightFirst }] = [past, recorded, answer.answers];
  const policies: Record<Policy, typeof cheaper> = {
    stay: billOf(past.stayUsd),
    'effort-only': billOf(bills['effort-only']),
    'cache-blind': billOf(bills['cache-blind']),
    rightsize: cheaper,
    'rightsize+compact': billOf(bills.compacted),
    'light-first': lightFirst,
    hindsight: billOf(bills.hindsight),
  };
  const [homes, model] = [homesOf(sessions), todaysModel(past.find, 'sonnet')];
  return {
    ...answer,
    tokens: { input: tokens.input, output: tokens.output, cacheWrite: writtenTokens(tokens), cacheRead: tokens.read },
    recordedUsd: total(recorded.byBucket) + recorded.searchesUsd,
    recordedByBucket: recorded.byBucket,
    stayByBucket: staying.map(({ byBucket }) => byBucket).reduce(addTokens, NO_TOKENS),
    stayColdUsd: added(staying.map(({ coldUsd }) => coldUsd)),
    stayCompactsUsd: added(staying.map(({ compactsUsd }) => compactsUsd)),
    home: homes[0],
    homes,
    policies,
    sonnetOnly: billOf(sessions.map((session) => stayedAs(session, { ...session.home, model }))),
    levers: leversOf({ ...saved, compact: cheaper.usd - policies['rightsize+compact'].usd }),
    subagents,
  };
}

export type Replay = Awaited<ReturnType<typeof replay>>;
export type FullReplay = Awaited<ReturnType<typeof replayInFull>>;
