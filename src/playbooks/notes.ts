import * as z from 'zod/mini';
import { MAIN } from '../host/memory';
import { type Price, perToken, promptTokens, type Tokens, tokensIn, writeRate } from '../pricing/tokens';
import type { LocalReading } from '../rater/local';
import type { Rating } from '../rater/rating';
import type { Uses } from '../settings/uses';
import { byName, counter, listOf } from '../text/shapes';
import { playbookFor, playbookNote, playbookSchema } from './playbooks';
import { type Selection, selectionSchema, testCommand } from './scope';
import { testNote } from './scoped-tests';

/** Claude Code wraps a note in a reminder. */
const WRAPPING_TOKENS = 20;
export const noteTokens = (note: string) => tokensIn(note) + WRAPPING_TOKENS;

/** What Claude has been told in a chat. The tokens of our notes are those that a request has `carried`, and those `added` since. */
const toldFields = { carried: counter, added: counter, testCommand: z.optional(z.string()) };

/** Gives Claude its playbooks and test commands, each once, and counts what they cost. */
export function createPlaybooks({ memory, settings }: Uses<never, 'playbooks' | 'mode'>) {
  /** `given` are the playbooks of the current task. */
  const context = memory.keep('playbooks', 'context', { ...toldFields, given: listOf(playbookSchema) });
  /** A helper's notes last for its turn. `selections` is by edited file. */
  const turnSchema = z.object({ ...toldFields, selections: byName(selectionSchema) });
  const turns = memory.keepPerTurn('playbooks', turnSchema);
  const toldIn = (chat: string) => (chat === MAIN ? context() : turns.of(chat));
  const isOn = () => settings.playbooks === 'on' && settings.mode === 'act';

  function counted(told: { added: number }, note: string) {
    told.added += noteTokens(note);
    return note;
  }

  return {
    isOn,
    open: (chat: string) => turns.open(chat, { carried: 0, added: 0, selections: {} }),

    noteForPrompt(rating: Rating | undefined, local: LocalReading | undefined) {
      const due = isOn() && playbookFor(rating, local, context().given);
      if (!due) return undefined;
      context().given = due.given;
      return counted(context(), playbookNote(due.playbook));
    },

    /** How to run the tests that the turn's edits touch, if this edit has changed that. */
    noteForEdit(chat: string, path: string, selection: Selection) {
      const [turn, told] = [turns.of(chat), toldIn(chat)];
      if (!turn || !told) return undefined;
      turn.selections[`./${path}`] = selection;
      const tests = testCommand(Object.values(turn.selections));
      if (tests.command === told.testCommand) return undefined;
      told.testCommand = tests.command;
      return counted(told, testNote(tests));
    },

    /** The part of a request's cost that went on notes, and how much of that was the premium on writing the new ones. */
    charge(chat: string, price: Price | undefined, tokens: Tokens) {
      const told = toldIn(chat);
      if (!told || !price) return { usd: 0, writeUsd: 0 };
      const unit = perToken(price, promptTokens(tokens));
      const writeUsd = told.added * (writeRate(price, tokens.write1h > 0 ? '1h' : '5m') - price.rates.read) * unit;
      told.carried += told.added;
      told.added = 0;
      return { usd: told.carried * price.rates.read * unit + writeUsd, writeUsd };
    },
  };
}
