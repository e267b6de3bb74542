import type { SessionAppendInput, TurnStartInput } from 'claude-code';
import { mayGetNote, prepare } from '../turn/prepare';
import { mayAct } from './checks';
import { textOf } from './inbox';
import type { Mod } from './mod';

const LAST_MESSAGES = 20;

/** A row that is about to start a turn. */
export async function admit(mod: Mod, e: SessionAppendInput) {
  const { host, attempt, inbox, helpers, recalling } = mod;
  if (e.agentId) return;
  if (e.origin.kind === 'task-notification') return inbox.addNotification(helpers.jobReportedOn(textOf(e)));
  await inbox.add(e, (prompt, interrupt) =>
    attempt(async () => {
      if (!mayGetNote(mod, prompt)) return undefined;
      const atMs = await host.now();
      if (!(await mayAct(mod, atMs))) return undefined;
      const [model, { context }] = await Promise.all([host.model(), host.usage(), recalling.done()]);
      await mod.carrier.begin(context.tokens);
      return { prepared: await prepare(mod, prompt, model, { atMs, seen: context.tokens, interrupt }) };
    }),
  );
}

export function noteTurnStart(
  { host, attempt, inbox, helpers, wrapUps, planner, band, compactor }: Mod,
  e: TurnStartInput,
) {
  if (e.agentId) return helpers.noteStart(e);
  if (inbox.start(e.turnId, wrapUps.isOwnPrompt(e.text))) {
    compactor.notePrompt();
    void attempt(() => host.rememberPrompt(e.text));
    // A question that was passed over is not pressed. The one about a picked effort stands for as long as it applies.
    if (band.offer()?.kind !== 'picked-effort') band.setOffer(undefined);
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
