import { FAMILIES, type Family } from '../pricing/model-id';

/** What a prompt itself says about how it is to be run. */
export type Wish = { kind: 'ultrathink' } | { kind: 'run-on'; family: Family } | { kind: 'mentions-model' };

const FAMILY = `(${FAMILIES.join('|')})`;
const LEAD = '(?:(?:please|pls|now|and|but|ok|just),? )*';
const FOR_THIS = '(?: (?:for (?:this|that|it)(?: one| task| turn| prompt)?|here|please|pls))*';

// An order stands as a clause of its own. "make the client use opus" is about the user's code.
const ORDER = new RegExp(
  String.raw`(?:^|[.,;:!?(\n-] ?)${LEAD}use (?:claude )?${FAMILY}${FOR_THIS}(?: ?(?:$|[,;:!)\n]|\.(?!\w))| - | (?:to|and) )`,
  'i',
);
const MENTION = new RegExp(
  String.raw`\b(?:use|using|with|on|ask|switch to|stay on)\s+(?:claude\s+)?${FAMILY}\b|\b(?:high|xhigh|max(?:imum)?) (?:effort|reasoning)\b|\bthink (?:very |really )?(?:hard|harder|deeply)\b`,
  'i',
);

/** An order counts only where a person types one, at either end, not in the middle of a paste. */
export function wishIn(prompt: string, excerpt: string): Wish | undefined {
  const family = ORDER.exec(excerpt.trim().replace(/\r/g, ''))?.[1]?.toLowerCase() as Family | undefined;
  if (family) return { kind: 'run-on', family };
  if (/\bultrathink\b/i.test(prompt)) return { kind: 'ultrathink' };
  return MENTION.test(excerpt) ? { kind: 'mentions-model' } : undefined;
}
