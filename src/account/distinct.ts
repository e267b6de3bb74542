import { type AnyRecord, type Feedback, isTurn } from './records';

function fullness(record: AnyRecord) {
  if (!isTurn(record)) return 0;
  // A copy with no end ranks below any that has one, and among such copies more requests rank higher.
  return record.end ? (record.helped?.usd ?? 0) : -1 / record.spend.reduce((sum, { requests }) => sum + requests, 1);
}

/** A turn that outlived a reload of the mod, a full file or its own end may be in two files. The fuller copy counts. */
function withoutRepeats(records: readonly AnyRecord[]) {
  const byId = new Map<string, AnyRecord>();
  for (const record of records) {
    const other = byId.get(record.id);
    if (!other || fullness(record) >= fullness(other)) byId.set(record.id, record);
  }
  return [...byId.values()].sort((a, b) => a.atMs - b.atMs);
}

/** Stored records as they count, oldest first. `lastWords` has the latest feedback on each turn. */
export function distinctOf(stored: readonly AnyRecord[]) {
  const distinct = withoutRepeats(stored);
  const words = distinct.filter((record) => record.type === 'feedback');
  const undone = new Set(words.filter(({ verdict }) => verdict === 'retry').map(({ turn }) => turn));
  return {
    records: distinct.map((record) =>
      record.type === 'turn' && undone.has(record.id) ? { ...record, isUndone: true } : record,
    ),
    lastWords: new Map<string, Feedback>(words.map((word) => [word.turn, word])),
  };
}
