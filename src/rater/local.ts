import { ASSENT, CHOICE, COMMIT, CORRECTING, COURTESY, DESIGNING, PUBLISH, REVIEWING } from './phrases';
import { type Rating, TRIVIAL } from './rating';

/** No go-ahead or plain commit is longer, and the cues for demanding work stand at the start. */
const MAX_CHARS = 160;

export type LocalReading =
  | { kind: 'go-ahead' }
  | { kind: 'chore'; rating: Rating; hasAssent: boolean }
  /** Sure only that nothing cheaper may take it. */
  | { kind: 'demanding'; corrects: boolean; isReview: boolean };

const GROUPS = { commit: COMMIT, publish: PUBLISH, assent: ASSENT, choice: CHOICE, courtesy: COURTESY };
type Group = keyof typeof GROUPS;

const MATCHERS = Object.entries(GROUPS).map(([group, phrases]) => ({
  group: group as Group,
  pattern: new RegExp(`^(?:${phrases.join('|')})$`, 'u'),
}));
const MAX_PHRASE_WORDS = 9;

const wordsOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The groups of the phrases that make up all the words, longest phrase first; nothing if a word is left over. */
function groupsIn(words: readonly string[]): Group[] | undefined {
  if (words.length === 0) return [];
  for (let length = Math.min(MAX_PHRASE_WORDS, words.length); length > 0; length -= 1) {
    const phrase = words.slice(0, length).join(' ');
    const match = MATCHERS.find(({ pattern }) => pattern.test(phrase));
    if (!match) continue;
    const rest = groupsIn(words.slice(length));
    return rest && [match.group, ...rest];
  }
  return undefined;
}

/** What can be told of a prompt at once and for certain, if anything. */
export function readLocally(prompt: string): LocalReading | undefined {
  const text = prompt.trim();
  const words = wordsOf(text.slice(0, MAX_CHARS));
  const has = (cues: RegExp[]) => cues.some((cue) => cue.test(words.join(' ')));
  const [isReview, corrects] = [has(REVIEWING), has(CORRECTING)];
  if (isReview || corrects || has(DESIGNING)) return { kind: 'demanding', corrects, isReview };

  const groups = new Set(text.length <= MAX_CHARS ? groupsIn(words) : undefined);
  const hasAssent = groups.has('assent') || groups.has('choice');
  if (!groups.has('commit') && !groups.has('publish')) return hasAssent ? { kind: 'go-ahead' } : undefined;
  // Beside a git verb, a lone letter or number is more likely a flag, as in "push -f", than an option picked.
  if (groups.has('choice')) return undefined;
  const risk = groups.has('publish') ? 2 : 1;
  return { kind: 'chore', hasAssent, rating: { ...TRIVIAL, kind: 'chore', risk, steps: 2 + risk, continues: true } };
}
