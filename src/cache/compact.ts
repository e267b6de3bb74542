import type { ModelUsage, SessionCompactInput, SessionCompactResult } from 'claude-code';
import { COMPACT, compactedEarlierBy } from '../conversation/compacts';
import type { Conversation } from '../conversation/conversation';
import { pricedAs } from '../conversation/saving';
import type { Charge, Ledger } from '../pricing/ledger';
import type { Target } from '../pricing/models';
import { atLedgerPrice, priceRequest } from '../pricing/spend';
import { requestTokens, type Tokens, tokensOf, total } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import type { CacheEvent } from './events';
import type { Tracker } from './tracker';
import { askWhatsnext, type WhatsnextCall } from './whatsnext';

const WHAT_MATTERS =
  'the goal; the very next step; what is done and what is half done; the files involved, by path; decisions with their reasons; ' +
  "the user's standing instructions, in the user's own words; open questions; and dead ends, with why each failed";
const INSTRUCTIONS = `Keep ${WHAT_MATTERS}. Leave out whatever can be read again from the files.`;
const HANDOFF_PROMPT = `Reply with a handoff note from which this work could be picked up cold: ${WHAT_MATTERS}. Use no tools and change no files.`;

const MAX_WRAP_UPS = 2;
const WRAP_UP_ROOM_TOKENS = 40_000;

type By = Extract<CacheEvent, { type: 'compact' }>['by'];
type Compaction = { kind: 'none' | 'preparing' } | { kind: 'running'; usage?: ModelUsage };

type Given = Uses<
  'submit' | 'runCommand' | 'model' | 'now' | WhatsnextCall,
  never,
  'preferences' | 'billing' | 'attempt'
> & {
  configDir: string;
  tracker: Tracker;
  readLedger(): Ledger;
  record(event: CacheEvent): Promise<void>;
  recordForHelper(chat: string, usage: ModelUsage, nowMs: number): void;
};

export type Compactor = ReturnType<typeof createCompactor>;

/** Runs rightsize's compacts, and the turns of its own that may come before one. */
export function createCompactor({
  host,
  configDir,
  preferences,
  billing,
  tracker,
  attempt,
  readLedger,
  record,
  recordForHelper,
}: Given) {
  let compaction: Compaction = { kind: 'none' };
  let ownTurn: { text: string; onEnd(wasAnswered: boolean): void } | undefined;

  /** Whether the turn ended in an answer. */
  async function runOwnTurn(text: string) {
    const ended = new Promise<boolean>((onEnd) => {
      ownTurn = { text, onEnd };
    });
    try {
      return (await host.submit(text)).drop === undefined && (await ended);
    } finally {
      ownTurn = undefined;
    }
  }

  /** Lets whatsnext bring its handoff up to date. Its instructions for the compact, if it has any. */
  async function followWhatsnext(isWanted: () => boolean) {
    let handoff = await askWhatsnext(host, configDir);
    for (let turns = 0; handoff?.needsWrapUp && isWanted(); turns += 1) {
      if ((await tracker.compactPoint()) - tracker.conversation().tokens < WRAP_UP_ROOM_TOKENS) break;
      if (turns === MAX_WRAP_UPS || !(await runOwnTurn('wrap up'))) return undefined;
      handoff = await askWhatsnext(host, configDir);
    }
    return handoff?.instructions;
  }

  async function saveHandoff(isWanted: () => boolean) {
    const theirs = await followWhatsnext(isWanted);
    if (!theirs && isWanted()) await runOwnTurn(HANDOFF_PROMPT);
    return theirs;
  }

  async function priceCompact(tokens: Tokens) {
    const model = await host.model();
    return priceRequest(billing.find(model), { purpose: 'compact', model, tokens });
  }

  async function recordOwn(by: By, before: Conversation, usage: ModelUsage | undefined, charge: Charge) {
    const { tokens } = before;
    const counted = usage
      ? tokensOf(usage, '5m')
      : requestTokens('5m', { read: tokens, output: COMPACT.summaryTokens });
    tracker.skipCompact(before, counted.output, 'compact');
    const listed = await priceCompact(counted);
    // The ledger also has a summary that was asked for twice, so it is believed unless it says that it guessed.
    const spend = [usage && charge.usage.cost?.hasUnknownPrice ? listed : atLedgerPrice(listed, charge.usd)];
    await record({ type: 'compact', by, tokens, spend });
  }

  /** It is nobody's saving, unless the baseline was compacted earlier and so would not have needed this one. */
  async function recordHosts(
    { trigger }: SessionCompactInput,
    before: Conversation,
    home: Target | undefined,
    { usage, tokensAfter = 0 }: { usage: ModelUsage; tokensAfter?: number },
  ) {
    const [spend, nowMs] = await Promise.all([priceCompact(tokensOf(usage, '5m')), host.now()]);
    const event = { type: 'compact', by: 'host', tokens: before.tokens, spend: [spend] } satisfies CacheEvent;
    if (trigger === 'precompute') return record(event);
    const lever = trigger === 'auto' && compactedEarlierBy(before.baseline);
    if (!lever)
      return record({ ...event, saving: tracker.shareCompact(before, home, spend.tokens, nowMs, tokensAfter) });
    tracker.skipCompact(before, spend.tokens.output, lever);
    return record({ ...event, saving: pricedAs({ [lever]: -total(spend.usd) }) });
  }

  return {
    saveHandoff,
    isCompacting: () => compaction.kind !== 'none',
    isOwnPrompt: (text: string) => ownTurn?.text === text,
    noteOwnTurnEnd: (wasAnswered: boolean) => ownTurn?.onEnd(wasAnswered),

    /** Compacts through Claude Code's own command, which works on every surface. It must not be called from inside a hook. */
    async compact(by: By, { withHandoff = false, isWanted = (): boolean => true } = {}) {
      if (compaction.kind !== 'none') return;
      compaction = { kind: 'preparing' };
      try {
        const theirs = await (withHandoff ? saveHandoff : followWhatsnext)(isWanted);
        if (!isWanted()) return;
        const [before, ledger] = [tracker.conversation(), readLedger()];
        compaction = { kind: 'running' };
        await host.runCommand('compact', theirs ?? INSTRUCTIONS);
        const charge = await ledger();
        if (charge.usd || compaction.usage) await recordOwn(by, before, compaction.usage, charge);
      } finally {
        compaction = { kind: 'none' };
      }
    },

    /** Counts what a compact costs, whoever asked for it. An organisation may keep this event from mods. */
    async watch(e: SessionCompactInput, run: () => Promise<SessionCompactResult>) {
      const [{ agentId }, before, names] = [e, tracker.conversation(), tracker.home()];
      const result = await run();
      const usage = result.skip === undefined ? result.usage : undefined;
      if (compaction.kind === 'running' && !agentId) compaction.usage = usage;
      else if (usage && !preferences.isOff())
        await attempt(async () =>
          agentId
            ? recordForHelper(agentId, usage, await host.now())
            : recordHosts(e, before, names && billing.target(names), { ...result, usage }),
        );
      return result;
    },
  };
}
