const NEWLINE = 10;
const SPACE = 32;
const CLOSING_BRACE = 125;
/** A row names its kind within this many bytes. */
const HEAD_BYTES = 512;

const decoder = new TextDecoder();

export type LineSink = {
  /** Whether a line that starts so can be passed over unread. */
  canSkip(head: string): boolean;
  take(line: string): void;
  /** For a line that was passed over and turned out to be cut short. */
  takeDamaged(): void;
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
export function lineReader({ canSkip, take, takeDamaged }: LineSink) {
  let pieces: Uint8Array[] = [];
  /** While a line is being passed over, its last byte that is not blank. */
  let lastByte: number | undefined;

  function add(piece: Uint8Array, isLast: boolean) {
    const isLong = pieces.length === 0 && piece.length > HEAD_BYTES;
    const isSkipped = lastByte !== undefined || (isLong && canSkip(decoder.decode(piece.subarray(0, HEAD_BYTES))));
    if (isSkipped) lastByte = piece.findLast((byte) => byte > SPACE) ?? lastByte;
    else pieces.push(isLast ? piece : new Uint8Array(piece));
    if (!isLast) return;
    if (!isSkipped) take(decoder.decode(pieces.length > 1 ? join(pieces) : piece));
    else if (lastByte !== CLOSING_BRACE) takeDamaged();
    pieces = [];
    lastByte = undefined;
  }

  return {
    feed(chunk: Uint8Array) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        add(chunk.subarray(start, end), true);
        start = end + 1;
      }
      if (start < chunk.length) add(chunk.subarray(start), false);
    },
    end: () => add(new Uint8Array(), true),
  };
}
