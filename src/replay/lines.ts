const NEWLINE = 10;
const SPACE = 32;
const CLOSING_BRACE = 125;
/** A row names its kind within this many bytes. Older versions put the session's paths and names ahead of that. */
const HEAD_BYTES = 1024;

/** A longer prompt or reply is skipped and counted. Rows that are passed over unread may be of any length. */
export const MAX_LINE_MB = 16;
const MAX_LINE_BYTES = MAX_LINE_MB << 20;

export type LineSink = {
  /** Whether a line that starts so can be passed over unread. */
  canSkip(head: string): boolean;
  /** For a line that is too long to parse: whether this part of it shows it to be a tool's result, which needs no parsing. */
  isResult(piece: string): boolean;
  take(line: string): void;
  /** Called for a line that is too long, or that was skipped and turned out to be cut short. */
  takeDamaged(): void;
};

/** Turns bytes into text, as fast as the runtime can. */
export type Decode = (bytes: Uint8Array, start: number, end: number) => string;

function join(pieces: readonly Uint8Array[], length: number) {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Cuts chunks into lines. Most of a transcript is tool output, which is never decoded. A chunk may be reused once it is fed. */
export function lineReader({ canSkip, isResult, take, takeDamaged }: LineSink, decode: Decode) {
  /** The parts so far of a line that began in an earlier chunk. */
  let pieces: Uint8Array[] = [];
  let length = 0;
  let state: 'new' | 'kept' | 'skipped' | 'too long' = 'new';
  let lastByte = CLOSING_BRACE;

  function noteLastByte(bytes: Uint8Array, start: number, end: number) {
    let at = end - 1;
    while (at >= start && (bytes[at] ?? 0) <= SPACE) at -= 1;
    if (at >= start) lastByte = bytes[at] ?? 0;
  }

  function takeWhole(bytes: Uint8Array, start: number, end: number) {
    const isSkipped = end - start > HEAD_BYTES && canSkip(decode(bytes, start, start + HEAD_BYTES));
    if (isSkipped) noteLastByte(bytes, start, end);
    if (!isSkipped) take(decode(bytes, start, end));
    else if (lastByte !== CLOSING_BRACE) takeDamaged();
  }

  function addPiece(bytes: Uint8Array, start: number, end: number) {
    noteLastByte(bytes, start, end);
    length += end - start;
    if (state !== 'skipped') pieces.push(new Uint8Array(bytes.subarray(start, end)));
    if (state === 'new' && length > HEAD_BYTES)
      state = canSkip(decode(join(pieces, length), 0, HEAD_BYTES)) ? 'skipped' : 'kept';
    if (state === 'kept' && length > MAX_LINE_BYTES) state = 'too long';
    if (state === 'too long') {
      const held = pieces.reduce((sum, piece) => sum + piece.length, 0);
      if (isResult(decode(join(pieces, held), 0, held))) state = 'skipped';
      // The mark may lie across two chunks.
      pieces = pieces.slice(-1);
    }
    if (state === 'skipped') pieces = [];
  }

  function endPieces() {
    if (state === 'too long' || (state === 'skipped' && lastByte !== CLOSING_BRACE)) takeDamaged();
    else if (state !== 'skipped') take(decode(join(pieces, length), 0, length));
    [pieces, length, state] = [[], 0, 'new'];
  }

  return {
    feed(chunk: Uint8Array) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        if (length === 0 && end - start <= MAX_LINE_BYTES) takeWhole(chunk, start, end);
        else {
          addPiece(chunk, start, end);
          endPieces();
        }
        start = end + 1;
      }
      if (start < chunk.length) addPiece(chunk, start, chunk.length);
    },
    end: endPieces,
  };
}
