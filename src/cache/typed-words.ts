import type { ApiMessage, SessionMessage } from 'claude-code';
import { commandIn, isNotTyped, partsOf } from '../rater/typed';
import { keptIn } from './kept-words';

const SUMMARY = /^This session is being continued from a previous conversation/;
const NO_WORDS =
  /^\/(?:compact|rightsize|model|effort|resume|clear|context|cost|usage|status|config|help|mcp|exit)(?:\s|$)/;

/** A prompt that joined a running turn has no row. The request has it in a reminder, which Claude Code may fold into a tool's result. */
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

/** By the tool call that they followed, the prompts that joined a turn. A tool's own output could say anything, and is left out. */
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
  const questions = new Set(
    rows.flatMap(({ toolUses }) =>
      toolUses.filter(({ tool }) => tool === 'AskUserQuestion').map((use) => use.tool_use_id),
    ),
  );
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
