import type { Call } from '../calls/command-line';
import { isIrreversible } from '../calls/irreversible';
import { isOutward } from '../calls/outward';
import type { Places } from '../calls/removals';
import type { StuckSign } from '../effort/evidence';
import type { Outcome } from '../effort/outcome';
import { raisedEffort, raiseQuestion } from '../effort/raise';
import { DENIALS } from '../helpers/notes';
import { chatOf, MAIN } from '../host/memory';
import { spentUsd } from '../pricing/spend';
import { isCheapened } from '../router/decision';
import type { Running } from '../router/routes';
import { type Parts, situationOf } from './parts';
import { noteUnratedWork } from './running';

/** A stuck turn goes home if it runs on less than the user set, and else one level up. */
async function help(parts: Parts, chat: string, turn: Running, sign: StuckSign) {
  const { host, billing, choices, consent, router, routes, effort } = parts;
  const { route } = turn;
  const [home, current] = [billing.target(turn.home), billing.target(route)];
  if (!home || !current) return;
  if (isCheapened(route)) return routes.move(chat, { kind: 'stay', ...turn.home }, { kind: 'stuck', sign });

  const raised = raisedEffort(current, choices.limitsAt(home), turn.tokens, billing.ttl());
  if (!raised) return;
  const nowMs = await host.now();
  if (router.isHeldByGuard('raising', nowMs)) return;
  const mayRaise = await consent.ask('raising', () => {
    const situation = situationOf(parts, current, nowMs, 0);
    return raiseQuestion(
      { ...situation, contextTokens: turn.tokens, ttl: chat === MAIN ? situation.ttl : situation.helperTtl },
      sign,
      raised,
    );
  });
  // The turn may have ended while the user was asked.
  if (routes.of(chat) !== turn) return;
  if (mayRaise) routes.move(chat, { ...route, effort: raised }, { kind: 'stuck', sign });
  else effort.leaveAlone(chat);
}

/** After a tool call. A route is changed here and not at the next step, since a new effort rides on the result. */
export async function weighOutcome(parts: Parts, chat: string, outcome: Outcome) {
  const turn = parts.routes.of(chat);
  parts.books.addOutcome(chat, outcome);
  // What comes in while a change waits to be sent says nothing about that change.
  const sign = turn && !turn.cause && parts.effort.weigh(chat, outcome, turn.steps, turn.ratedSteps);
  if (sign) await help(parts, chat, turn, sign);
}

async function limitDenial({ guard, books, routes }: Parts, chat: string, tool: string) {
  const record = books.running(chat);
  const verdict =
    record && (await guard.checkLimit(chat, tool, { usd: spentUsd(record.spend), progress: record.work.progress }));
  if (verdict === 'home') routes.sendHome(chat, { kind: 'limit' });
  return verdict === 'limit' ? DENIALS.limit : undefined;
}

/** Why a call may not run, if it may not. One that a cheaper route chose is held back, so that home decides again. */
export async function denialOf(parts: Parts, call: Call & { agentId?: string }, placesOf: () => Promise<Places>) {
  const chat = chatOf(call);
  const isOurs = parts.guard.isOurs(chat);
  const { sentCheaper, cause } = parts.routes.of(chat) ?? {};
  if (isOurs && isOutward(call)) return DENIALS.outward;
  if ((isOurs || sentCheaper) && isIrreversible(call, await placesOf())) {
    if (isOurs) return DENIALS.irreversible;
    noteUnratedWork(parts, chat, 'held');
    return DENIALS.held;
  }
  if (sentCheaper === 'late' && cause?.kind === 'instructed') return DENIALS.unread;
  return chat === MAIN ? undefined : limitDenial(parts, chat, call.tool);
}
