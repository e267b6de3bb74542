import * as z from 'zod/mini';
import type { Totals } from '../account/totals';
import { succeeds } from '../host/async';
import type { Host } from '../host/host';
import { readIfThere } from '../store/record-files';
import type { Store } from '../store/store';
import { count, DAY_MS, whenWords } from '../text/format';
import { type Page, page, table, unbroken } from '../text/page';
import { amount, byName } from '../text/shapes';
import type { Report } from './figures';
import { type Candidate, type Circumstances, candidatesFor, serverGain } from './own-tips';
import { rankTips, roughDollars, tipsTable } from './tips';
import { inUnits } from './units';

const FILE = '/advice.json';
/** How long after it was advised a change is followed up. */
const FOLLOW_MS = 90 * DAY_MS;
/** Fewer turns than this cannot show whether it worked. */
const MIN_TURNS = 5;

/** The account of all days when a change was last advised, and what it gained in a turn before that. */
const advisedSchema = z.object({
  atMs: amount,
  monthlyUsd: amount,
  turns: amount,
  gainUsd: amount,
  usualUsd: amount,
  undo: z.string(),
});
type Advised = z.infer<typeof advisedSchema>;
const fileSchema = z.object({ advised: byName(advisedSchema) });

/** A server that is off is no longer among the candidates, and its name is not stored. */
function goneServer(change: string, { sums }: Totals) {
  const id = /^server (.+)/.exec(change)?.[1];
  return id && sums.prefix[id] ? { text: 'Turn off an MCP server', isDone: true, gainOf: serverGain(id) } : undefined;
}

function verdictOn(advised: Advised, gainOf: Candidate['gainOf'], { allTime, nowMs, rates }: Report) {
  const turns = allTime.turns - advised.turns;
  if (turns < MIN_TURNS) return `too early to tell, after ${count(Math.max(0, turns), 'turn')}.`;
  const usd = gainOf(allTime) - advised.gainUsd - advised.usualUsd * turns;
  const since = `${inUnits(Math.abs(usd), rates)} in ${count(turns, 'turn')} since ${whenWords(advised.atMs, nowMs)}`;
  const expected = `It was expected to save ${roughDollars(advised.monthlyUsd)} a month.`;
  if (usd >= 0.005) return `it worked, and saved ${since}. ${expected}`;
  return `it has not worked, and ${usd <= -0.005 ? `lost ${since}` : `saved nothing in ${count(turns, 'turn')}`}. ${advised.undo && `To undo it: ${unbroken(advised.undo)}`}`;
}

/** Ranks the changes, and remembers what the account said then, to tell later what each that was made has brought. */
export function createAdviser(host: Pick<Host, 'finishBeforeExit'>, store: Store) {
  async function remember(tips: readonly Candidate[], { allTime, totals: { sums }, nowMs: atMs }: Report) {
    const added = tips.map(({ change, monthlyUsd, gainOf, undo }): [string, Advised] => [
      change,
      {
        atMs,
        monthlyUsd,
        turns: allTime.turns,
        gainUsd: gainOf(allTime),
        usualUsd: gainOf(sums) / (sums.turns || 1),
        undo: change.startsWith('server ') ? '' : undo,
      },
    ]);
    await store.change(FILE, fileSchema, ({ advised }) => ({ advised: { ...advised, ...Object.fromEntries(added) } }));
  }

  /** The report has to be of the last 30 days, with the sums of all days. A part of those is no basis for advice. */
  return async (report: Report, circumstances: Circumstances): Promise<Page> => {
    if (report.daysLeft.length > 0) return [];
    const candidates = candidatesFor(report, circumstances);
    const tips = rankTips(candidates);
    const { advised = {} } = (await readIfThere(store, FILE, fileSchema)) ?? {};
    if (tips.length > 0) host.finishBeforeExit(succeeds(remember(tips, report)));
    const followed = Object.entries(advised).flatMap(([change, then]) => {
      const made = candidates.find((each) => each.change === change) ?? goneServer(change, report.totals);
      const isDue = made?.isDone && report.nowMs - then.atMs < FOLLOW_MS;
      return isDue
        ? [['-', `${made.text.replace(/[,;] .*/, '')}: ${verdictOn(then, made.gainOf, report)}`] as const]
        : [];
    });
    return page(
      ...(tips.length > 0
        ? ['What each of these would save in a month, as an estimate:', tipsTable(tips, report.rates)]
        : []),
      ...(followed.length > 0 ? page(tips.length > 0 && '', 'Changes that you have made:', table(followed)) : []),
    );
  };
}
