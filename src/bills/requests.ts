import type { Moment } from '../conversation/caches';
import { type Conversation, isUncached, type Step, type StepResult } from '../conversation/conversation';
import { effortPair, isBelow } from '../pricing/effort';
import { isWeaker } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { sum } from '../pricing/sum';
import { requestTokens, type Tokens, total, usdOf, writtenTokens } from '../pricing/tokens';
import { type Baseline, cachedSize, type Sent } from './baseline';
import type { Prefix } from './prefix';
import { type ByLever, type Lever, NO_SAVING, pricedAs, type Saving } from './saving';
import { secondBill, withoutRequest } from './second-bill';

/** How a request came to be as it was. */
export type Cause = {
  /** Where it would have run with no rightsize. */
  usual?: Target;
  isHelper?: boolean;
  /** A turn makes its first request at any effort. */
  isFirst?: boolean;
  /** It would not have been made at all but for this. */
  madeFor?: Lever;
};

export function leverBetween(usual: Target, ran: Target, isHelper = false): Lever {
  const isSameModel = ran.model.key === usual.model.key;
  if (isSameModel && ran.effort && usual.effort && isBelow(usual.effort, ran.effort)) return 'raises';
  if (isHelper) return 'subagents';
  return isSameModel ? 'effort' : isWeaker(usual.model.family, ran.model.family) ? 'stronger' : 'cheaper';
}

/** Effort is taken to change a turn's output and its later reads. What it writes, or sends uncached, is left as it was. */
export function scaledBy(
  usual: Target,
  changed: Target,
  { step, spend }: StepResult,
  cause: Cause,
  readsUsd: number,
): Saving['scaled'] {
  if (changed.model.key !== usual.model.key || !changed.effort || !usual.effort || changed.effort === usual.effort)
    return {};
  const reads = cause.isFirst || (step.ran && isUncached(step.ran)) ? 0 : readsUsd;
  const pair = effortPair(usual.model.key, changed.effort, usual.effort);
  return { [leverBetween(usual, changed, cause.isHelper)]: { [pair]: { output: spend.usd.output, reads } } };
}

/** What a server tool's earlier passes would have cost more at home. */
function earlierPassesUsd({ tokens, allPasses = tokens, ttl }: Step, ran: Target, usual: Target) {
  const usdOn = ({ model }: Target) => usdOf(model, allPasses) - usdOf(model, tokens);
  const asReads = requestTokens(ttl, { read: allPasses.input - tokens.input });
  return (isUncached(ran) ? usdOf(usual.model, asReads) : usdOn(usual)) - usdOn(ran);
}

/** The baseline after a step, and the second bill less the real one. `writesUsd` is the part of the second that went on writes. */
export function billStep(before: Baseline, result: StepResult, cause: Cause, prefix?: Prefix) {
  const [{ step, spend }, { usual, madeFor }] = [result, cause];
  const { ran, tokens } = step;
  if (madeFor) {
    const baseline = usual ? withoutRequest(before, usual, ran ? cachedSize(tokens, ran) : 0, madeFor) : before;
    return { baseline, saving: pricedAs({ [madeFor]: -total(spend.usd) }), writesUsd: 0 };
  }
  if (!ran || !usual) return { baseline: before, saving: NO_SAVING, writesUsd: 0 };

  const lever = leverBetween(usual, ran, cause.isHelper);
  const { baseline, saving, writesUsd, readsUsd } = secondBill(result.before, before, {
    ...step,
    ran,
    usual,
    lever,
    prefix,
  });
  if (step.allPasses) saving.priced = sum(saving.priced, { [lever]: earlierPassesUsd(step, ran, usual) });
  saving.scaled = scaledBy(usual, ran, result, cause, readsUsd * spend.requests);
  return { baseline, saving, writesUsd };
}

/** The second bill has no ping. In a break it is the cost of warming, but what it writes is the way home from a route. */
export function pingSaving({ cause = 'cheaper' }: Baseline, spend: Spend, isInBreak: boolean, isCatchingUp: boolean) {
  const wayHomeUsd = !isInBreak ? total(spend.usd) : isCatchingUp ? writtenTokens(spend.usd) : 0;
  return pricedAs(sum<ByLever>({ [cause]: -wayHomeUsd }, { warm: wayHomeUsd - total(spend.usd) }));
}

/** Both bills have a compact of Claude Code's. Something of ours may have left it less cached, or made it shorter. */
export function compactSaving(
  before: Conversation,
  baseline: Baseline,
  home: Target,
  tokens: Tokens,
  when: Omit<Moment, 'position'>,
) {
  const lever = baseline.cause ?? 'compact';
  const sent: Sent = { ...when, position: before.position, tokens, ran: home, usual: home, lever, writeTtl: '5m' };
  const real = { ...before, compactAtTokens: undefined, idleCompactAtTokens: undefined };
  return pricedAs(secondBill(real, { ...baseline, newNoteTokens: 0, cutListTokens: undefined }, sent).saving.priced);
}
