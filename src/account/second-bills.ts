import * as z from 'zod/mini';
import { baselineSchema } from '../bills/baseline';
import { billOtherRoute, otherRouteSchema, unmadeHandOffSaving } from '../bills/other-route';
import { guessPrefix, type Prefix, prefixAfter, prefixSchema } from '../bills/prefix';
import { billStep, type Cause } from '../bills/requests';
import { allLevers, pricedAs } from '../bills/saving';
import { type Caches, cacheKeyOf } from '../conversation/caches';
import type { StepResult } from '../conversation/conversation';
import type { Situation } from '../conversation/estimate';
import type { Turn } from '../facts/turn';
import { MAIN } from '../host/memory';
import type { Target } from '../pricing/models';
import { sum } from '../pricing/sum';
import { promptTokens } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { byName } from '../text/shapes';
import type { Books } from './books';
import type { History } from './history';

/** Beside a real conversation: the same with no rightsize, and in watch-only mode with a rightsize that acts. */
export const unrealSchema = z.object({
  baseline: z.prefault(baselineSchema, {}),
  acting: z.optional(otherRouteSchema),
});
export type Unreal = z.infer<typeof unrealSchema>;

export const withNote = (unreal: Unreal, tokens: number): Unreal => ({
  ...unreal,
  baseline: { ...unreal.baseline, newNoteTokens: unreal.baseline.newNoteTokens + tokens },
});

/** The lists come again after a compact. A baseline that has not had that compact still has its first ones. */
export const withCutLists = ({ baseline, acting }: Unreal, tokens: number): Unreal => ({
  acting,
  baseline: baseline.hasSkippedCompact
    ? baseline
    : { ...baseline, cutListTokens: (baseline.cutListTokens ?? 0) + tokens },
});

export const withCaches = ({ baseline, acting }: Unreal, change: (caches: Caches) => Caches): Unreal => ({
  baseline: { ...baseline, caches: change(baseline.caches) },
  acting: acting && { ...acting, caches: change(acting.caches) },
});

/** After a compact or a rewind both begin anew, except a baseline that has not had that compact. */
export const pastCompact = ({ baseline }: Unreal): Unreal => ({
  acting: undefined,
  ...unrealSchema.parse(baseline.hasSkippedCompact ? { baseline } : {}),
});

/** What a turn tells the account of a request. */
export type StepFacts = { turn: Turn; result: StepResult; cause: Cause };

type Given = Uses<never, never, 'billing'> & { history: History; books: Books };

export type SecondBills = ReturnType<typeof createSecondBills>;

/** Works out the second bill of a step of any chat. For that it knows what each kind of chat has left cached for the next. */
export function createSecondBills({ memory, billing, history, books }: Given) {
  const state = memory.keep('prefixes', 'process', { byKind: byName(prefixSchema) });

  /** The prefix as the step found it. */
  function notePrefix(kind: string, { result: { before, step }, cause: { usual, madeFor, isHelper } }: StepFacts) {
    const { ran, tokens, nowMs, allPasses } = step;
    if (!ran || !usual || (madeFor && !isHelper)) return undefined;
    const key = `${kind} ${usual.model.key}`;
    // Another process may have run the main chat a moment ago.
    const earlierMs = (!isHelper && history.totals().lastRequestAtMs) || 0;
    const prefix =
      state().byKind[key] ?? guessPrefix(promptTokens(allPasses ?? tokens) - before.addedTokens, earlierMs);
    const sharedTokens = before.caches[cacheKeyOf(ran)] || allPasses ? 0 : tokens.read;
    state().byKind[key] = madeFor
      ? { ...prefix, madeAtMs: nowMs }
      : prefixAfter(prefix, nowMs, ran.model.key === usual.model.key, sharedTokens);
    return prefix;
  }

  function watch({ acting }: Unreal, { turn, result, cause }: StepFacts) {
    const [route, { ran }] = [turn.wouldHave?.route, result.step];
    if (!route || !ran || !cause.usual || cause.madeFor) return undefined;
    const target = ['stay', 'pinned', 'hand-off'].includes(route.kind) ? ran : billing.target(route);
    return target && billOtherRoute(acting, result, cause, ran, target);
  }

  return {
    /** Enters the step's saving in the books. `kind` is the main chat, or a type of subagent. */
    noteStep(chat: string, kind: string, before: Unreal, facts: StepFacts) {
      const { baseline, saving, writesUsd } = billStep(
        before.baseline,
        facts.result,
        facts.cause,
        notePrefix(kind, facts),
      );
      const watched = watch(before, facts);
      books.add(chat, [], { saving, notesUsd: -(saving.priced.notes ?? 0), wouldSave: watched?.saving });
      return { unreal: { baseline, acting: watched?.state }, writesUsd };
    },

    /** A hand-off that was only watched can be priced once its turn has made all its requests. */
    noteEnd(turn: Turn, situation: () => Situation | undefined, sentTokens: number) {
      if (turn.wouldHave?.route.kind !== 'hand-off' || !turn.rated) return;
      const { spend, wouldSave, contextTokens } = books.recordOf(turn);
      const [now, helper, own] = [
        situation(),
        billing.target(turn.wouldHave.route),
        spend.find(({ purpose }) => purpose === 'step'),
      ];
      if (!now || !helper || !own) return;
      const saving = unmadeHandOffSaving({ ...now, contextTokens }, helper, turn.rated.rating, own, sentTokens);
      // It takes the place of what the steps would have saved by themselves.
      books.add(MAIN, [], { wouldSave: sum(saving, pricedAs({ effort: -allLevers(wouldSave?.priced ?? {}) })) });
    },

    prefixes: () => state().byKind,
    mainPrefix: ({ model }: Target): Prefix | undefined => state().byKind[`${MAIN} ${model.key}`],
    noteMainPrefix: ({ model }: Target, read: Partial<Prefix>) =>
      void Object.assign(state().byKind[`${MAIN} ${model.key}`] ?? {}, read),
    resume: (earlier: Record<string, Prefix>) => state.set({ byKind: { ...earlier, ...state().byKind } }),
  };
}
