import type { ModelUsage, SessionCompactInput, SessionCompactResult } from 'claude-code';
import { atLedgerPrice, priceRequest } from '../pricing/spend';
import { requestTokens, tokensOf } from '../pricing/tokens';
import { type App, attempt, updateConversation } from '../session/app';
import { keepEvent } from '../session/history';
import { type Ledger, readLedger } from '../session/meter';
import { catalogOf } from '../session/situation';
import type { CompactRecord } from '../store/records';
import { COMPACT } from './prices';
import { compactPoint } from './track';
import { askWhatsnext } from './whatsnext';

const WHAT_MATTERS =
  'the goal; the very next step; what is done and what is half done; the files involved, by path; decisions with their reasons; ' +
  "the user's standing instructions, in the user's own words; open questions; and dead ends, with why each failed";
const INSTRUCTIONS = `Keep ${WHAT_MATTERS}. Leave out whatever can be read again from the files.`;
const HANDOFF_PROMPT = `Reply with a handoff note from which this work could be picked up cold: ${WHAT_MATTERS}. Use no tools and change no files.`;

const MAX_WRAP_UPS = 2;
const WRAP_UP_ROOM_TOKENS = 40_000;

/** Runs a turn of rightsize's own. Whether it ended in an answer. */
async function runErrand(app: App, text: string) {
  const ended = new Promise<boolean>((resolve) => {
    app.live.onErrandEnd = resolve;
  });
  app.update({ errand: text });
  try {
    return (await app.host.submit(text)).drop === undefined && (await ended);
  } finally {
    app.update({ errand: undefined });
  }
}

/** Lets whatsnext bring its handoff up to date. Its instructions for the compact, if it has any. */
async function followWhatsnext(app: App, isWanted: () => boolean) {
  let handoff = await askWhatsnext(app);
  for (let turns = 0; handoff?.needsWrapUp && isWanted(); turns += 1) {
    if ((await compactPoint(app)) - app.session.conversation.tokens < WRAP_UP_ROOM_TOKENS) break;
    if (turns === MAX_WRAP_UPS || !(await runErrand(app, 'wrap up'))) return undefined;
    handoff = await askWhatsnext(app);
  }
  return handoff?.instructions;
}

export async function saveHandoff(app: App, isWanted: () => boolean) {
  const theirs = await followWhatsnext(app, isWanted);
  if (!theirs && isWanted()) await runErrand(app, HANDOFF_PROMPT);
  return theirs;
}

async function record(
  app: App,
  by: CompactRecord['by'],
  tokens: number,
  usage: ModelUsage | undefined,
  ledger: Ledger,
) {
  const model = await app.host.model();
  const counted = usage ? tokensOf(usage, '5m') : requestTokens('5m', { read: tokens, output: COMPACT.summaryTokens });
  const listed = priceRequest(catalogOf(app), { purpose: 'compact', model, tokens: counted });
  // The ledger also has a summary that was asked for twice, so it is believed unless it says that it guessed.
  const spend = [usage && ledger.usage.cost?.hasUnknownPrice ? listed : atLedgerPrice(listed, ledger.usd)];
  await keepEvent(app, { type: 'compact', by, tokens, spend });
}

type Request = { withHandoff?: boolean; isWanted?: () => boolean };

/** Compacts through Claude Code's own command, which works on every surface. It must not be called from inside a hook. */
export async function compact(app: App, by: CompactRecord['by'], { withHandoff, isWanted = () => true }: Request = {}) {
  if (app.live.compaction) return;
  app.live.compaction = {};
  try {
    const theirs = await (withHandoff ? saveHandoff : followWhatsnext)(app, isWanted);
    if (!isWanted()) return;
    const { tokens, trimmedTokens = 0 } = app.session.conversation;
    const ledger = readLedger(app);
    app.live.compaction = { isRunning: true };
    await app.host.runCommand('compact', theirs ?? INSTRUCTIONS);
    const charged = await ledger();
    const { usage } = app.live.compaction;
    if (!charged.usd && !usage) return;
    updateConversation(app, { compactedFromTokens: tokens + trimmedTokens });
    await record(app, by, tokens, usage, charged);
  } finally {
    app.live.compaction = undefined;
  }
}

/** Counts what a compact costs, whoever asked for it. An organisation may keep this event from mods. */
export async function watchCompact(app: App, e: SessionCompactInput, run: () => Promise<SessionCompactResult>) {
  const { tokens } = app.session.conversation;
  const ledger = readLedger(app);
  const result = await run();
  const usage = result.skip === undefined ? result.usage : undefined;
  const ours = app.live.compaction;
  if (ours?.isRunning && !e.agentId) ours.usage = usage;
  else if (usage && !app.session.preferences.isOff) {
    await attempt(app, async () => record(app, 'host', e.agentId ? 0 : tokens, usage, await ledger()));
  }
  return result;
}
