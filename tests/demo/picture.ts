// Captures the band during a stay from the real Claude Code, in a terminal, into docs/band.svg.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../rig/claude';
import { ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { bash, padding } from '../rig/stand-in/script';

const COLUMNS = 80;
const CELL = { width: 8.4, height: 19 };
const MARGIN = 12;

const escaped = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function styleOf(cell) {
  const colour = cell.isFgRGB() ? `#${cell.getFgColor().toString(16).padStart(6, '0')}` : '#e6e6e6';
  return `fill="${colour}"${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".6"' : ''}`;
}

/** Each run of one style is placed by its column, so the picture holds in any monospaced font. */
function drawRow(line, row) {
  const runs = [];
  for (let column = 0; column < COLUMNS; column += 1) {
    const cell = line.getCell(column);
    const [text, style, last] = [cell.getChars().trim(), styleOf(cell), runs.at(-1)];
    if (text && last?.style === style && last.column + last.cells === column)
      Object.assign(last, { text: last.text + text, cells: last.cells + 1 });
    else if (text) runs.push({ text, style, column, cells: 1 });
  }
  const place = ({ column, cells }) =>
    `x="${(MARGIN + column * CELL.width).toFixed(1)}" y="${MARGIN + (row + 0.75) * CELL.height}" textLength="${(cells * CELL.width).toFixed(1)}"`;
  return runs.map((run) => `<text ${place(run)} ${run.style}>${escaped(run.text)}</text>`).join('');
}

const rig = await createRig({
  options: { cheaperModel: 'automatic' },
  isSubscription: true,
  rateLimits: { '5h': { utilization: 0.34, resetsInS: 5000 } },
  preferences: { shown: ['welcome', 'sonnet'] },
  env: { COLORTERM: 'truecolor' },
});
try {
  const { type, shows, buffer } = await rig.terminal();
  const work = (thinking) =>
    Array.from({ length: 6 }, (_, at) => ({ ...bash(`echo ${at}`), thinking: padding(thinking) }));
  await type('Add a --verbose flag', { rating: ROUTINE, steps: [...work(9000), 'That one is in.'] });
  await shows(/That one is in\..*done/);
  await type('Add a --quiet flag', { rating: ROUTINE, steps: [...work(1000), 'The flag is in.'] });
  const lines = (await shows(/The flag is in\..*done.*saved /)).split('\n');

  const first = lines.findIndex((line) => line.includes('Add a --quiet flag'));
  // The empty rows between the reply and the band are left out.
  const shown = [...lines.keys()].slice(first, -1).filter((at) => lines[at] || lines[at - 1]);
  const rows = shown.map((at, row) => drawRow(buffer().getLine(buffer().baseY + at), row));
  const [width, height] = [COLUMNS * CELL.width + 2 * MARGIN, rows.length * CELL.height + 2 * MARGIN];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">`,
    '<title>The band of rightsize during a stay on Sonnet, with simulated figures</title>',
    '<rect width="100%" height="100%" rx="8" fill="#1c1c1c"/>',
    ...rows,
    '</svg>\n',
  ];
  writeFileSync(join(ROOT, 'docs', 'band.svg'), svg.join('\n'));
} finally {
  await rig.close();
}
