import type * as z from 'zod/mini';
import type { LocalReading } from '../rater/local';
import type { Kind, Rating } from '../rater/rating';
import { keyOf } from '../text/shapes';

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
export const playbookSchema = keyOf(PLAYBOOKS);
type Playbook = z.infer<typeof playbookSchema>;

/** The others ask for something to be run. */
export const ONLY_READING: readonly Playbook[] = ['research', 'review'];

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
export function playbookFor(rating: Rating | undefined, local: LocalReading | undefined, given: readonly Playbook[]) {
  const isLocalReview = !rating && local?.kind === 'demanding' && local.isReview;
  const playbook = isLocalReview ? 'review' : rating && BY_KIND[rating.kind];
  const ofThisTask = !rating || rating.continues || rating.corrects ? given : [];
  return playbook && !ofThisTask.includes(playbook) ? { playbook, given: [...ofThisTask, playbook] } : undefined;
}

export const playbookNote = (playbook: Playbook) =>
  `rightsize's playbook for ${playbook} work; the user's own instructions come first. ${PLAYBOOKS[playbook]}`;
