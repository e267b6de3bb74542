import { effortPair, isBelow } from '../pricing/effort';
import { isWeaker } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { sum } from '../pricing/sum';
import { bucketsOf, requestTokens, type Tokens, type Ttl, total, usdOf, writtenTokens } from '../pricing/tokens';
import { cachedSize, isForeignMiss, isUncached, type Sent } from './baseline';
import { cacheKeyOf } from './caches';
import { afterStep, type Conversation, type Rewrite, type Step } from './conversation';
import type { Effects } from './effects';
import { type ByLever, type Lever, NO_SAVING, pricedAs, type Saving } from './saving';
import { secondBill, withoutRequest } from './second-bill';
import { wouldSave } from './watched';

/** What a request cost, and what that differs by from the second bill. `notesUsd` is the part that went on our notes. */
export type Bills = {
  spend: Spend;
  saving: Saving;
  cacheUsd: Effects;
  notesUsd: number;
  wouldSave?: Saving;
  rewrite: Rewrite;
};

/** How a request came to be as it was. */
export type Cause = Pick<Sent, 'prefix' | 'isPrefixChanged' | 'mayEffortRewrite'> & {
  /** Where it would have run with no rightsize. */
  usual?: Target;
  isHelper: boolean;
  /** A turn makes its first request at any effort. */
  isFirst: boolean;
  /** It would not have been made at all but for this. */
  madeFor?: Lever;
  /** In watch-only mode, where rightsize would have sent it. */
  watched?: Target;
};

export function leverBetween(usual: Target, ran: Target, isHelper: boolean): Lever {
  const isSameModel = ran.model.key === usual.model.key;
  if (isSameModel && ran.effort && usual.effort && isBelow(usual.effort, ran.effort)) return 'raises';
  if (isHelper) return 'subagents';
  return isSameModel ? 'effort' : isWeaker(usual.model.family, ran.model.family) ? 'stronger' : 'cheaper';
}

/** Effort is taken to change a turn's output and its reads. What it writes, or sends uncached, is left as it was. */
function scaledBy(usual: Target, changed: Target, lever: Lever, output: number, reads: number): Saving['scaled'] {
  if (changed.model.key !== usual.model.key || !changed.effort || !usual.effort || changed.effort === usual.effort)
    return {};
  return { [lever]: { [effortPair(usual.model.key, changed.effort, usual.effort)]: { output, reads } } };
}

/** A request goes in, and the conversation after it comes out with both its bills. */
export function billStep(before: Conversation, step: Step, cause: Cause): { conversation: Conversation; bills: Bills } {
  const { conversation, spend, cacheUsd, rewrite } = afterStep(before, step);
  const { ran, atMs: nowMs, position, ttl, lastPass: tokens = step.tokens } = step;
  const { usual, madeFor, watched, isHelper, isFirst, prefix, isPrefixChanged, mayEffortRewrite } = cause;
  if (madeFor) {
    const size = ran ? cachedSize(tokens, ran) : 0;
    const baseline = usual ? withoutRequest(before.baseline, usual, size, madeFor) : before.baseline;
    const bills = { spend, cacheUsd, rewrite, saving: pricedAs({ [madeFor]: -total(spend.usd) }), notesUsd: 0 };
    return { conversation: { ...conversation, baseline }, bills };
  }
  if (!ran || !usual) return { conversation, bills: { spend, cacheUsd, rewrite, saving: NO_SAVING, notesUsd: 0 } };

  const lever = leverBetween(usual, ran, isHelper);
  const sent = { tokens, ran, usual, lever, nowMs, position, ttl, prefix, isPrefixChanged, mayEffortRewrite };
  const { baseline, saving, writesUsd, readsUsd, notesUsd } = secondBill(before, before.baseline, sent);
  if (step.lastPass) {
    const earlierUsd = ({ model }: Target) => usdOf(model, step.tokens) - usdOf(model, tokens);
    const { input, output } = bucketsOf((bucket) => step.tokens[bucket] - tokens[bucket]);
    const usualUsd = isUncached(ran)
      ? usdOf(usual.model, requestTokens(ttl, { read: input, output }))
      : earlierUsd(usual);
    saving.priced = sum(saving.priced, { [lever]: usualUsd - earlierUsd(ran) });
  }
  const laterReads = (usd: number) => (isFirst || isUncached(ran) ? 0 : usd);
  saving.scaled = scaledBy(usual, ran, lever, spend.usd.output, laterReads(readsUsd * spend.requests));
  const bills: Bills = {
    spend,
    saving,
    notesUsd,
    rewrite,
    cacheUsd: { ...cacheUsd, baseline: isHelper ? 0 : writesUsd },
  };

  // What voided this model's entry has voided every other's.
  const key = cacheKeyOf(ran);
  const own = isForeignMiss(before, before.baseline, sent) && conversation.caches[key];
  const after = { ...conversation, baseline, caches: own ? { [key]: own } : conversation.caches };
  if (!watched) return { conversation: after, bills };

  const { acting, usd } = wouldSave(before.caches, before.acting, {
    tokens,
    home: ran,
    route: watched,
    nowMs,
    position,
    ttl,
  });
  const would = leverBetween(ran, watched, isHelper);
  const scaled = scaledBy(ran, watched, would, spend.usd.output, laterReads(spend.usd.read));
  bills.wouldSave = { priced: { [would]: usd }, scaled, readingAgainUsd: 0 };
  return { conversation: { ...after, acting }, bills };
}

/** A ping is ours, all of it. What it writes is the way home from whatever left the cache behind. */
export function pingSaving(
  { away, baseline: { cause = 'cheaper' } }: Conversation,
  spend: Spend,
  isBreak: boolean,
  isHit: boolean,
) {
  const wayHomeUsd = !isBreak ? total(spend.usd) : isHit && away ? writtenTokens(spend.usd) : 0;
  return pricedAs(sum<ByLever>({ [cause]: -wayHomeUsd }, { warm: wayHomeUsd - total(spend.usd) }));
}

/** A compact that the baseline has too. Its request may have found less cached, or been shorter, for something of ours. */
export function compactSaving(before: Conversation, home: Target, tokens: Tokens, nowMs: number, ttl: Ttl) {
  const { baseline, position } = before;
  const sent = {
    tokens,
    ran: home,
    usual: home,
    lever: baseline.cause ?? 'compact',
    nowMs,
    position,
    ttl,
    writeTtl: '5m' as const,
  };
  const real = { ...before, compactAtTokens: undefined, idleCompactAtTokens: undefined };
  return pricedAs(secondBill(real, { ...baseline, newNoteTokens: 0 }, sent).saving.priced);
}
