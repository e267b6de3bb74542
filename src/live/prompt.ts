import type { SessionAppendInput, TurnStartInput } from 'claude-code';
import { readNotice } from '../helpers/background';
import { isSessionAgentFixed } from '../helpers/definitions';
import { readMode } from '../host/environment';
import { MAIN } from '../host/memory';
import { readLimits } from '../settings/limits';
import { assessOnEntry } from '../turn/assess';
import { textOf } from './inbox';
import type { Mod } from './mod';

// A prompt of the main chat, from its row to the start of its turn.

const LAST_MESSAGES = 20;

/**
 * Reads what the user or another session may have changed since the last prompt. False if rightsize is to keep out of
 * this turn. It rejects if the turn could not be recorded.
 */
export async function mayAct(
  { host, environment, store, preferences, screen, choices, cacheLife, budget }: Mod,
  nowMs: number,
) {
  await Promise.all([preferences.read(), screen.look()]);
  if (preferences.isOff()) return cacheLife.apply().then(() => false);
  const [limits, mode, isAgentFixed] = await Promise.all([
    readLimits(host, environment.variables),
    readMode(host),
    isSessionAgentFixed(host, environment.configDir, environment.variables.agent),
    store.checkWritable(nowMs),
    budget.check(true),
  ]);
  choices.noteLimits(limits);
  choices.noteMode(mode ?? (isAgentFixed ? 'agent' : undefined));
  return true;
}

/** Claude is given its notes and its signature before the turn's first step, so the prompt is assessed as soon as it is whole. */
export const assessIfWhole = (mod: Mod) =>
  mod.inbox.assessIfWhole(mod.additions.peek(MAIN), (prompt, interrupt) =>
    mod.attempt(async () => {
      const { host, settings, choices, recalling, carrier } = mod;
      if (settings.routing === 'off' || choices.override()) return undefined;
      const atMs = await host.now();
      if (!(await mayAct(mod, atMs))) return undefined;
      const [model, { context }] = await Promise.all([host.model(), host.usage(), recalling.done()]);
      await carrier.begin(context.tokens);
      return { assessment: await assessOnEntry(mod, prompt, model, { atMs, seen: context.tokens, interrupt }) };
    }),
  );

/** A row that is about to start a turn. */
export async function admit(mod: Mod, e: SessionAppendInput) {
  const { inbox, helpers } = mod;
  if (e.origin.kind === 'task-notification')
    return inbox.addNotification(readNotice(textOf(e)), helpers.jobReportedOn(textOf(e)));
  inbox.add(e);
  await assessIfWhole(mod);
}

/** The rows of a slash command that the user typed between turns. */
export async function admitCommand(mod: Mod, e: SessionAppendInput) {
  if (mod.routes.of(MAIN)) return;
  if (e.door === 'command') return mod.inbox.noteCommand(e);
  mod.inbox.addCommandText(e);
  await assessIfWhole(mod);
}

export function noteTurnStart(
  { host, attempt, inbox, helpers, wrapUps, planner, band, meters, screen, compactor }: Mod,
  e: TurnStartInput,
) {
  if (e.agentId) return helpers.noteStart(e);
  const typed = inbox.start(e, wrapUps.isOwnPrompt(e.text));
  if (typed !== undefined) {
    compactor.notePrompt();
    void attempt(() => host.rememberPrompt(typed));
    band.letOfferLapse();
    meters.endMention();
    screen.takeLapse();
  }
  if (!inbox.isOwnTurn()) planner.endPause();
}

/** What a "yes" will say yes to. A turn of rightsize's own is no reply to the user. */
export function noteReply({ inbox, rater }: Mod, text: string) {
  if (text && !inbox.isOwnTurn()) rater.noteReply(text);
}

/** After a resume, a branch or a rewind. */
export function recallConversation({ host, attempt, rater, balance, recalling }: Mod) {
  rater.noteAsk();
  // A resumed conversation's ledger starts at what it had cost.
  void attempt(async () => balance.startFrom(await host.usage()));
  void recalling.add(attempt(async () => rater.noteEarlierRows(await host.lastMessages(LAST_MESSAGES))));
}

export function noteNewHome({ choices, timer }: Mod) {
  choices.setOverride('new-home');
  void timer.replan();
}
