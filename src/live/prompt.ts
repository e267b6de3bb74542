import type { SessionAppendInput, TurnStartInput } from 'claude-code';
import { readNotice } from '../helpers/background';
import { MAIN } from '../host/memory';
import { mayRoute, prepare } from '../turn/prepare';
import { mayAct } from './checks';
import { textOf } from './inbox';
import type { Mod } from './mod';

const LAST_MESSAGES = 20;

/** Rates a prompt as it enters, since Claude is given its notes and its signature before the turn's first step. */
export const prepareIfWhole = (mod: Mod) =>
  mod.inbox.settleIfWhole(mod.additions.peek(MAIN), (prompt, interrupt) =>
    mod.attempt(async () => {
      const { host, recalling, carrier } = mod;
      if (!mayRoute(mod)) return undefined;
      const atMs = await host.now();
      if (!(await mayAct(mod, atMs))) return undefined;
      const [model, { context }] = await Promise.all([host.model(), host.usage(), recalling.done()]);
      await carrier.begin(context.tokens);
      return { prepared: await prepare(mod, prompt, model, { atMs, seen: context.tokens, interrupt }) };
    }),
  );

/** A row that is about to start a turn. */
export async function admit(mod: Mod, e: SessionAppendInput) {
  const { inbox, helpers } = mod;
  if (e.agentId) return;
  if (e.origin.kind === 'task-notification')
    return inbox.addNotification(readNotice(textOf(e)), helpers.jobReportedOn(textOf(e)));
  inbox.add(e);
  await prepareIfWhole(mod);
}

/** The rows of a slash command that the user typed between turns. */
export async function admitCommand(mod: Mod, e: SessionAppendInput) {
  if (e.agentId || mod.routes.of(MAIN)) return;
  if (e.door === 'command') return mod.inbox.noteCommand(e);
  mod.inbox.addCommandText(e);
  await prepareIfWhole(mod);
}

export function noteTurnStart(
  { host, attempt, inbox, helpers, wrapUps, planner, band, screen, compactor }: Mod,
  e: TurnStartInput,
) {
  if (e.agentId) return helpers.noteStart(e);
  const typed = inbox.start(e, wrapUps.isOwnPrompt(e.text));
  if (typed !== undefined) {
    compactor.notePrompt();
    void attempt(() => host.rememberPrompt(typed));
    band.letOfferLapse();
    screen.takeLapse();
  }
  if (!inbox.isOwnTurn()) planner.endPause();
}

/** What a "yes" will say yes to. A turn of rightsize's own is no reply to the user. */
export function noteReply({ inbox, rater }: Mod, text: string) {
  if (text && !inbox.isOwnTurn()) rater.noteReply(text);
}

/** After a resume, a branch or a rewind. */
export function recallConversation({ host, attempt, rater, books, recalling }: Mod) {
  rater.noteAsk();
  // A resumed conversation's ledger starts at what it had cost.
  void attempt(async () => books.startLedger(await host.usage()));
  void recalling.add(attempt(async () => rater.noteEarlierRows(await host.lastMessages(LAST_MESSAGES))));
}

export function noteNewHome({ choices, timer }: Mod) {
  choices.setOverride('new-home');
  void timer.replan();
}
