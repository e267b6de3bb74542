import * as z from 'zod/mini';
import { KEPT_CHARS } from '../cache/kept-words';
import { COMPACT } from '../conversation/compacts';
import type { ByLever } from '../conversation/saving';
import { createMemory, MAIN } from '../host/memory';
import { noteTokens } from '../playbooks/notes';
import { createBilling } from '../pricing/billing';
import { type Catalog, namesOf } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { TTL_MS, usageOf, usdOf } from '../pricing/tokens';
import type { Rating } from '../rater/rating';
import { ratingTokens } from '../rater/request';
import type { Preferences } from '../settings/preferences';
import { DEFAULTS } from '../settings/schema';
import { beginTurn, type Opening, openTurn } from '../turn/open';
import { createParts, endContext, notePosition, type Parts } from '../turn/parts';
import { mayGetNote, prepare } from '../turn/prepare';
import { closeTurn } from '../turn/running';
import { bookStep, settle, steer } from '../turn/step';
import { weighOutcome } from '../turn/tool';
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
import type { Turn } from './transcript';

// The mod itself, played on a transcript: the same parts and the same turn, with a simulation in place of Claude Code.

export type Scenario = {
  catalog: Catalog;
  /** What the model would have rated the prompt. */
  ratingOf(turn: Turn): Rating | undefined;
};

/** No reply is kept from a transcript, so each is taken to be as long as this and to ask a question. */
const USUAL_REPLY = '?'.padStart(2000, '.');

/** How long a session is taken to stay open after its last turn. */
const LAST_BREAK_MS = 24 * 3_600_000;

const ignore = () => undefined;

/** Where the play has got to. `size` is that of the turn's first request, without its prompt. */
export type Now = {
  simulation: Simulation;
  turn: Turn;
  atMs: number;
  size: number;
  levers?: LeverBook;
  isWaiting?: boolean;
};

/** The user is at the screen with the default settings, and says yes to every cheaper route. The preferences are `held`. */
export function partsFor({ catalog, ratingOf }: Scenario, now: Now, held: object = {}) {
  const memory = createMemory();
  const billing = createBilling(memory, catalog);

  const own: Preferences['own'] = (fields) => {
    const mine = Object.assign(held, z.object(fields).parse({}));
    return { get: () => mine, change: async (change) => void Object.assign(mine, change(mine)) };
  };
  return createParts({
    memory,
    billing,
    chosen: [],
    environment: { hasOwnEndpoint: false },
    // A transcript does not show what a subagent would have read in Claude's place, nor what a stronger model would have brought.
    settings: { ...DEFAULTS, research: 'off', cheaperModel: 'automatic', strongerModel: 'never' },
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
      async ping() {
        const { model } = now.simulation.home;
        const tokens = ping(now.simulation, now.atMs);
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
    if (untilMs - (tracker.homeCache()?.entry.atMs ?? untilMs) < TTL_MS[now.simulation.ttl] / 2) break;
    const { plan, pause } = planner.statusAt(now.atMs) ?? {};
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
  const outset = { atMs, interrupt, seen: simulation.sentTokens && now.size };
  const prepared = prompt && mayGetNote(prompt) ? await prepare(parts, prompt, home.model, outset) : undefined;
  const opening: Opening = prompt
    ? { kind: 'prompt', prompt, prepared }
    : turn.notice
      ? { kind: 'notification', notices: [turn.notice] }
      : { kind: 'other' };
  const before = beginTurn(parts, opening);
  return openTurn(parts, { id, session: '', home, position: nextPosition(simulation), opening, before, ...outset });
}

async function playRequest(parts: Parts, now: Now, request: Planned) {
  const { simulation } = now;
  const home = namesOf(simulation.home);
  notePosition(parts, simulation.position);
  await steer(parts, MAIN, { home, atMs: now.atMs, position: nextPosition(simulation) });
  const settled = settle(parts, MAIN) ?? { sent: home };
  const ran = parts.billing.target(settled.sent) ?? simulation.home;
  await bookStep(parts, MAIN, settled, send(simulation, ran, request));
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
  await closeTurn(parts, MAIN, id, { atMs: now.atMs, reason: 'answer' })?.storing;
}

async function compactNow(parts: Parts, { simulation, atMs }: Now, wordsTokens: number) {
  const { tracker, compactResults } = parts;
  const before = tracker.conversation();
  await compactResults.finish();
  compact(simulation, atMs, wordsTokens);
  endContext(parts);
  tracker.skipCompact(before, COMPACT.summaryTokens, 'compact');
  compactResults.follow(before.tokens, false);
}

/** Gives its bill, and whether a compact would have paid in it. */
async function playSession(parts: Parts, now: Now, session: Session, doesCompact: boolean) {
  const { memory, billing, planner, tracker } = parts;
  let [wouldCompact, wordsTokens] = [false, 0];
  billing.noteUsage({ promptCache: { ttl: session.ttl }, rateLimits: [] });
  planner.noteIdleCompaction(true);
  for (const turn of session.turns) {
    await waitUntil(parts, now, turn.requests[0].atMs);
    now.turn = turn;
    await playTurn(parts, now, `${turn.requests[0].id} ${now.atMs}`);
    await tracker.compactPoint();
    wordsTokens += turn.prompt?.tokens ?? 0;
    const doesPay = planner.doesCompactPay(now.atMs);
    wouldCompact ||= doesPay;
    if (doesCompact && doesPay) await compactNow(parts, now, Math.min(wordsTokens, KEPT_CHARS.all / 4));
  }
  await waitUntil(parts, now, now.atMs + LAST_BREAK_MS);
  await Promise.all([planner.endBreak(now.atMs, false), parts.compactResults.finish()]);
  memory.end('conversation');
  return { usd: now.simulation.usd, wouldCompact };
}

/**
 * Plays sessions oldest first, so that it learns from each what the mod would have. What each lever saves is added to
 * `saved`. A session in which it would have compacted is played once more with that, from what was known before it.
 */
export function modPlayer(scenario: Scenario, saved: ByLever) {
  const [now, preferences] = [{} as Now, {}];
  const parts = partsFor(scenario, now, preferences);

  function remember() {
    const [totals, held] = [parts.history.totals(), { ...preferences }];
    return () => {
      parts.history.startFrom(totals);
      Object.assign(preferences, held);
    };
  }

  return async (session: Session) => {
    const goBack = remember();
    now.simulation = beginning(session);
    now.levers = leverBook(session, now.simulation, saved);
    const { usd, wouldCompact } = await playSession(parts, now, session, false);
    if (!wouldCompact) return { usd, compactedUsd: usd };

    const goOn = remember();
    goBack();
    [now.simulation, now.levers] = [beginning(session), undefined];
    const compacted = await playSession(parts, now, session, true);
    goOn();
    return { usd, compactedUsd: compacted.usd };
  };
}
