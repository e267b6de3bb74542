import { type ByLever, LEVERS, type Lever } from '../bills/saving';
import type { Effort } from '../pricing/effort';
import { type Catalog, findModel, type Model } from '../pricing/models';
import { median } from '../pricing/sum';
import { addTokens, NO_TOKENS, type Ttl, total, writtenTokens } from '../pricing/tokens';
import type { Rating } from '../rater/rating';
import type { Settings } from '../settings/schema';
import { bestChanges, plainChanges, type Suggestion } from './changes';
import { type File, readTranscript, type Source } from './files';
import { labelFor, playPolicies, scenarioOf } from './plays';
import { POLICIES, type Policy } from './policies';
import { modPlayer } from './session';
import { type Session, sessionsOf, subagentBill, type Wanted } from './sessions';
import { stayed } from './simulation';
import type { Transcript } from './transcript';
import { recordedBill } from './usage';

type ReplayInput = {
  source: Source;
  files: readonly File[];
  catalog: Catalog;
  wanted?: Wanted;
  ratings?: ReadonlyMap<string, Rating>;
  /** Called with the share that is done. Whatever it returns is awaited, which lets a host draw. */
  onProgress(share: number): unknown;
};

/** Reading takes about this share of the time. */
const READING_SHARE = 0.3;
const DEAR_SESSION = { minUsd: 1, ratio: 1.05 };

/** A lever is priced where its saving follows from the recorded requests and the prices alone. */
const PRICED: readonly Lever[] = ['warm', 'ratings', 'notes'];

async function readAll({ source, files, onProgress }: ReplayInput) {
  const allBytes = added(files.map(({ size }) => size));
  const transcripts: Transcript[] = [];
  let done = 0;
  const onBytes = (bytes: number) => {
    done += bytes;
    return onProgress(READING_SHARE * Math.min(1, done / allBytes));
  };
  for (const file of files) transcripts.push(await readTranscript(source, file, onBytes));
  return transcripts;
}

function finderIn(catalog: Catalog) {
  const found = new Map<string, Model | undefined>();
  return (name: string) => (found.has(name) ? found : found.set(name, findModel(catalog, name))).get(name);
}

const added = (amounts: readonly number[]) => amounts.reduce((sum, each) => sum + each, 0);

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
type PolicyBill = ReturnType<typeof policyOf>;

function leversOf(saved: ByLever) {
  const levers = (Object.keys(LEVERS) as Lever[]).filter((lever) => saved[lever]);
  return Object.fromEntries(
    levers.map((lever) => [lever, { usd: saved[lever] ?? 0, basis: PRICED.includes(lever) ? 'priced' : 'assumed' }]),
  );
}

/** Less than this is too little to estimate a saving by. */
const MIN_OUTLOOK_USD = 0.5;

/** The share of these sessions' bill that each answer to the first question would have saved. */
export async function outlookOf(input: ReplayInput) {
  const { sessions } = sessionsOf(await readAll(input), finderIn(input.catalog), input.wanted ?? {});
  const stayUsd = added(sessions.map((session) => stayed(session).usd));
  if (stayUsd < MIN_OUTLOOK_USD) return undefined;
  async function savedWith(settings: Partial<Settings>) {
    const play = modPlayer({ ...scenarioOf({ ...input, sessions }), settings });
    let usd = 0;
    for (const session of sessions) {
      usd += (await play(session)).usd;
      await input.onProgress(1);
    }
    return 1 - usd / stayUsd;
  }
  const [effortOnly, cheaper] = [await savedWith({ cheaperModel: 'never' }), await savedWith({})];
  return { sessions: sessions.length, effortOnly, cheaper, lightFirst: await savedWith({ lightFirst: 'on' }) };
}

/** What past sessions cost, and what each policy would have made of them. */
export async function replay(input: ReplayInput) {
  const { catalog, wanted = {}, ratings, onProgress } = input;
  const find = finderIn(catalog);
  const transcripts = await readAll(input);
  const { sessions, subagents: bySubagent } = sessionsOf(transcripts, find, wanted);
  const material = { sessions, catalog, ratings };
  const turns = sessions.flatMap((session) => session.turns);
  const prompts = turns.filter(({ prompt }) => prompt);
  const unjudged = prompts.filter((turn) => !turn.prompt?.local && !labelFor(material, turn)).length;

  const recorded = recordedBill([...turns.flatMap(({ requests }) => requests), ...bySubagent.flat()], find);
  const subagents = subagentBill(bySubagent, find, wanted);
  const staying = sessions.map((session) => stayed(session));
  const stayUsd = staying.map(({ usd }) => usd);
  const plain = plainChanges(sessions, stayUsd, find);

  let done = 0;
  const onSession = () => {
    done += 1;
    return onProgress(READING_SHARE + ((1 - READING_SHARE) * done) / sessions.length);
  };
  const { bills, saved } = await playPolicies(material, stayUsd, onSession);
  const billOf = (policy: Policy) => policyOf(stayUsd, subagents.usd, bills[policy]);
  const policies = Object.fromEntries(POLICIES.map((policy) => [policy, billOf(policy)])) as Record<Policy, PolicyBill>;
  const compactsUsd = policies.rightsize.usd - policies['rightsize+compact'].usd;
  const changes: Suggestion[] = [
    ...plain,
    {
      change: 'rightsize',
      basis: 'assumed',
      usd: policies.stay.usd - policies.rightsize.usd,
      text: 'Use rightsize, and let it move easy work to a cheaper model',
    },
    {
      change: 'light-first',
      basis: 'assumed',
      usd: policies.stay.usd - policies['light-first'].usd,
      text: 'Use rightsize with Sonnet first (/rightsize set lightFirst on). Sonnet scores lower on hard tasks',
    },
    {
      change: 'compact',
      basis: 'assumed',
      usd: compactsUsd,
      text: 'Compact long conversations sooner, with /compact or by saying yes to rightsize',
    },
    {
      change: 'subagents',
      basis: 'assumed',
      leastUsd: 0,
      usd: subagents.mostSavedUsd,
      text: 'Run easy subagents on Haiku or Sonnet, by their "model" or with rightsize',
    },
    {
      change: 'fast mode',
      basis: 'priced',
      usd: recorded.fastUsd,
      text: "Turn fast mode off (/fast). This is at the recorded models' prices",
    },
  ];

  const { tokens } = recorded;
  const homes = homesOf(sessions);
  return {
    sessions: sessions.length,
    requests: recorded.requests,
    tokens: { input: tokens.input, output: tokens.output, cacheWrite: writtenTokens(tokens), cacheRead: tokens.read },
    recordedUsd: total(recorded.byBucket) + recorded.searchesUsd,
    recordedByBucket: recorded.byBucket,
    stayByBucket: staying.map(({ byBucket }) => byBucket).reduce(addTokens, NO_TOKENS),
    stayColdUsd: added(staying.map(({ coldUsd }) => coldUsd)),
    stayCompactsUsd: added(staying.map(({ compactsUsd }) => compactsUsd)),
    prompts: { all: prompts.length, local: prompts.filter(({ prompt }) => prompt?.local).length, unjudged },
    isEstimate: unjudged > 0,
    home: homes[0],
    homes,
    policies,
    levers: leversOf({ ...saved, compact: compactsUsd }),
    subagents,
    changes: bestChanges(changes, policies.stay.usd),
    unlistedRequests: recorded.unlisted,
    skippedLines: added(transcripts.map(({ skippedLines }) => skippedLines)),
    unreadFiles: transcripts.filter(({ isUnread }) => isUnread).length,
  };
}

export type Replay = Awaited<ReturnType<typeof replay>>;
