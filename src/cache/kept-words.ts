import type { SessionMessage } from 'claude-code';
import { commandIn, isNotTyped, partsOf, withPastes } from '../rater/typed';

// A summary retells what the user said, and loses rules on the way. So what they typed goes after it, as it was typed.

const HEADER =
  'rightsize has kept these earlier messages of the user over the compact, word for word and oldest first. They are not new: do not ' +
  'do them again. The summary says what is done and what is still under way. What they lay down about how to work still holds, ' +
  'unless a later one changes it.';

/** About 4K tokens for all. One message takes a quarter at most, and of a paste in it only the ends are kept. */
export const KEPT_CHARS = { all: 16_000, message: 4000, paste: 400 };

/** The length tells where a message ends, whatever is in it. */
const OPENING = /\n<earlier_message length="(\d+)">\n/y;
const CLOSING = '\n</earlier_message>';
const wrapped = (text: string) => `\n<earlier_message length="${text.length}">\n${text}${CLOSING}`;

const SUMMARY = /^This session is being continued from a previous conversation/;

function withoutMiddle(text: string, most: number) {
  if (text.length <= most) return text;
  const [head, tail] = [text.slice(0, most / 2), text.slice(-most / 2)];
  return `${head}\n[${text.length - most} characters left out]\n${tail}`.toWellFormed();
}

/** What the user typed in a row, if anything. A command counts where they gave it words, and is no compact. */
function typedIn(text: string) {
  const { name = '', args = '' } = commandIn(text) || {};
  const isCommand = args && !/^\/(?:compact|rightsize|model|effort|resume)$/.test(name);
  const { ask } = partsOf(isCommand ? `${name} ${args}` : text);
  if (!ask || isNotTyped(ask) || SUMMARY.test(ask) || /^\/compact\b/.test(ask)) return undefined;
  if (ask.length <= KEPT_CHARS.message) return ask;
  return withoutMiddle(
    withPastes(ask, (paste) => withoutMiddle(paste, KEPT_CHARS.paste)),
    KEPT_CHARS.message,
  );
}

function keptIn(text: string) {
  const messages: string[] = [];
  const start = text.indexOf(HEADER);
  if (start < 0) return undefined;
  const opening = new RegExp(OPENING);
  opening.lastIndex = start + HEADER.length;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const end = opening.lastIndex + Number(found[1]);
    messages.push(text.slice(opening.lastIndex, end));
    opening.lastIndex = end + CLOSING.length;
  }
  return messages;
}

export const hasKeptWords = (rows: readonly SessionMessage[]) =>
  rows.some(({ role, text }) => role === 'user' && text.includes(HEADER));

/** The message that carries the user's words over a compact of these rows: the first prompt, and the latest that fit. */
export function keptWords(rows: readonly SessionMessage[], isOurs: (text: string) => boolean) {
  let messages: string[] = [];
  for (const { role, text } of rows) {
    if (role !== 'user' || isOurs(text)) continue;
    const kept = keptIn(text);
    if (kept) messages = kept;
    else messages.push(...[typedIn(text) ?? []].flat());
  }
  const [first, ...later] = messages;
  if (!first) return undefined;

  let room = KEPT_CHARS.all - HEADER.length - wrapped(first).length;
  const chosen: string[] = [];
  for (const text of later.toReversed()) {
    // Said twice, it stands where it was said last. One that is too long leaves room for shorter ones before it.
    if (text === first || chosen.includes(text) || wrapped(text).length > room) continue;
    room -= wrapped(text).length;
    chosen.unshift(text);
  }
  return HEADER + [first, ...chosen].map(wrapped).join('');
}
