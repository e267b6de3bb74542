import * as z from 'zod/mini';
import type { ByLever } from '../bills/saving';
import { KEPT_CHARS } from '../cache/kept-words';
import { COMPACT } from '../conversation/compacts';
import { createMemory, MAIN } from '../host/memory';
import { noteTokens } from '../playbooks/playbooks';
import { createBilling } from '../pricing/billing';
import { isEffort } from '../pricing/effort';
import { type Catalog, namesOf } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { TTL_MS, usageOf, usdOf } from '../pricing/tokens';
import type { Rating } from '../rater/rating';
import { ratingTokens } from '../rater/request';
import type { Preferences } from '../settings/preferences';
import { DEFAULTS, isActiveIn, type Settings } from '../settings/schema';
import { DAY_MS } from '../text/format';
import { assessOnEntry, mayGetNote } from '../turn/assess';
import { beginTurn, openMainTurn, type Trigger } from '../turn/choose';
import { closeMainTurn, endContext, notePosition } from '../turn/close';
import { weighOutcome } from '../turn/mid-turn';
import { createParts, type Parts } from '../turn/parts';
import { nextRequest, noteMainStep, steerMain } from '../turn/step';
import { type LeverBook, leverBook } from './levers';
import type { Session } from './sessions';
import {
  arrive,
  beginning,
  compact,
  compactPointOf,
  handedOff,
  inPlace,
  nextPosition,
  type Planned,
  ping,
  type Simulation,
  send,
  windowOf,
} from './simulation';
import type { RecordedTurn } from './transcript';

// The mod itself, played on a transcript: the same parts and the same turn, with a simulation in place of Claude Code.

export type Scenario = {
  catalog: Catalog;
  /** Where they differ from a user's who has said yes to cheaper models. */
  settings?: Partial<Settings>;
  /** What the model would have rated the prompt. */
  ratingOf(turn: RecordedTurn): Rating | undefined;
};

/** No reply is kept from a transcript, so each is taken to be as long as this and to ask a question. */
const USUAL_REPLY = '?'.padStart(2000, '.');

/** How long a session is taken to stay open after its last turn. */
const LAST_BREAK_MS = DAY_MS;

const ignore = () => undefined;

/** Where the play has got to. `size` is that of the turn's first request, without its prompt. */
export type Now = {
  simulation: Simulation;
  turn: RecordedTurn;
  atMs: number;
  size: number;
  levers?: LeverBook;
  isWaiting?: boolean;
};

/** The user is at the screen with the default settings, and says yes to every cheaper route. The preferences are `held`. */
export function partsFor({ catalog, ratingOf, settings: changed }: Scenario, now: Now, held: object = {}) {
  const memory = createMemory();
  const billing = createBilling(memory, catalog);

  const own: Preferences['own'] = (fields) => {
    const mine = Object.assign(held, z.object(fields).parse({}));
    return { get: () => mine, change: async (change) => void Object.assign(mine, change(mine)) };
  };
  // A transcript does not show what a subagent would have read in Claude's place, nor what a stronger model would have brought.
  const settings: Settings = {
    ...DEFAULTS,
    research: 'off',
    cheaperModel: 'automatic',
    strongerModel: 'never',
    ...changed,
  };
  return createParts({
    settings,
    isActive: isActiveIn(settings),
    isOffHome: () => false,
    onStanding: ignore,
    memory,
    billing,
    chosen: [],
    environment: { hasOwnEndpoint: false },
    preferences: { own, isOff: () => false },
    screen: {
      isThere: () => true,
      ask: async () => undefined,
      askInBand: async () => undefined,
      announce: ignore,
      oneAtATime: (work) => work(),
    },
    endpoint: { mayAsk: async () => false, ask: async () => undefined },
    attempt: (work) => work(),

    host: {
      now: async () => now.atMs,
      sessionId: async () => '',
      projectRoot: async () => '',
      after: () => ({ cancel: ignore }),
      checkCall: async () => 'allow' as const,
      lastMessages: async () => [],
      log: ignore,
      finishBeforeExit: ignore,
      async breakdown() {
        const { home } = now.simulation;
        return {
          autoCompactThreshold: compactPointOf(home),
          maxTokens: windowOf(home),
          categories: [],
          totalTokens: now.size,
        };
      },
      async ping({ model: name, effort }) {
        const target =
          billing.target({ model: name, effort: isEffort(effort) ? effort : undefined }) ?? now.simulation.home;
        const [{ model }, tokens] = [target, ping(now.simulation, target, now.atMs)];
        now.levers?.pay(now.isWaiting ? 'warm' : undefined, usdOf(model, tokens));
        return { model: model.name, usage: usageOf(tokens) };
      },
      async addNote(text) {
        now.simulation.cutTokens -= noteTokens(text);
      },
    },
    async buyRating([name = ''], { reply }) {
      const usage = usageOf(ratingTokens(now.turn.prompt?.tokens ?? 0, reply));
      const spend = [billing.priceCall('rating', name, { usage }) ?? []].flat();
      const rating = ratingOf(now.turn);
      now.simulation.usd += spentUsd(spend);
      now.levers?.pay('ratings', spentUsd(spend));
      return { spend, rating, isAnswered: Boolean(rating) };
    },
  });
}

/** Sends the pings that the planner calls for before that time. */
async function waitUntil({ planner, tracker }: Parts, now: Now, untilMs: number) {
  for (;;) {
    // Most requests follow too soon for any.
    if (untilMs - (tracker.currentCache()?.entry.atMs ?? untilMs) < TTL_MS[now.simulation.ttl] / 2) break;
    const { plan, pause } = planner.planAt(now.atMs) ?? {};
    if (!pause || plan?.kind !== 'ping' || plan.atMs >= untilMs) break;
    now.atMs = Math.max(now.atMs, plan.atMs);
    now.isWaiting = true;
    await planner.ping(pause, now.atMs);
    now.isWaiting = false;
  }
  now.atMs = untilMs;
}

const { signal: interrupt } = new AbortController();

async function open(parts: Parts, now: Now, id: string) {
  const { simulation, turn, atMs } = now;
  const { prompt } = turn;
  now.size = Math.max(1, arrive(simulation, turn.requests[0]) - (prompt?.tokens ?? 0));
  notePosition(parts, simulation.position);
  const home = namesOf(simulation.home);
  const arrival = { atMs, interrupt, seen: simulation.sentTokens && now.size };
  const assessment = prompt && mayGetNote(prompt) ? await assessOnEntry(parts, prompt, home.model, arrival) : undefined;
  const other: Trigger = turn.notice ? { kind: 'notification', notices: [turn.notice] } : { kind: 'other' };
  const trigger: Trigger = prompt ? { kind: 'prompt', prompt, assessment } : other;
  const first = { id, session: '', home, position: nextPosition(simulation), ...arrival };
  return openMainTurn(parts, trigger, first, beginTurn(parts, trigger));
}

async function playRequest(parts: Parts, now: Now, request: Planned) {
  const { simulation } = now;
  const home = namesOf(simulation.home);
  notePosition(parts, simulation.position);
  await steerMain(parts, now.atMs, nextPosition(simulation));
  const outgoing = nextRequest(parts, MAIN) ?? { sent: home };
  const ran = parts.billing.target(outgoing.sent) ?? simulation.home;
  await noteMainStep(parts, outgoing, send(simulation, ran, request));
  // Of a tool call, a transcript without its output shows only whether it was an edit.
  await weighOutcome(parts, MAIN, { result: request.didEdit ? 'edit' : 'excused', call: 0, output: 0 });
  parts.effort.noteInput(MAIN);
  return ran;
}

async function playTurn(parts: Parts, now: Now, id: string) {
  const { simulation, turn, levers } = now;
  const { decision, rated } = (await open(parts, now, id)) ?? {};
  const helper = decision?.route.kind === 'hand-off' && parts.billing.target(decision.route);
  if (helper && rated) {
    for (const request of handedOff(simulation, turn, helper, rated.rating)) {
      await waitUntil(parts, now, request.atMs);
      await playRequest(parts, now, request);
    }
    levers?.noteHandOff(turn.requests.length);
  } else
    for (const request of turn.requests) {
      await waitUntil(parts, now, request.atMs);
      const ran = await playRequest(parts, now, inPlace(simulation, turn, request));
      levers?.noteRequest(ran);
    }
  for (const { callIds = [] } of turn.requests) callIds.forEach(parts.background.noteCall);
  parts.rater.noteReply(USUAL_REPLY);
  await closeMainTurn(parts, id, { atMs: now.atMs, reason: 'answer' })?.storing;
}

async function compactNow(parts: Parts, { simulation, atMs }: Now, wordsTokens: number) {
  const { tracker, compactResults } = parts;
  const before = tracker.conversation();
  await compactResults.finish();
  compact(simulation, atMs, wordsTokens);
  endContext(parts);
  tracker.learn({ lastCompact: { summaryTokens: COMPACT.summaryTokens } });
  compactResults.follow(before.tokens, false);
}

/** Gives its bill, and whether a compact would have paid in it. */
async function playSession(parts: Parts, now: Now, session: Session, doesCompact: boolean) {
  const { memory, billing, planner, hostCompacts } = parts;
  let [wouldCompact, wordsTokens] = [false, 0];
  billing.noteUsage({ promptCache: { ttl: session.ttl }, rateLimits: [] });
  hostCompacts.noteIdleCompaction(true);
  for (const turn of session.turns) {
    await waitUntil(parts, now, turn.requests[0].atMs);
    now.turn = turn;
    await playTurn(parts, now, `${turn.requests[0].id} ${now.atMs}`);
    await hostCompacts.threshold();
    wordsTokens += turn.prompt?.tokens ?? 0;
    const doesPay = planner.doesCompactPay(now.atMs);
    wouldCompact ||= doesPay;
    if (doesCompact && doesPay) await compactNow(parts, now, Math.min(wordsTokens, KEPT_CHARS.all / 4));
  }
  await waitUntil(parts, now, now.atMs + LAST_BREAK_MS);
  await Promise.all([parts.breaks.end(now.atMs, false), parts.compactResults.finish()]);
  memory.end('conversation');
  return { usd: now.simulation.usd, wouldCompact };
}

/**
 * Plays sessions oldest first, so that it learns from each what the mod would have. If `saved` is given, what each lever
 * saves is added to it. With `alsoCompacted`, a session in which a compact would have paid is played once more with that,
 * from what was known before it.
 */
export function modPlayer(scenario: Scenario, saved?: ByLever) {
  const [now, preferences] = [{} as Now, {}];
  const parts = partsFor(scenario, now, preferences);

  function remember() {
    const [totals, held] = [parts.history.totals(), { ...preferences }];
    return () => {
      parts.history.startFrom(totals);
      Object.assign(preferences, held);
    };
  }

  return async (session: Session, alsoCompacted = false) => {
    const goBack = remember();
    now.simulation = beginning(session);
    now.levers = saved && leverBook(session, now.simulation, saved);
    const { usd, wouldCompact } = await playSession(parts, now, session, false);
    if (!alsoCompacted || !wouldCompact) return { usd, compactedUsd: usd };

    const goOn = remember();
    goBack();
    [now.simulation, now.levers] = [beginning(session), undefined];
    const compacted = await playSession(parts, now, session, true);
    goOn();
    return { usd, compactedUsd: compacted.usd };
  };
}
