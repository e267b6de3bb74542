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
      return { prepared: await prepare(mod, prompt, model, { atMs, seen: context.tokens, interrupt }) };
    }),
  );
}

export function noteTurnStart({ host, attempt, inbox, helpers, compactor, planner, band }: Mod, e: TurnStartInput) {
  if (e.agentId) return helpers.noteStart(e);
  if (inbox.start(e.turnId, compactor.isOwnPrompt(e.text))) {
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
export function recallConversation({ host, attempt, rater, books, carrier, recalling }: Mod) {
  rater.noteAsk();
  const [rows, usage] = [host.lastMessages(LAST_MESSAGES), host.usage()];
  // A resumed conversation's ledger starts at what it had cost.
  const account = attempt(async () => {
    books.startLedger(await usage);
    await carrier.takeUp((await usage).context.tokens);
  });
  return recalling.add(Promise.all([attempt(async () => rater.noteEarlierRows(await rows)), account]));
}

export function noteNewHome({ choices, timer }: Mod) {
  choices.setOverride('new-home');
  void timer.replan();
}
