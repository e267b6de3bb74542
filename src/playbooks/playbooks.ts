import * as z from 'zod/mini';
import { MAIN } from '../host/memory';
import { tokensIn } from '../pricing/tokens';
import type { LocalReading } from '../rater/local';
import type { Kind, Rating } from '../rater/rating';
import type { Uses } from '../settings/uses';
import { byName, flag, keyOf, listOf } from '../text/shapes';
import { pytestFormIn, type Selection, selectionSchema, testCommand } from './scope';

/** Each gives the order of work and the check that ends it, in under 120 words. */
export const PLAYBOOKS = {
  bug: 'Reproduce the bug before you change anything, as a failing test where you can. Trace it to its cause and fix it there, with the smallest change that does it. Look for the same mistake nearby. You are done when the reproduction passes and the other tests still do.',
  feature:
    'Find the closest thing the code already does, and follow its pattern. Decide what will show that the feature works, and write that test. Build the smallest version that passes it, then cover empty and wrong input. You are done when the new tests and the old ones pass.',
  refactor:
    'Run the tests first, so that you know what passed before. Change the structure and leave the behaviour. Where a formatter, a compiler or a rename tool can do the job or list the places, use it instead of editing by hand. You are done when a search finds no leftovers and the same tests pass, with no assertion changed.',
  research:
    'State the question and what would settle it. Go to primary sources, and note their dates and versions. Keep what you read apart from what you infer. You are done when each claim in your answer has a source, and you have said what you could not confirm.',
  review:
    'Learn what the change is meant to do. Read all of it, then its callers and its tests. Look first for wrong results, lost data and security holes; leave style to the formatter. Change nothing unless asked. You are done when each finding has a place in the code and an input that triggers it, worst first.',
  migration:
    'Work out the way back before the way forward: a backup or a reverse step. List everything that reads or writes the old form. Try the change on a copy, and make it safe to run twice. You are done when counts and samples agree before and after, and the way back has been tried on the copy.',
  performance:
    'Measure before you change anything, with a run that you can repeat. Profile, and work on the largest cost only. Make one change at a time and measure again; undo what does not help. You are done when you can give the figures before and after, and the tests still pass.',
  docs: 'Decide who reads this and what they need to do. Check each fact against the code. Rewrite what is out of date instead of adding beside it. Let the formatter do the layout. You are done when you have run every command and example that is safe to run, and the links lead somewhere.',
};
const playbookSchema = keyOf(PLAYBOOKS);
type Playbook = z.infer<typeof playbookSchema>;

/** The playbooks that ask for no command to be run. */
const ONLY_READING: readonly Playbook[] = ['research', 'review'];

const BY_KIND: Partial<Record<Kind, Playbook>> = {
  debug: 'bug',
  feature: 'feature',
  refactor: 'refactor',
  'bulk-edit': 'refactor',
  research: 'research',
  review: 'review',
  migration: 'migration',
  performance: 'performance',
  writing: 'docs',
};

/** The playbook that a prompt calls for, unless its task has had it. `given` are those of the task so far. */
function playbookFor(rating: Rating | undefined, local: LocalReading | undefined, given: readonly Playbook[]) {
  const isLocalReview = !rating && local?.kind === 'demanding' && local.isReview;
  const playbook = isLocalReview ? 'review' : rating && BY_KIND[rating.kind];
  const ofThisTask = !rating || rating.continues || rating.corrects ? given : [];
  return playbook && !ofThisTask.includes(playbook) ? { playbook, given: [...ofThisTask, playbook] } : undefined;
}

export const playbookNote = (playbook: Playbook) =>
  `rightsize's playbook for ${playbook} work; the user's own instructions come first. ${PLAYBOOKS[playbook]}`;

function testNote({ command, isAll }: ReturnType<typeof testCommand>) {
  const what = isAll
    ? 'these edits may affect any test, so check them with the whole suite'
    : 'this runs only the tests that your edits touch. Use it while you work, and run the whole suite once at the end, or if it finds no test';
  return `rightsize: ${what}. From the project's root:\n${command}`;
}

/** Claude Code wraps a note in a reminder of 88 characters, in a block of its own. */
const WRAPPING_TOKENS = 25;
export const noteTokens = (note: string) => tokensIn(note) + WRAPPING_TOKENS;

/** The test command that Claude was last given in a chat. */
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
    /** Stops the notes for a subagent that could not run what they ask for. */
    keepQuiet: (chat: string) => turns.set(chat, { isQuiet: true }),

    async noteForPrompt(rating: Rating | undefined, local: LocalReading | undefined, mayTest: () => Promise<boolean>) {
      const due = isActive('playbooks') && playbookFor(rating, local, context().given);
      if (!due || !(ONLY_READING.includes(due.playbook) || (await mayTest()))) return undefined;
      context().given = due.given;
      return playbookNote(due.playbook);
    },

    /** Learns how pytest is started in this project from a command that has run tests. */
    noteTestRun: (command: string) => used.set({ pytest: pytestFormIn(command) ?? used().pytest }),

    /** A note on how to run the tests that the turn's edits touch, if this edit has changed the command. */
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
