import type { SessionMessage } from 'claude-code';
import { withClosedPastes } from '../rater/typed';

// A summary retells what the user said, and loses rules on the way. So what they typed goes after it, as it was typed.

const HEADER =
  'rightsize has kept these earlier messages of the user over the compact, word for word and oldest first. They are not new: do not ' +
  'do them again. The summary says what is done and what is still under way. What they lay down about how to work still holds, ' +
  'unless a later one changes it.';

/** About 4K tokens for all. Where they do not fit, only the ends of a `paste` that is longer than this are kept. */
export const KEPT_CHARS = { all: 16_000, paste: 400 };

/** The length tells where a message ends, whatever is in it. */
const OPENING = /\n<earlier_message length="(\d+)">\n/y;
const CLOSING = '\n</earlier_message>';
const wrapped = (text: string) => `\n<earlier_message length="${text.length}">\n${text}${CLOSING}`;
const joined = (messages: readonly string[]) => HEADER + messages.map(wrapped).join('');

/** The messages in a row that holds kept words and nothing else. A prompt that only quotes some is no such row. */
export function keptIn({ role, text }: SessionMessage) {
  if (role !== 'user' || !text.startsWith(HEADER)) return undefined;
  const messages: string[] = [];
  const opening = new RegExp(OPENING);
  opening.lastIndex = HEADER.length;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const end = opening.lastIndex + Number(found[1]);
    messages.push(text.slice(opening.lastIndex, end));
    opening.lastIndex = end + CLOSING.length;
  }
  return messages.length > 0 && joined(messages) === text.trimEnd() ? messages : undefined;
}

const LEFT_OUT = /\n\[\d+ characters left out\]\n/;

function withoutMiddle(paste: string) {
  const half = KEPT_CHARS.paste / 2;
  if (paste.length <= KEPT_CHARS.paste || (paste.length < 2 * KEPT_CHARS.paste && LEFT_OUT.test(paste))) return paste;
  return `${paste.slice(0, half)}\n[${paste.length - 2 * half} characters left out]\n${paste.slice(-half)}`.toWellFormed();
}

/** The message that carries these over a compact. Any may withdraw one before it, so it holds an unbroken run of the latest. */
export function keptWords(typed: readonly string[]) {
  const messages = typed.filter((text, at) => text !== typed[at - 1]);
  const fits = (texts: readonly string[]) => joined(texts).length <= KEPT_CHARS.all;
  if (fits(messages)) return messages.length > 0 ? joined(messages) : undefined;

  const kept: string[] = [];
  for (const whole of messages.toReversed()) {
    const text = withClosedPastes(whole, withoutMiddle);
    if (!fits([text, ...kept])) break;
    kept.unshift(text);
  }
  return kept.length > 0 ? joined(kept) : undefined;
}
