import type { Group, Line, Span } from './spans';

/**
 * Something to show, in its forms from the shortest up. An empty form leaves the piece out, and a repeated form lets
 * other pieces grow first. A piece that `floats` may go back to an earlier line that has room.
 */
export type Piece = { forms: readonly Group[]; floats?: boolean };

export const GAPS = { spans: 1, groups: 2 };
/** A terminal draws a button as `[ label ]`. */
const BRACKETS = 4;

function cellsOf(span: Span) {
  if ('segments' in span) return span.segments.reduce((sum, { cells }) => sum + cells, 0);
  return 'text' in span ? span.text.length : span.label.length + BRACKETS;
}

const widthOf = (group: Group) => group.reduce((sum, span) => sum + cellsOf(span) + GAPS.spans, -GAPS.spans);

/** A group that is wider than the band wraps, and so takes more rows than its line. */
function flow(pieces: readonly Piece[], groups: readonly Group[], columns: number) {
  const lines: { groups: Group[]; cells: number }[] = [];
  for (const [at, group] of groups.entries()) {
    if (group.length === 0) continue;
    const open = pieces[at]?.floats ? lines : lines.slice(-1);
    const added = GAPS.groups + widthOf(group);
    const line = open.findLast(({ cells }) => cells + added <= columns);
    if (line) Object.assign(line, { groups: [...line.groups, group], cells: line.cells + added });
    else lines.push({ groups: [group], cells: widthOf(group) });
  }
  const rows = lines.reduce((sum, { cells }) => sum + Math.ceil(cells / columns), 0);
  return { lines: lines.map((line) => line.groups), rows };
}

/** Says as much as fits in so many rows. The pieces grow in turn, a form at a time. */
export function fit(pieces: readonly Piece[], columns: number, mostRows: number): Line[] {
  let chosen = pieces.map(({ forms }) => forms[0] ?? []);
  const rows = Math.max(mostRows, flow(pieces, chosen, columns).rows);
  const rounds = Math.max(0, ...pieces.map(({ forms }) => forms.length));
  for (let round = 1; round < rounds; round += 1)
    for (const [at, { forms }] of pieces.entries()) {
      const form = forms[round];
      const tried = form && widthOf(form) <= columns && chosen.with(at, form);
      if (tried && flow(pieces, tried, columns).rows <= rows) chosen = tried;
    }
  return flow(pieces, chosen, columns).lines;
}

/** Shortens a text that must not wrap. */
export const cut = (text: string, columns: number) => (text.length > columns ? `${text.slice(0, columns - 1)}…` : text);
