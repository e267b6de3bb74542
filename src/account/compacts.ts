import { pricedAs, type Saving } from '../bills/saving';
import type { CompactResults } from '../cache/compact-results';
import type { CompactBooks } from '../cache/compactor';
import type { CompactBy } from '../cache/events';
import type { Tracker } from '../cache/tracker';
import { COMPACT } from '../conversation/compacts';
import { atLedgerPrice, otherSpend, priceRequest, type Spend } from '../pricing/spend';
import { requestTokens, type Tokens, tokensOf, total } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { dollars, tokenCount } from '../text/format';
import type { Events } from './events';
import type { HelperBills } from './helper-bills';
import type { Ledger } from './ledger';
import type { MainBill } from './main-bill';

type Given = Uses<'model' | 'now' | 'log', never, 'billing'> & {
  tracker: Tracker;
  compactResults: CompactResults;
  events: Events;
  ledger: Ledger;
  mainBill: MainBill;
  helperBills: HelperBills;
};

/** Enters each compact in the account. */
export function createCompactBooks(
  { host, billing, tracker, compactResults, events, ledger, mainBill, helperBills }: Given,
  onStored: () => unknown,
): CompactBooks {
  async function priced(tokens: Tokens) {
    const model = await host.model();
    return priceRequest(billing.find(model), { purpose: 'compact', model, tokens });
  }
  const keep = (by: CompactBy | 'host', tokens: number, spend: Spend, saving?: Saving) =>
    events.keep({ type: 'compact', by, tokens, spend: [spend], saving }).finally(onStored);

  return {
    ours(by) {
      const [{ tokens }, baseline, charged] = [
        tracker.conversation(),
        mainBill.beforeCompact(),
        ledger.beforeRequest(),
      ];
      return async (compacted, hasWords) => {
        const charge = await charged();
        if (!compacted) {
          if (by !== 'press') compactResults.noteFailure();
          return charge.usd && keep(by, tokens, otherSpend(charge.usd));
        }
        // An organisation may keep a compact's usage from mods, and then only the ledger has it.
        const { usage } = compacted;
        const counted = usage
          ? tokensOf(usage, '5m')
          : requestTokens('5m', { read: tokens, output: COMPACT.summaryTokens });
        const finishing = compactResults.finish();
        baseline.skipped('compact');
        tracker.learn({ lastCompact: { summaryTokens: counted.output } });
        compactResults.follow(tokens, by === 'press');
        const listed = await priced(counted);
        // The ledger also has a summary that was asked for twice, so it is believed unless it says that it guessed.
        const spend = usage && charge.usage.cost?.hasUnknownPrice ? listed : atLedgerPrice(listed, charge.usd);
        const words = hasWords ? ' What you typed is kept word for word, as far back as it fits.' : '';
        host.log(`Compacted ${tokenCount(tokens)} tokens. The summary cost ${dollars(total(spend.usd))}.${words}`);
        return Promise.all([finishing, keep(by, tokens, spend)]);
      };
    },

    theirs({ trigger, agentId }) {
      const [{ tokens, replyTokens }, baseline] = [tracker.conversation(), mainBill.beforeCompact()];
      return async ({ usage, tokensAfter = 0 }) => {
        if (!usage) return;
        if (agentId) return helperBills.noteCompact(agentId, usage, await host.now());
        const [spend, nowMs] = await Promise.all([priced(tokensOf(usage, '5m')), host.now()]);
        if (trigger === 'precompute') return keep('host', tokens, spend, baseline.shared(spend.tokens, nowMs, true));
        await compactResults.finish();
        tracker.learn({ lastCompact: { summaryTokens: spend.tokens.output } });
        // A baseline that was compacted earlier would not have needed this one, which is then a loss of ours.
        const lever = trigger === 'auto' && baseline.compactedEarlierBy;
        if (lever) baseline.skipped(lever);
        // The compact may have kept the last reply.
        else tracker.learn({ replyTokens: tokensAfter >= replyTokens ? replyTokens : 0 });
        return keep(
          'host',
          tokens,
          spend,
          lever ? pricedAs({ [lever]: -total(spend.usd) }) : baseline.shared(spend.tokens, nowMs),
        );
      };
    },
  };
}
