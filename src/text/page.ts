import * as z from 'zod/mini';
import { amount } from './shapes';

const cells = z.array(z.array(z.string()));

/** Longer text, which is laid out only once its width is known. A string is a paragraph, and an empty one a blank line. */
export const pageSchema = z.array(
  z.union([
    z.string(),
    z.object({ table: cells }),
    z.object({ grid: cells, spare: z.optional(amount) }),
    z.object({ verbatim: z.string() }),
  ]),
);
export type Page = z.infer<typeof pageSchema>;
type Block = Page[number];

export const page = (...blocks: (Block | false | undefined)[]): Page =>
  blocks.flatMap((block) => (block === false || block === undefined ? [] : [block]));

/** Rows of a name and its text, with the texts in a column. A row with no text is left out. */
export const table = (rows: readonly (readonly [string, string | false | undefined])[]): Block => ({
  table: rows.flatMap(([name, text]) => (text ? [[name, text]] : [])),
});

/** Rows of cells, with each column as wide as its widest cell. The `spare` column is dropped if room is short. */
export const grid = (rows: string[][], spare?: number): Block => ({ grid: rows, spare });

/** A path or a command, on a line of its own so that it can be copied. */
export const verbatim = (text: string): Block => ({ verbatim: text });

/** Keeps a phrase on one line, where it fits on one. */
export const unbroken = (text: string) => text.replaceAll(' ', '\u00a0');

const GAP = 2;
const WIDTHS = { least: 24, most: 100 };
/** Claude Code indents a command's answer, and keeps a margin beside it. */
const MARGIN = 7;

/** The width for text in a terminal of so many columns. */
export const widthIn = (columns?: number) => (columns || 80) - MARGIN;

function wrap(text: string, width: number, indent = 0) {
  const room = width - indent;
  const spaced = (words: string) => words.replaceAll('\u00a0', ' ');
  const loose = text.replace(/[^ ]+/g, (phrase) => (phrase.length > room ? spaced(phrase) : phrase));
  const lines = loose.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|[^ ]+`, 'g')) ?? [];
  return lines.map((line) => spaced(line.trimEnd())).join(`\n${' '.repeat(indent)}`);
}

/** A name that would take half the width stands above its text. */
function tableLines(rows: string[][], width: number) {
  const lengths = rows.map(([name = '']) => name.length + GAP);
  const indent = Math.max(GAP, ...lengths.filter((length) => length <= width / 2));
  return rows.map(([name = '', text = '']) => {
    const lead = name.length + GAP > indent ? `${name}\n${' '.repeat(indent)}` : name.padEnd(indent);
    return lead + wrap(text, width, indent);
  });
}

/** A last cell that has no room beside the others goes below them. */
function gridLines(rows: string[][], width: number, spare?: number): string[] {
  const widthOf = (at: number) => Math.max(...rows.map((row) => row[at]?.length ?? 0)) + GAP;
  const padded = (row: string[]) => row.map((cell, at) => cell.padEnd(widthOf(at)));
  const lineOf = (row: string[]) => padded(row).join('').trimEnd();
  if (spare !== undefined && rows.some((row) => lineOf(row).length > width)) {
    const withoutSpare = rows.map((row) => row.toSpliced(spare, 1));
    return gridLines(withoutSpare, width);
  }
  return rows.map((row) =>
    lineOf(row).length <= width
      ? lineOf(row)
      : `${lineOf(row.slice(0, -1))}\n${' '.repeat(GAP)}${wrap(row.at(-1) ?? '', width, GAP)}`,
  );
}

export function layOut(blocks: Page, room: number) {
  const width = Math.min(WIDTHS.most, Math.max(WIDTHS.least, room));
  const linesOf = (block: Block) => {
    if (typeof block === 'string') return wrap(block, width);
    if ('table' in block) return tableLines(block.table, width);
    return 'grid' in block ? gridLines(block.grid, width, block.spare) : block.verbatim;
  };
  return blocks.flatMap(linesOf).join('\n');
}
