import { FAMILIES, type Family } from '../pricing/model-id';
import { PASTE } from './typed';

/**
 * What a prompt itself says about how it is to be run. A doubtful order such as "use haiku" has `onlyMovesUp` set, so
 * that misreading it costs a little money and never a worse answer.
 */
export type Wish =
  { kind: 'ultrathink' } | { kind: 'run-on'; family: Family; onlyMovesUp: boolean } | { kind: 'mentions-model' };

const FAMILY = `(${FAMILIES.join('|')})`;
const LEAD = '(?:(?:please|pls|now|ok|just),? )*';
const FOR_THIS = '(?:,? (?:for (?:this|that|it)(?: one| task| turn| prompt)?|here|please|pls))*';
const ORDER = `${LEAD}use (?:claude )?${FAMILY}${FOR_THIS}`;

const FIRST_SENTENCE = new RegExp(String.raw`^${ORDER}(?:[.!](?:\s|$)| *(?:$|\n\n|\n?${PASTE}))`, 'i');
const OPENING = new RegExp(String.raw`^${ORDER}(?: (?:to|and) | *[,:;\n]| [-–—] )`, 'i');
const LAST_SENTENCE = new RegExp(String.raw`(\s*)(?<![^\s${PASTE}])${ORDER}[.!]?$`, 'i');
/** The dot of "e.g.", of "3." or of an ellipsis ends nothing. */
const SENTENCE_END = new RegExp(String.raw`(?:[!?。${PASTE}]|(?<!\.\w?|(?:^|\s)\d+|\b(?:eg|ie|vs))\.)$`, 'i');
const LISTED_LINE = /(?:^|\n)(?:[-+*#/ \t]|\d+[.)])[^\n]*$/;
/** After a colon, a quotation mark or a line break may come a paste that nothing marks. */
const MAY_BE_PASTED = new RegExp(String.raw`:(?!\s*${PASTE})\s|[“«「]|^[^"]*"[^"]*$|[^\s${PASTE}] *\n\s*[^\s${PASTE}]`);
const EDGE = new RegExp(String.raw`[\s${PASTE}]`);
/** An order is a few words, so this much of a prompt's end shows whether it is a sentence of its own. */
const END_CHARS = 200;

/** "A haiku about" is a poem. */
const MODEL = new RegExp(String.raw`(?<![a-z])(?!(?<=\ba )\w+ about\b)${FAMILY}(?![a-z])`, 'gi');
const MORE_EFFORT =
  /\b(?:high|xhigh|max(?:imum)?) (?:effort|reasoning)\b|\bthink (?:very |really )?(?:hard|harder|deeply)\b/i;

function withoutEdges(typed: string) {
  let [start, end] = [0, typed.length];
  while (start < end && EDGE.test(typed.charAt(start))) start += 1;
  while (end > start && EDGE.test(typed.charAt(end - 1))) end -= 1;
  return typed.slice(start, end);
}

function orderIn(typed: string) {
  const text = withoutEdges(typed);
  const first = FIRST_SENTENCE.exec(text)?.[1];
  if (first) return { name: first, isPlain: true };

  const end = text.slice(-END_CHARS);
  const last = LAST_SENTENCE.exec(end);
  if (last && !LISTED_LINE.test(end)) {
    const hasEnded = SENTENCE_END.test(end.slice(0, last.index));
    const isPlain = hasEnded && !MAY_BE_PASTED.test(text.slice(0, -last[0].length).replace(/ +/g, ' '));
    if (hasEnded || last[1]?.includes('\n\n')) return { name: last[2], isPlain };
  }
  return { name: OPENING.exec(text)?.[1], isPlain: false };
}

/** An order is a sentence of its own at either end of what was typed. A model named anywhere else is only mentioned. */
export function wishIn(prompt: string, typed: string): Wish | undefined {
  const { name, isPlain } = orderIn(typed);
  const family = name?.toLowerCase() as Family | undefined;
  const isUltrathink = /\bultrathink\b/i.test(prompt);
  const wantsMore = isUltrathink || MORE_EFFORT.test(prompt);
  if (family) return { kind: 'run-on', family, onlyMovesUp: !isPlain || wantsMore || typed.match(MODEL)?.length !== 1 };
  if (isUltrathink) return { kind: 'ultrathink' };
  return wantsMore || prompt.search(MODEL) >= 0 ? { kind: 'mentions-model' } : undefined;
}
