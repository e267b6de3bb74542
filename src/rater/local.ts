import { type Rating, TRIVIAL } from './rating';

// The local pass is sure of a prompt only when these phrases account for every word of it.
// Each is a regular expression over lower-case text whose punctuation has become spaces.

const THAT = '(?:it|that|this|them|these|those|both|all(?: of (?:it|them))?|them all|everything)';
const THE = '(?:(?:all )?(?:the|this|that|these|those|your|my|our|a|an) )?(?:(?:new|current|staged|latest|draft) )?';
const WORK = `(?:${THAT}|what (?:we|you) have|${THE}(?:changes?|work|fix(?:es)?|files?|state|code|branch|commits?))`;
const PULL_REQUEST = '(?:pr|pull request|mr|merge request)';

/** Phrases that say nothing about the work. */
const COURTESY = [
  'please|pls|plz|thanks|thank you|thx|now|then|and|so|just|also|first',
  '(?:can|could|would|will) (?:you|we)|(?:you|we) (?:can|may)|lets|let us|time to|for me',
  'por favor|gracias|bitte|danke|merci|sil (?:te|vous) pla[iî]t|obrigad[oa]|пожалуйста|спасибо',
];

/** Phrases that let the work go on as it was proposed. */
const ASSENT = [
  'ye+s+|y|ye[aph]+|yup|sure|ok+(?:ay)?|kk?|alright|all right|of course|absolutely|definitely|correct|exactly',
  'nice|great|good|cool|perfect|fine|awesome|excellent|lgtm|sgtm|(?:that |it )?(?:sounds|looks|is) (?:good|great|fine|right|perfect)(?: to me)?',
  '(?:i )?(?:agreed?|approved?|confirm(?:ed)?)(?: with (?:you|that|your (?:plan|recommendations?|suggestions?)))?|(?:i am |im )?ready',
  'go(?: (?:ahead|on|for it))?|proceed|continue|resume|keep going|carry on|next(?: step)?|(?:try|check) again|retry',
  `(?:do|apply|fix|implement|use|try|finish) ${THAT}|do so|apply|make it so`,
  's[ií]|vale|dale|adelante|contin[uú][ae]r?|sim|pode|oui|vas y|daccord|continuez|ja|weiter|mach (?:das|weiter)|да|давай|продолжай|ок',
  'はい|ええ|お願い(?:いた)?します|(?:続けて|進めて)(?:ください|下さい)?|続き|了解(?:です)?|是的?|好的?|可以|继续|繼續|네|예|응|계속(?:해 ?줘|해)?|진행해 ?줘',
];

/** Phrases that pick one of the options in the last reply. */
const CHOICE = [
  String.raw`(?:(?:do|try|take|use|pick|go with) )?(?:(?:option|number|plan|approach) )?(?:\d{1,2}|[a-z])`,
  '(?:(?:do|try|take|use|pick|go with) )?the (?:first|second|third|last|former|latter)(?: one| option)?',
];

const COMMIT = [
  `(?:git )?commit(?: ${WORK})?(?: with a (?:good|clear|short|descriptive|suitable) message)?`,
  '(?:make|create|do) (?:a )?(?:new |meaningful )?commits?|コミット(?:して(?:ください|下さい)?)?',
];

const PUBLISH = [
  `(?:git )?push(?: ${WORK})?(?: up)?(?: to (?:origin|github|gitlab|(?:the )?remote))?`,
  `(?:create|open|make|raise|submit|push) ${THE}${PULL_REQUEST}(?: (?:for|with) ${THAT})?(?: (?:to|against) (?:main|master|develop))?`,
  'プッシュ(?:して(?:ください|下さい)?)?|pr ?を作成して(?:ください|下さい)?',
];

// No cheaper route may take a review, a design or a correction, whatever the rest of the prompt says.

const REVIEWING = [
  /^(?:(?:ok|okay|now|please|pls|also|can you|could you|lets) )*(?:review|audit|critique)\b/,
  /\b(?:run|do|perform|give me) (?:a|an|another) (?:\w+ ){0,2}(?:review|audit)\b/,
];

const DESIGNING = [
  /^(?:(?:ok|okay|now|please|pls|also|can you|could you|lets) )*(?:design|redesign|architect|brainstorm)\b/,
  /\bwhat(?:s| is| would be| will be)(?: now)? the best (?:way|approach|move|option|design)\b/,
  /^(?:(?:ok|okay|so) )*(?:how should (?:we|i)|what do you (?:think|recommend|suggest))\b/,
];

/** Phrases that call the last reply wrong. */
const CORRECTING = [
  /^(?:(?:no ?){2,}\b|(?:no )+i (?:mean|meant|said)\b|wrong\b)/,
  /^(?:no )*(?:that|this|it|you)(?:s|re| is| are) (?:still )?(?:wrong|incorrect|not (?:right|correct|what i))\b/,
  /^(?:no )*(?:(?:that|this|it) )?(?:still (?:doesnt|does not|fails|failing|broken|not)|didnt work|did not work)\b/,
];

/** No go-ahead or plain commit is longer, and the cues for demanding work stand at the start. */
const MAX_CHARS = 160;

export type LocalReading =
  | { kind: 'go-ahead' }
  | { kind: 'chore'; rating: Rating; hasAssent: boolean }
  /** All that is known of this prompt is that no cheaper route may take it. */
  | { kind: 'demanding'; corrects: boolean; isReview: boolean };

const GROUPS = { commit: COMMIT, publish: PUBLISH, assent: ASSENT, choice: CHOICE, courtesy: COURTESY };
type PhraseGroup = keyof typeof GROUPS;

const MATCHERS = Object.entries(GROUPS).map(([group, phrases]) => ({
  group: group as PhraseGroup,
  pattern: new RegExp(`^(?:${phrases.join('|')})$`, 'u'),
}));
const MAX_PHRASE_WORDS = 9;

const wordsOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Splits the words into known phrases, longest first, and gives their groups. Undefined if a word is left over. */
function groupsIn(words: readonly string[]): PhraseGroup[] | undefined {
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

/** What is certain about a prompt without asking a model, if anything. */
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
