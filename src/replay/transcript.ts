import { EDIT_TOOLS } from '../effort/outcome';
import { type Notice, readNotice } from '../helpers/background';
import { type Cuts, cutsIn, LISTS, useName } from '../lists/shorten';
import { type Effort, isEffort } from '../pricing/effort';
import { compareVersions } from '../pricing/model-id';
import { promptTokens } from '../pricing/tokens';
import { type Prompt, readCommand, readPrompt } from '../rater/prompts';
import { commandIn, isNotTyped } from '../rater/typed';
import { remembered } from '../text/remembered';
import type { LineSink } from './lines';
import { readUsage, type Usage } from './usage';

export type RecordedRequest = Usage & {
  id: string;
  atMs: number;
  model: string;
  effort?: Effort;
  /** For a reply whose output an old Claude Code may have recorded too early: its characters. */
  chars?: number;
  didEdit: boolean;
  /** The ids of the tool calls that a later notification may be about. */
  callIds?: string[];
  /** The transcript has a compact just before it. */
  followsCompact: boolean;
  /** The row says that another session made this request. */
  isCopy: boolean;
};

/** `prompt` is absent for a turn that a notification began, or a command whose text the transcript lacks. */
export type RecordedTurn = {
  uuid?: string;
  prompt?: Prompt;
  notice?: Notice;
  requests: [RecordedRequest, ...RecordedRequest[]];
};

/** A skill or an agent that was called. */
export type Use = { name: string; atMs: number };

/** One file, with whatever it repeats of others. `helperRequests` are those of subagents, which have a context of their own. */
export type Transcript = {
  turns: RecordedTurn[];
  helperRequests: RecordedRequest[];
  project: string;
  uses: Use[];
  /** What `shortLists` could cut from the lists in its first request. */
  lists: Cuts[];
  /** The time on its first row. A fork's is later than those of the rows that it copied. */
  openedMs: number;
  skippedLines: number;
  isUnread: boolean;
};

type ContentBlock = {
  type?: string;
  text?: string;
  thinking?: string;
  name?: string;
  id?: string;
  input?: { run_in_background?: unknown; skill?: unknown; command?: unknown; subagent_type?: unknown };
};
type TranscriptRow = {
  type?: string;
  subtype?: string;
  uuid?: string;
  sessionId?: string;
  forkedFrom?: unknown;
  requestId?: string;
  requestRef?: string;
  timestamp?: string;
  effort?: string;
  version?: string;
  isMeta?: boolean;
  isSidechain?: boolean;
  isCompactSummary?: boolean;
  attachment?: { type?: string; content?: unknown; addedLines?: unknown };
  message?: {
    id?: string;
    model?: string;
    stop_reason?: unknown;
    content?: string | ContentBlock[];
    usage?: Record<string, unknown>;
  };
};

// Inside a JSON string a quote is escaped, so these match keys alone. A row that they miss is parsed, and read just as well.
const TOOL_RESULT = /"type": ?"tool_result"/;
const OTHER_ROW =
  /^\{[^{]*"(?:type":"(?!user"|assistant"|system"|queue-|attachment")[\w-]+"|attachment":\{"type":"(?!skill_listing|agent_listing))/;
const SESSION_FILE = /([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.jsonl$/i;

/** Every request then holds the same string for its model, and not a copy. */
const sharedName = remembered((name) => name);

const blocksOf = (content: string | ContentBlock[] = []): ContentBlock[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

function backgroundCallsIn(blocks: readonly ContentBlock[]) {
  const ids = blocks
    .filter(({ id, name, input }) => id && (name === 'Agent' || input?.run_in_background))
    .map(({ id }) => String(id));
  return ids.length > 0 ? ids : undefined;
}

/** Before this version, a reply's usage could be written before its output was counted. It then has no `stop_reason`. */
const COUNTED_FROM = '2.1.98';
const CHARS_A_TOKEN = 3;
const charsIn = (blocks: readonly ContentBlock[]) =>
  blocks.reduce(
    (chars, { text, thinking, input }) => chars + (text ?? thinking ?? JSON.stringify(input) ?? '').length,
    0,
  );

/** The output to simulate. */
export const outputOf = ({ tokens, chars = 0 }: RecordedRequest) =>
  Math.max(tokens.output, Math.round(chars / CHARS_A_TOKEN));

function nameUsedBy({ name, input }: ContentBlock) {
  if (name === 'Skill') return input?.skill ?? input?.command;
  return name === 'Agent' || name === 'Task' ? (input?.subagent_type ?? 'general-purpose') : undefined;
}

const textsOf = (blocks: readonly ContentBlock[]) => blocks.flatMap(({ text }) => text ?? []);

/** No text is kept. A prompt that was replaced by a word in brackets, as in a shared transcript, was not that short. */
const withoutText = (prompt: Prompt): Prompt => ({
  ...prompt,
  isBrief: prompt.isBrief && !/^\[.*\]$/.test(prompt.ask),
  ask: prompt.ask && '…',
  editor: prompt.editor && '…',
});

/** A reply that more rows may belong to. `results` counts the tool results that the file had at its last row. */
type OpenReply = { request: RecordedRequest; requestId?: string; results: number };

/**
 * Each block of a reply is a row with the reply's usage so far. A relay may give many replies one id, and those differ
 * in their size, since a conversation grows. So does a reply in which the API ran a tool, but with no result in between.
 */
function isSameReply({ request, requestId, results }: OpenReply, row: OpenReply) {
  if (requestId !== row.requestId) return false;
  const [size, otherSize] = [promptTokens(request.tokens), promptTokens(row.request.tokens)];
  if (size === otherSize || size === 0 || otherSize === 0) return true;
  return results === row.results && (requestId !== undefined || row.request.size < otherSize);
}

/** Reads the lines of one file into a transcript. No text of it is kept. */
export function transcriptReader(path: string, project = '', cutsOf = cutsIn): LineSink & { transcript: Transcript } {
  const transcript: Transcript = {
    turns: [],
    helperRequests: [],
    project,
    uses: [],
    lists: [],
    openedMs: 0,
    skippedLines: 0,
    isUnread: false,
  };
  const [isHelperFile, session] = [/[\\/]subagents[\\/]/.test(path), SESSION_FILE.exec(path)?.[1]];
  /** What starts the next turn. Undefined while further requests belong to the running turn. */
  let opening: Omit<RecordedTurn, 'requests'> | undefined = {};
  /** The replies since the last prompt, by id: first the main chat's, then the subagents'. */
  const open = [new Map<string, OpenReply>(), new Map<string, OpenReply>()] as const;
  /** The row after a command's has the text that it stands for. */
  let command: { name: string; args: string } | undefined;
  let [latestMs, results, followsCompact] = [0, 0, false];

  function takeDamaged() {
    transcript.skippedLines += 1;
  }

  function noteUse(name: unknown, { timestamp = '' }: TranscriptRow) {
    if (typeof name === 'string')
      transcript.uses.push({ name: useName(name), atMs: Date.parse(timestamp) || latestMs });
  }

  function takeList({ attachment: { type = '', content, addedLines } = {}, isSidechain }: TranscriptRow) {
    if (!LISTS.test(type) || isHelperFile || isSidechain || transcript.turns.length > 0) return;
    const isOfAgents = Array.isArray(addedLines);
    transcript.lists.push(cutsOf(isOfAgents ? addedLines.join('\n') : String(content), isOfAgents));
  }

  function takeReply(row: TranscriptRow) {
    const { id = row.uuid, model, usage, content, stop_reason: stopReason } = row.message ?? {};
    const blocks = blocksOf(content);
    for (const block of blocks) noteUse(nameUsedBy(block), row);
    if (!usage || !id || model === '<synthetic>') return;
    const { tokens, size, extras } = readUsage(usage, String(model));
    // Claude Code blanks the usage of a reply that it keeps over a compact.
    if (size + tokens.output === 0) return;
    const isHelpers = isHelperFile || row.isSidechain === true;
    const isEarly = !stopReason && typeof row.version === 'string' && compareVersions(row.version, COUNTED_FROM) < 0;
    const request: RecordedRequest = {
      id: String(id),
      atMs: 0,
      model: sharedName(String(model)),
      effort: isEffort(row.effort) ? row.effort : undefined,
      tokens,
      size,
      extras,
      chars: isEarly ? charsIn(blocks) : undefined,
      didEdit: blocks.some(({ name }) => name !== undefined && EDIT_TOOLS.test(name)),
      callIds: backgroundCallsIn(blocks),
      followsCompact: followsCompact && !isHelpers,
      isCopy: Boolean(row.forkedFrom) || (session !== undefined && (row.sessionId ?? session) !== session),
    };
    const replies = open[isHelpers ? 1 : 0];
    const reply = { request, requestId: row.requestId ?? row.requestRef, results };
    const earlier = replies.get(request.id);
    if (earlier && isSameReply(earlier, reply)) {
      const seen = earlier.request;
      if (tokens.output >= seen.tokens.output && size > 0) {
        seen.tokens = tokens;
        seen.size = size;
        seen.extras = extras ?? seen.extras;
      } else seen.tokens.output = Math.max(seen.tokens.output, tokens.output);
      seen.chars = seen.chars === undefined || request.chars === undefined ? undefined : seen.chars + request.chars;
      seen.didEdit ||= request.didEdit;
      if (request.callIds) seen.callIds = [...(seen.callIds ?? []), ...request.callIds];
      earlier.results = results;
      return;
    }

    replies.set(request.id, reply);
    request.atMs = Date.parse(row.timestamp ?? '') || latestMs;
    latestMs = request.atMs;
    if (isHelpers) transcript.helperRequests.push(request);
    else if (opening)
      transcript.turns.push({
        uuid: opening.uuid,
        prompt: opening.prompt,
        notice: opening.notice,
        requests: [request],
      });
    else transcript.turns.at(-1)?.requests.push(request);
    if (!isHelpers) [opening, followsCompact] = [undefined, false];
  }

  function takePrompt(row: TranscriptRow) {
    const { uuid, isMeta, isSidechain, isCompactSummary, message } = row;
    const blocks = blocksOf(message?.content);
    if (blocks.some(({ type }) => type === 'tool_result') || isHelperFile || isSidechain) results += 1;
    else if (isCompactSummary) followsCompact = true;
    else if (!isMeta) {
      opening = openingOf(uuid, blocks);
      open[0].clear();
      command = commandIn(textsOf(blocks).join('\n')) || undefined;
      noteUse(command?.name, row);
    } else if (opening && command) {
      opening.prompt = withoutText(readCommand(`${command.name} ${command.args}`.trim(), textsOf(blocks).join('\n')));
      command = undefined;
    }
  }

  return {
    transcript,
    takeDamaged,
    canSkip(head) {
      if (OTHER_ROW.test(head)) return true;
      const isResult = TOOL_RESULT.test(head) && /"role": ?"user"/.test(head);
      results += Number(isResult);
      return isResult;
    },
    isResult(piece) {
      const isResult = TOOL_RESULT.test(piece);
      results += Number(isResult);
      return isResult;
    },
    take(line) {
      const text = line.trim();
      if (!text) return;
      try {
        const row: TranscriptRow = JSON.parse(text);
        transcript.openedMs ||= Date.parse(row.timestamp ?? '') || 0;
        if (row.type === 'assistant') takeReply(row);
        else if (row.type === 'user') takePrompt(row);
        else if (row.type === 'attachment') takeList(row);
        else if (row.subtype === 'compact_boundary' && !row.isSidechain) followsCompact = true;
      } catch {
        takeDamaged();
      }
    },
  };
}

function openingOf(uuid: string | undefined, blocks: readonly ContentBlock[]): Omit<RecordedTurn, 'requests'> {
  const texts = textsOf(blocks);
  const typed = texts.filter((text) => !isNotTyped(text));
  const prompt = typed.length > 0 ? readPrompt(typed.join('\n'), blocks.length - texts.length) : undefined;
  const notification = texts.find((text) => text.startsWith('<task-notification'));
  return {
    uuid: typeof uuid === 'string' ? uuid : undefined,
    notice: notification === undefined ? undefined : readNotice(notification),
    prompt: prompt && withoutText(prompt),
  };
}
