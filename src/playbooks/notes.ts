import * as z from 'zod/mini';
import { MAIN } from '../host/memory';
import { tokensIn } from '../pricing/tokens';
import type { LocalReading } from '../rater/local';
import type { Rating } from '../rater/rating';
import type { Uses } from '../settings/uses';
import { byName, flag, listOf } from '../text/shapes';
import { ONLY_READING, playbookFor, playbookNote, playbookSchema } from './playbooks';
import { pytestFormIn, type Selection, selectionSchema, testCommand } from './scope';
import { testNote } from './scoped-tests';

/** Claude Code wraps a note in a reminder of 88 characters, in a block of its own. */
const WRAPPING_TOKENS = 25;
export const noteTokens = (note: string) => tokensIn(note) + WRAPPING_TOKENS;

/** What Claude has been told in a chat. */
const toldFields = { testCommand: z.optional(z.string()) };

/** Gives Claude its playbooks and test commands, each once. */
export function createPlaybooks({ memory, isActive }: Uses<never, never, 'isActive'>) {
  /** `given` are the playbooks of the current task. */
  const context = memory.keep('playbooks', 'context', { ...toldFields, given: listOf(playbookSchema) });
  const used = memory.keep('playbooks', 'process', { pytest: z.optional(z.string()) });
  /** A helper's notes last for its turn. `selections` is by edited file. */
  const turnSchema = z.object({ ...toldFields, selections: byName(selectionSchema), isQuiet: flag });
  const turns = memory.keepPerTurn('playbooks', turnSchema);
  const toldIn = (chat: string) => (chat === MAIN ? context() : turns.of(chat));

  return {
    open: (chat: string) => turns.open(chat, { selections: {} }),
    /** For a subagent that could not run what a note asks for. */
    keepQuiet: (chat: string) => turns.set(chat, { isQuiet: true }),

    async noteForPrompt(
      rating: Rating | undefined,
      local: LocalReading | undefined,
      mayRunTests: () => Promise<boolean>,
    ) {
      const due = isActive('playbooks') && playbookFor(rating, local, context().given);
      if (!due || !(ONLY_READING.includes(due.playbook) || (await mayRunTests()))) return undefined;
      context().given = due.given;
      return playbookNote(due.playbook);
    },

    /** A command that has run tests shows how they are started here. */
    noteTestRun: (command: string) => used.set({ pytest: pytestFormIn(command) ?? used().pytest }),

    /** How to run the tests that the turn's edits touch, if this edit has changed that. */
    async noteForEdit(chat: string, path: string, selection: Selection, mayRun: (command: string) => Promise<boolean>) {
      const [turn, told] = [turns.of(chat), toldIn(chat)];
      if (!turn || !told || turn.isQuiet) return undefined;
      turn.selections[`./${path}`] = selection;
      const asUsed = (each: Selection) =>
        each.runner === 'pytest' ? { ...each, form: used().pytest ?? each.form } : each;
      const tests = testCommand(Object.values(turn.selections).map(asUsed));
      if (tests.command === told.testCommand) return undefined;
      told.testCommand = tests.command;
      return (await mayRun(tests.command)) ? testNote(tests) : undefined;
    },
  };
}
