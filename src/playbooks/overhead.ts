import type { Price, Tokens } from '../pricing/tokens';
import { perToken, promptTokens, tokensIn, writeRate } from '../pricing/tokens';
import { type App, updateConversation, updateLoop } from '../session/app';
import { MAIN } from '../session/state';

/** The tokens of our notes in a conversation: those that a request has carried, and those that none has yet. */
export type NoteTokens = { carried: number; added: number };

/** Claude Code wraps a note in a reminder. */
const WRAPPING_TOKENS = 20;

export const hasPlaybooks = ({ settings }: App) => settings.playbooks === 'on' && settings.mode === 'act';

const notesOf = (app: App, id: string) =>
  (id === MAIN ? app.session.conversation.notes : app.session.loops[id]?.notes) ?? { carried: 0, added: 0 };

function setNotes(app: App, id: string, notes: NoteTokens) {
  if (id === MAIN) updateConversation(app, { notes });
  else updateLoop(app, id, () => ({ notes }));
}

/** Enters a note as overhead, and gives it back. */
export function countNote(app: App, id: string, note: string) {
  const { carried, added } = notesOf(app, id);
  setNotes(app, id, { carried, added: added + tokensIn(note) + WRAPPING_TOKENS });
  return note;
}

/** The part of a request's cost that went on notes, and how much of that was the premium on writing the new ones. */
export function chargeNotes(app: App, id: string, price: Price, tokens: Tokens) {
  const { carried, added } = notesOf(app, id);
  if (added > 0) setNotes(app, id, { carried: carried + added, added: 0 });
  const unit = perToken(price, promptTokens(tokens));
  const writeUsd = added * (writeRate(price, tokens.write1h > 0 ? '1h' : '5m') - price.rates.read) * unit;
  return { usd: (carried + added) * price.rates.read * unit + writeUsd, writeUsd };
}
