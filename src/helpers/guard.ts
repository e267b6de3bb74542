import * as z from 'zod/mini';
import type { Question } from '../host/screen';
import type { Uses } from '../settings/uses';
import { dollars } from '../text/format';
import { amount, flag } from '../text/shapes';

const budgetSchema = z.object({
  /** The first limit, and what each extension adds. */
  sliceUsd: amount,
  limitUsd: amount,
  /** What the whole job was expected to cost on the user's own model. */
  atHomeUsd: amount,
  /** The helper's count of edits and green runs when the limit was last set. */
  progress: amount,
  isSpent: flag,
});
type Budget = z.infer<typeof budgetSchema>;

const LIMIT_FACTOR = 3;
/** A question about a smaller sum would cost the user more in attention than it saves. */
const MIN_LIMIT_USD = 0.25;
/** A helper may still call these at its limit, since it reports through them. */
const REPORTING_TOOLS = /Handback|^(?:ReportFindings|StructuredOutput|SendMessage)$/i;

const limitQuestion = (spentUsd: number, { sliceUsd, atHomeUsd }: Budget): Question => ({
  facts: `A helper has reached its limit, at ${dollars(spentUsd)}. If it stops, Claude does the rest on your model, where the whole job was put at ${dollars(atHomeUsd)}. Cache writes are included.`,
  otherwise: 'the helper stops and reports',
  asks: `Let it spend ${dollars(sliceUsd)} more?`,
  yes: 'Yes, let it go on',
  no: 'No, have it report now',
});

type Done = { usd: number; progress: number };

export type Guard = ReturnType<typeof createGuard>;

/** Holds each running helper to its spend limit. The guard only denies calls, and never allows one or ends a helper. */
export function createGuard({ memory, settings, screen }: Uses<never, 'longHelpers', 'screen'>) {
  /** `isOurs` is a helper that rightsize asked for, or one that such a helper started. */
  const turns = memory.keepPerTurn('guard', z.object({ isOurs: z.boolean(), budget: z.optional(budgetSchema) }));

  async function review(budget: Budget, { usd, progress }: Done) {
    if (budget.isSpent || usd < budget.limitUsd) return;
    const mayGoOn =
      settings.longHelpers === 'ask me'
        ? (await screen.askInBand(limitQuestion(usd, budget))) === 'yes'
        : settings.longHelpers === 'continue while progressing' && progress > budget.progress;
    Object.assign(budget, mayGoOn ? { progress, limitUsd: usd + budget.sliceUsd } : { isSpent: true });
  }

  return {
    isOurs: (chat: string) => turns.of(chat)?.isOurs === true,
    hasLimit: (chat: string) => turns.of(chat)?.budget !== undefined,
    hasOurs: () => Object.values(turns.all()).some(({ isOurs }) => isOurs),
    open(chat: string, isOurs: boolean, estimateUsd: number | undefined, atHomeUsd = 0) {
      const sliceUsd = Math.max(MIN_LIMIT_USD, LIMIT_FACTOR * (estimateUsd ?? 0));
      const budget = { sliceUsd, limitUsd: sliceUsd, atHomeUsd, progress: 0 };
      turns.open(chat, { isOurs, budget: estimateUsd === undefined ? undefined : budget });
    },

    liftLimit: (chat: string) => turns.set(chat, { budget: undefined }),

    /** At its limit a helper of ours is denied the call (`limit`), and one of Claude's own is only sent `home`. */
    async checkLimit(chat: string, tool: string, done: Done) {
      const turn = turns.of(chat);
      if (!turn || REPORTING_TOOLS.test(tool)) return undefined;
      const { budget } = turn;
      if (!budget || done.usd < budget.limitUsd) return undefined;
      if (!turn.isOurs) {
        turn.budget = undefined;
        return 'home';
      }
      if (!budget.isSpent) await screen.oneAtATime(() => review(budget, done));
      return budget.isSpent ? 'limit' : undefined;
    },
  };
}
