import type { ModelUsage, SessionCompactInput } from 'claude-code';
import { COMPACT, compactedEarlierBy } from '../conversation/compacts';
import type { Conversation } from '../conversation/conversation';
import { pricedAs } from '../conversation/saving';
import type { Charge } from '../pricing/ledger';
import type { Target } from '../pricing/models';
import { atLedgerPrice, otherSpend, priceRequest } from '../pricing/spend';
import { requestTokens, type Tokens, tokensOf, total } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { dollars, tokenCount } from '../text/format';
import type { CompactResults } from './compact-results';
import type { CacheEvent } from './events';
import type { Tracker } from './tracker';

export type CompactBy = Extract<CacheEvent, { type: 'compact' }>['by'];

/** What Claude Code says of a compact that it has made. */
export type Compacted = { usage?: ModelUsage; tokensAfter?: number };

type Given = Uses<'model' | 'now' | 'log', never, 'billing'> & {
  tracker: Tracker;
  results: CompactResults;
  record(event: CacheEvent): Promise<void>;
  recordForHelper(chat: string, usage: ModelUsage, nowMs: number): void;
};

export type CompactBooks = ReturnType<typeof createCompactBooks>;

/** Enters each compact in the account. `before` is the conversation as it was. */
export function createCompactBooks({ host, billing, tracker, results, record, recordForHelper }: Given) {
  async function priced(tokens: Tokens) {
    const model = await host.model();
    return priceRequest(billing.find(model), { purpose: 'compact', model, tokens });
  }

  return {
    /** An organisation may keep a compact's usage from mods, and then only the ledger has it. */
    async ours(by: CompactBy, before: Conversation, { usage }: Compacted, charge: Charge, hasWords: boolean) {
      const { tokens } = before;
      const counted = usage
        ? tokensOf(usage, '5m')
        : requestTokens('5m', { read: tokens, output: COMPACT.summaryTokens });
      const finishing = results.finish();
      tracker.skipCompact(before, counted.output, 'compact');
      results.follow(tokens, by === 'press');
      const listed = await priced(counted);
      // The ledger also has a summary that was asked for twice, so it is believed unless it says that it guessed.
      const spend = usage && charge.usage.cost?.hasUnknownPrice ? listed : atLedgerPrice(listed, charge.usd);
      const words = hasWords ? ' What you typed is kept word for word, as far back as it fits.' : '';
      host.log(`Compacted ${tokenCount(tokens)} tokens. The summary cost ${dollars(total(spend.usd))}.${words}`);
      await Promise.all([finishing, record({ type: 'compact', by, tokens, spend: [spend] })]);
    },

    /** What one of ours cost that came to nothing. */
    async failed(by: CompactBy, { tokens }: Conversation, { usd }: Charge) {
      if (by !== 'press') results.noteFailure();
      if (usd) await record({ type: 'compact', by, tokens, spend: [otherSpend(usd)] });
    },

    /** It is nobody's saving, unless the baseline was compacted earlier and so would not have needed this one. */
    async theirs(
      { trigger, agentId }: SessionCompactInput,
      before: Conversation,
      home: Target | undefined,
      { usage, tokensAfter = 0 }: Compacted,
    ) {
      if (!usage) return;
      if (agentId) return recordForHelper(agentId, usage, await host.now());
      const [spend, nowMs] = await Promise.all([priced(tokensOf(usage, '5m')), host.now()]);
      const event = { type: 'compact', by: 'host', tokens: before.tokens, spend: [spend] } satisfies CacheEvent;
      if (trigger === 'precompute') return record(event);
      await results.finish();
      const lever = trigger === 'auto' && compactedEarlierBy(before.baseline);
      if (!lever)
        return record({ ...event, saving: tracker.shareCompact(before, home, spend.tokens, nowMs, tokensAfter) });
      tracker.skipCompact(before, spend.tokens.output, lever);
      return record({ ...event, saving: pricedAs({ [lever]: -total(spend.usd) }) });
    },
  };
}
