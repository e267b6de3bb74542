import type { ApiMessage, SessionMessage } from 'claude-code';
import { commandIn, isNotTyped, partsOf, withClosedPastes } from '../rater/typed';

// A summary retells what the user said, and loses rules on the way. So what they typed goes after it, as it was typed.

const HEADER =
  'rightsize has kept these earlier messages of the user over the compact, word for word and oldest first. They are not new: do not ' +
  'do them again. The summary says what is done and what is still under way. What they lay down about how to work still holds, ' +
  'unless a later one changes it.';

/** `all` is about 4K tokens. If the messages do not fit, a paste longer than `paste` is cut to its two ends. */
export const KEPT_CHARS = { all: 16_000, paste: 400 };

/** The length tells where a message ends, whatever is in it. */
const OPENING = /\n<earlier_message length="(\d+)">\n/y;
const CLOSING = '\n</earlier_message>';
const wrapped = (text: string) => `\n<earlier_message length="${text.length}">\n${text}${CLOSING}`;
const keptText = (messages: readonly string[]) => HEADER + messages.map(wrapped).join('');

/** The messages in a row that `keptWords` wrote. A prompt that only quotes such a row gives undefined. */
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
  return messages.length > 0 && keptText(messages) === text.trimEnd() ? messages : undefined;
}

const LEFT_OUT = /\n\[\d+ characters left out\]\n/;

function withoutMiddle(paste: string) {
  const half = KEPT_CHARS.paste / 2;
  if (paste.length <= KEPT_CHARS.paste || (paste.length < 2 * KEPT_CHARS.paste && LEFT_OUT.test(paste))) return paste;
  return `${paste.slice(0, half)}\n[${paste.length - 2 * half} characters left out]\n${paste.slice(-half)}`.toWellFormed();
}

/** The text that carries messages over a compact. Any may withdraw an earlier one, so only the oldest are dropped. */
export function keptWords(typed: readonly string[]) {
  const messages = typed.filter((text, at) => text !== typed[at - 1]);
  const fits = (texts: readonly string[]) => keptText(texts).length <= KEPT_CHARS.all;
  if (fits(messages)) return messages.length > 0 ? keptText(messages) : undefined;

  const kept: string[] = [];
  for (const whole of messages.toReversed()) {
    const text = withClosedPastes(whole, withoutMiddle);
    if (!fits([text, ...kept])) break;
    kept.unshift(text);
  }
  return kept.length > 0 ? keptText(kept) : undefined;
}

const SUMMARY = /^This session is being continued from a previous conversation/;
const NO_WORDS =
  /^\/(?:compact|rightsize|model|effort|resume|clear|context|cost|usage|status|config|help|mcp|exit)(?:\s|$)/;

/** A prompt that joined a running turn has no row, only this reminder, which may be folded into a tool's result. */
const JOINED =
  /<system-reminder>\nThe user sent a new message while you were working:\n([\s\S]*?)\n\n(?:This is how Claude Code|IMPORTANT: After)[^\n]*\n<\/system-reminder>/g;
/** What the user added to a no in a permission dialog. */
const REFUSAL = /^The user doesn't want to [\s\S]*?the user said:\s*([\s\S]+)/;

function typedIn(text: string) {
  const command = commandIn(text);
  const { ask } = partsOf(command ? `${command.name} ${command.args}` : text);
  return !ask || isNotTyped(ask) || NO_WORDS.test(ask) ? [] : [ask];
}

const textIn = (content: unknown): string =>
  Array.isArray(content) ? content.map((block) => block.text ?? '').join('\n') : String(content ?? '');

/** The prompts that joined a turn, by the tool call before them. A tool's own output could imitate one, and is skipped. */
function joinedPrompts(rows: readonly SessionMessage[], request: readonly ApiMessage[]) {
  const outputs = new Map(
    rows.flatMap(({ toolResults = [] }) => toolResults.map((each) => [each.tool_use_id, each.text])),
  );
  const byCall = new Map<string, string[]>();
  let callId = '';
  for (const block of request.flatMap(({ role, content }) => (role === 'assistant' ? [] : content))) {
    const isResult = block.type === 'tool_result';
    if (isResult) callId = String(block.tool_use_id);
    const text = isResult ? textIn(block.content).replace(outputs.get(callId)?.trim() ?? '', '') : textIn([block]);
    const prompts = [...text.matchAll(JOINED)].flatMap(([, prompt = '']) => typedIn(prompt));
    if (prompts.length > 0) byCall.set(callId, [...(byCall.get(callId) ?? []), ...prompts]);
  }
  return byCall;
}

/**
 * All that the user has typed in a conversation, oldest first: words kept over an earlier compact, prompts, answers in
 * dialogs, and prompts that joined a turn. `joined` counts the last of these.
 */
export function typedWords(
  rows: readonly SessionMessage[],
  request: readonly ApiMessage[],
  isOurs: (text: string) => boolean,
) {
  const byCall = joinedPrompts(rows, request);
  const toolUses = rows.flatMap((row) => row.toolUses);
  const questions = new Set(toolUses.filter(({ tool }) => tool === 'AskUserQuestion').map((use) => use.tool_use_id));
  const isCompacted = SUMMARY.test(rows[0]?.text ?? '');
  const keptRow = isCompacted ? rows.find(keptIn) : undefined;
  const later = rows
    .slice(Number(isCompacted))
    .filter((row) => row.role === 'user' && row !== keptRow && !isOurs(row.text));
  const messages = later.flatMap(({ text, toolResults = [] }) => [
    ...toolResults.flatMap(({ tool_use_id: id, text: output = '', isError }) =>
      isError ? (REFUSAL.exec(output)?.slice(1) ?? []) : questions.has(id) ? [output] : [],
    ),
    ...typedIn(text),
    ...toolResults.flatMap(({ tool_use_id: id }) => byCall.get(id) ?? []),
  ]);
  const [kept = [], unplaced = []] = [keptRow && keptIn(keptRow), byCall.get('')];
  return { messages: [...kept, ...unplaced, ...messages], joined: [...byCall.values()].flat().length };
}
