import type { SessionAppendInput, TurnStepChunk, TurnStepResult, TurnUsage } from 'claude-code';
import type { Host } from '../host/host';
import { chatOf } from '../host/memory';

export type StepStream = AsyncGenerator<TurnStepChunk, TurnStepResult>;

/** A failed request ends at once after its error chunks. Silence after them is Claude Code waiting to retry. */
const SILENCE_MS = 50;

/**
 * `wasted` is the usage of a refusal or of a reply that was cut off. `retry` is set if Claude Code is about to repeat
 * the request, which nothing can prevent. It resolves when the repeat begins to answer, to a function that ends it.
 */
export type Tried = {
  result?: TurnStepResult;
  hasThought?: boolean;
  wasted?: TurnUsage;
  /** The reply was sound, but would have ended a turn that this model may not end. */
  isHeldBack?: boolean;
  retry?: Promise<() => Promise<unknown>>;
};
type GuardedStream = AsyncGenerator<TurnStepChunk, Tried>;

export function createFallback(host: Pick<Host, 'after'>) {
  /** By chat, for as long as a step streams from a model that rightsize chose. */
  const onRetry = new Map<string, () => void>();

  /**
   * Streams a step on a model that rightsize chose. There is no `result` if that model failed or refused, and the step
   * may be sent again.
   *
   * An error or a refusal comes as engine chunks, which would end the turn, so those are held until it is plain
   * what they are. Text, thinking and tool calls pass at once, unless the model `mayNotEnd` the turn. Then all waits for a tool call.
   */
  async function* streamGuarded(
    chat: string,
    stream: StepStream,
    interrupt: AbortSignal,
    mayNotEnd = false,
  ): GuardedStream {
    const held: TurnStepChunk[] = [];
    let [hasCalledTool, hasThought, hasStopped] = [false, false, false];
    let wake: (why: 'retry' | 'silence') => void;
    let isRetrying = false;
    let retry: Tried['retry'];
    const isWaitingForTool = () => mayNotEnd && !hasCalledTool && held.some(({ kind }) => kind !== 'engine');
    const end = () => stream.return(undefined as never).catch(() => undefined);
    onRetry.set(chat, () => {
      isRetrying = true;
      wake('retry');
    });

    try {
      let pull = stream.next();
      while (!isRetrying) {
        const woken = new Promise<'retry' | 'silence'>((resolve) => {
          wake = resolve;
        });
        const silence =
          held.length > 0 && !isWaitingForTool() ? host.after(SILENCE_MS, () => wake('silence')) : undefined;
        const got = await Promise.race([pull, woken]);
        silence?.cancel();
        if (typeof got === 'string') {
          yield* held.splice(0);
          continue;
        }
        if (got.done) {
          // An interrupt also comes without usage, and a tool that has been called must not be called again.
          if (!got.value.usage && !interrupt.aborted && !hasCalledTool) return {};
          if (mayNotEnd && !hasCalledTool && !interrupt.aborted)
            return { wasted: got.value.usage ?? undefined, isHeldBack: true };
          yield* held;
          // Cut off after its thinking, a reply counts as ended, and Claude Code asks for the rest in a step of its own.
          const wasCut = !hasStopped && !got.value.answer && !interrupt.aborted && !hasCalledTool;
          return { result: got.value, hasThought, wasted: (wasCut && got.value.usage) || undefined };
        }
        if (got.value.kind === 'stop' && got.value.stopReason === 'refusal' && !hasCalledTool)
          return { wasted: got.value.usage ?? undefined };
        held.push(got.value);
        hasStopped ||= got.value.kind === 'stop';
        hasThought ||= got.value.kind === 'thinking';
        hasCalledTool ||= got.value.kind === 'tool';
        if (got.value.kind !== 'engine' && !isWaitingForTool()) yield* held.splice(0);
        pull = stream.next();
      }
      retry = Promise.allSettled([pull]).then(() => end);
      return { retry };
    } finally {
      onRetry.delete(chat);
      // Not awaited: a stream that sleeps closes only when it wakes, and how it ends no longer matters.
      if (!retry) void end();
    }
  }

  return {
    stream: streamGuarded,
    /** Claude Code enters this notice when it is about to retry, which it would go on doing for minutes. */
    noteNotice(e: SessionAppendInput) {
      if (e.message.name === 'api_error') onRetry.get(chatOf(e))?.();
    },
  };
}
