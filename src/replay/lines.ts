const NEWLINE = 10;
/** A row names its kind within this many bytes. */
const HEAD_BYTES = 1024;
/** Under this length it is quicker to decode a line than to look at it first. */
const SHORT_BYTES = 512;
/** Room for a closing brace and a line end. */
const TAIL_BYTES = 4;

const decoder = new TextDecoder();

export type LineSink = {
  /** Whether a line that starts and ends so can be passed over unread. */
  canSkip(head: string, tail: string): boolean;
  take(line: string): void;
};

function join(pieces: readonly Uint8Array[]) {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Cuts chunks into lines. Most of a transcript is tool output, which is never decoded. A chunk may be reused once it is fed. */
export function lineReader({ canSkip, take }: LineSink) {
  let pending: Uint8Array[] = [];
  function emit(line: Uint8Array) {
    const isSkipped =
      line.length > SHORT_BYTES &&
      canSkip(decoder.decode(line.subarray(0, HEAD_BYTES)), decoder.decode(line.subarray(-TAIL_BYTES)));
    if (!isSkipped) take(decoder.decode(line));
  }
  return {
    feed(chunk: Uint8Array) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const piece = chunk.subarray(start, end);
        emit(pending.length > 0 ? join([...pending, piece]) : piece);
        pending = [];
        start = end + 1;
      }
      if (start < chunk.length) pending.push(new Uint8Array(chunk.subarray(start)));
    },
    end: () => emit(join(pending)),
  };
}
