import { EDIT_TOOLS } from '../effort/outcome';
import { type Tokens, tokensOf } from '../pricing/tokens';
import { type Prompt, readPrompt } from '../rater/prompts';
import type { LineSink } from './lines';

export type Request = { atMs: number; model: string; tokens: Tokens; isFast: boolean; didEdit: boolean };

/** `prompt` is absent for a turn that a command or a notification began. */
export type Turn = { uuid?: string; prompt?: Prompt; isNotification?: boolean; requests: [Request, ...Request[]] };

/** `helperRequests` are those of subagents, which have a context of their own. */
export type Transcript = { turns: Turn[]; helperRequests: Request[] };

/** What all files share: a resumed session repeats the requests of the one it resumed. */
export type Tally = { requests: Map<string, Request>; skippedLines: number };

type Block = { type?: string; text?: string; name?: string };
type Row = {
  type?: string;
  uuid?: string;
  timestamp?: string;
  isMeta?: boolean;
  isSidechain?: boolean;
  isCompactSummary?: boolean;
  message?: { id?: string; model?: string; content?: string | Block[]; usage?: Record<string, unknown> };
};

/** Claude Code puts what nobody typed in a tag of its own. */
const NOT_TYPED =
  /^\s*(?:<(?:command-|local-command-|task-notification|bash-|teammate-|system-reminder)|\[Request interrupted)/;
const TOOL_RESULT = /"role":"user","content":\[\{(?:"tool_use_id":"[^"]*",)?"type":"tool_result"/;

function whole(value: unknown) {
  const tokens = value ?? 0;
  if (typeof tokens !== 'number' || tokens < 0) throw new Error('Not a count of tokens');
  return tokens;
}

const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

function requestOf({ timestamp = '', message = {} }: Row, usage: Record<string, unknown>): Request {
  const split = (usage.cache_creation ?? {}) as Record<string, unknown>;
  const counts = {
    input_tokens: whole(usage.input_tokens),
    output_tokens: whole(usage.output_tokens),
    cache_read_input_tokens: whole(usage.cache_read_input_tokens),
    cache_creation_input_tokens: whole(usage.cache_creation_input_tokens),
    ephemeral_1h_input_tokens: Math.min(
      whole(split.ephemeral_1h_input_tokens),
      whole(usage.cache_creation_input_tokens),
    ),
  };
  const didEdit = blocksOf(message.content).some(({ name = '' }) => EDIT_TOOLS.test(name));
  return {
    atMs: Date.parse(timestamp),
    model: String(message.model),
    tokens: tokensOf(counts, '5m'),
    isFast: usage.speed === 'fast',
    didEdit,
  };
}

/** Reads the lines of one file into a transcript. No text of it is kept. */
export function transcriptReader(tally: Tally, isHelperFile: boolean): LineSink & { transcript: Transcript } {
  const transcript: Transcript = { turns: [], helperRequests: [] };
  /** What the next request begins a turn on, unless it carries one on. */
  let opening: Omit<Turn, 'requests'> | undefined = {};
  let latestMs = 0;

  function takeDamaged() {
    tally.skippedLines += 1;
  }

  function takeReply(row: Row) {
    const { id = row.uuid, model, usage } = row.message ?? {};
    if (!usage || !id || model === '<synthetic>') return;
    const request = requestOf(row, usage);
    // Each block of a reply is a row with the reply's usage so far.
    const seen = tally.requests.get(id);
    if (seen) {
      if (request.tokens.output > seen.tokens.output) seen.tokens = request.tokens;
      seen.didEdit ||= request.didEdit;
      seen.isFast ||= request.isFast;
      return;
    }
    latestMs = Math.max(latestMs, request.atMs || 0);
    request.atMs = latestMs;
    tally.requests.set(id, request);
    if (isHelperFile || row.isSidechain) transcript.helperRequests.push(request);
    else if (!opening) transcript.turns.at(-1)?.requests.push(request);
    else {
      transcript.turns.push({ ...opening, requests: [request] });
      opening = undefined;
    }
  }

  function takePrompt({ uuid, isMeta, isSidechain, isCompactSummary, message }: Row) {
    const blocks = blocksOf(message?.content);
    if (isHelperFile || isMeta || isSidechain || isCompactSummary || blocks.some(({ type }) => type === 'tool_result'))
      return;
    const texts = blocks.flatMap(({ text }) => text ?? []);
    const typed = texts.filter((text) => !NOT_TYPED.test(text));
    const prompt = typed.length > 0 ? readPrompt(typed.join('\n'), blocks.length - texts.length) : undefined;
    // A prompt that was replaced by a word in brackets, as in a shared transcript, was not that short.
    const isBrief = Boolean(prompt?.isBrief) && !/^\[.*\]$/.test(prompt?.ask ?? '');
    const isNotification = texts.some((text) => text.startsWith('<task-notification'));
    const blanked = prompt && { ...prompt, isBrief, ask: prompt.ask && '…', editor: prompt.editor && '…' };
    opening = { uuid, isNotification, prompt: blanked };
  }

  return {
    transcript,
    canSkip: (head) => TOOL_RESULT.test(head),
    takeDamaged,
    take(line) {
      const text = line.trim();
      if (!text) return;
      try {
        const row: Row = JSON.parse(text);
        if (row.type === 'assistant') takeReply(row);
        else if (row.type === 'user') takePrompt(row);
      } catch {
        takeDamaged();
      }
    },
  };
}
