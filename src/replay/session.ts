import * as z from 'zod/mini';
import { createMemory, MAIN } from '../host/memory';
import { noteTokens } from '../playbooks/notes';
import { createBilling } from '../pricing/billing';
import { type Catalog, namesOf, type Target } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { TTL_MS, type Ttl, usageOf } from '../pricing/tokens';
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
import type { Player } from './policies';
import { arrive, compact, handedOff, inPlace, nextPosition, ping, type Simulation, send } from './simulation';
import type { Turn } from './transcript';

// The mod itself, played on a transcript: the same parts and the same turn, with a simulation in place of Claude Code.

export type Scenario = {
  catalog: Catalog;
  home: Target;
  ttl: Ttl;
  /** What the model would have rated the prompt. */
  ratingOf(turn: Turn): Rating | undefined;
};

/** No reply is kept from a transcript, so each is taken to be as long as this and to ask a question. */
const USUAL_REPLY = '?'.padStart(2000, '.');
const WINDOW = { autoCompactThreshold: 367_000, maxTokens: 400_000, categories: [] };
/** How long a session is taken to stay open after its last turn. */
const LAST_BREAK_MS = 24 * 3_600_000;

const ignore = () => undefined;

/** Where the play has got to. `size` is that of the turn's first request, without its prompt. */
export type Now = { simulation: Simulation; turn: Turn; atMs: number; size: number };

/** The user is at the screen with the default settings, and says yes to every question. Nothing is stored. */
export function partsFor({ catalog, home, ttl, ratingOf }: Scenario, now: Now) {
  const memory = createMemory();
  const billing = createBilling(memory, catalog);
  billing.noteUsage({ promptCache: { ttl }, rateLimits: [] });
  const own: Preferences['own'] = (fields) => {
    const held = z.object(fields).parse({});
    return { get: () => held, change: async (change) => void Object.assign(held, change(held)) };
  };
  return createParts({
    memory,
    billing,
    chosen: [],
    environment: { hasOwnEndpoint: false },
    // A transcript does not show what a subagent would have read in Claude's place.
    settings: { ...DEFAULTS, research: 'off' },
    preferences: { own, isOff: () => false },
    screen: { isThere: () => true, ask: async () => 'yes', oneAtATime: (work) => work() },
    endpoint: { mayAsk: async () => false, ask: async () => undefined },
    attempt: (work) => work(),

    host: {
      now: async () => now.atMs,
      sessionId: async () => '',
      after: () => ({ cancel: ignore }),
      log: ignore,
      finishBeforeExit: ignore,
      breakdown: async () => ({ ...WINDOW, totalTokens: now.size }),
      ping: async () => ({ model: home.model.name, usage: usageOf(ping(now.simulation, now.atMs)) }),
      async addNote(text) {
        now.simulation.cutTokens -= noteTokens(text);
      },
    },
    async buyRating([name = ''], { reply }) {
      const usage = usageOf(ratingTokens(now.turn.prompt?.tokens ?? 0, reply));
      const spend = [billing.priceCall('rating', name, { usage }) ?? []].flat();
      const rating = ratingOf(now.turn);
      now.simulation.usd += spentUsd(spend);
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
    await planner.ping(pause, now.atMs);
  }
  now.atMs = untilMs;
}

const { signal: interrupt } = new AbortController();

async function open(parts: Parts, now: Now, id: string) {
  const { simulation, turn, atMs } = now;
  const { prompt } = turn;
  now.size = Math.max(1, arrive(simulation, turn.requests[0]) - (prompt?.tokens ?? 0));
  notePosition(parts, simulation.conversation.position);
  const home = namesOf(simulation.home);
  const outset = { atMs, interrupt, seen: simulation.sentTokens && now.size };
  const prepared = prompt && mayGetNote(parts, prompt) ? await prepare(parts, prompt, home.model, outset) : undefined;
  const opening: Opening = prompt
    ? { kind: 'prompt', prompt, prepared }
    : { kind: turn.isNotification ? 'notification' : 'other' };
  const before = beginTurn(parts, opening);
  return openTurn(parts, { id, session: '', home, position: nextPosition(simulation), opening, before, ...outset });
}

async function playTurn(parts: Parts, now: Now, id: string) {
  const { simulation, turn } = now;
  const { decision, rated } = (await open(parts, now, id)) ?? {};
  const helper = decision?.route.kind === 'hand-off' && parts.billing.target(decision.route);
  const home = namesOf(simulation.home);
  const requests = helper && rated ? handedOff(simulation, turn, helper, rated.rating) : inPlace(simulation, turn);
  for (const request of requests) {
    notePosition(parts, simulation.conversation.position);
    await waitUntil(parts, now, request.atMs);
    await steer(parts, MAIN, { home, atMs: now.atMs, position: nextPosition(simulation) });
    const settled = settle(parts, MAIN) ?? { sent: home };
    await bookStep(
      parts,
      MAIN,
      settled,
      send(simulation, parts.billing.target(settled.sent) ?? simulation.home, request),
    );
    // Of a tool call, a transcript without its output shows only whether it was an edit.
    await weighOutcome(parts, MAIN, { result: request.didEdit ? 'edit' : 'excused', call: 0, output: 0 });
    parts.effort.noteInput(MAIN);
  }
  parts.rater.noteReply(USUAL_REPLY);
  await closeTurn(parts, MAIN, id, { atMs: now.atMs, reason: 'answer' })?.storing;
}

/** Plays sessions oldest first, so that it learns from each what the mod would have. */
export function modPlayer(scenario: Scenario, doesTakeAdvice: boolean): Player {
  const now = {} as Now;
  const parts = partsFor(scenario, now);
  const { memory, planner, tracker } = parts;
  let turnCount = 0;

  return async (simulation, turns) => {
    now.simulation = simulation;
    for (const turn of turns) {
      await waitUntil(parts, now, turn.requests[0].atMs);
      now.turn = turn;
      turnCount += 1;
      await playTurn(parts, now, String(turnCount));
      await tracker.compactPoint();
      if (!doesTakeAdvice || !planner.statusAt(now.atMs)?.advice) continue;
      compact(simulation, now.atMs);
      endContext(parts);
    }
    await waitUntil(parts, now, now.atMs + LAST_BREAK_MS);
    await planner.endBreak(now.atMs, false);
    memory.end('conversation');
  };
}
