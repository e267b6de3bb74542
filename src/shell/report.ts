import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parseArgs } from 'node:util';
import { startOfDay } from 'date-fns/startOfDay';
import { readLimitRates } from '../account/limit-rates';
import { BY_TOTALS } from '../account/totals';
import { succeeds } from '../host/async';
import { configDirOf } from '../host/environment';
import { firstNeededDay, type Period, reportOf } from '../report/figures';
import { VIEWS } from '../report/views';
import { dayOf } from '../store/calendar';
import { createDays } from '../store/days';
import type { Readable } from '../store/record-files';
import { storeFolder } from '../store/store';
import { layOut, widthIn } from '../text/page';
import { csvOf } from './csv';
import { SWITCH, sinceMsOf, TEXT } from './flags';
import { nodeSource } from './node-source';

export const REPORT_USAGE = `Usage: rightsize report [today | days | models | projects] [options]

Shows what your sessions cost, and what rightsize saved or lost, in the last
30 days. It reads the store in CLAUDE_CONFIG_DIR, or else in ~/.claude.

  --since DATE     from this day on instead, as 2026-12-01
  --json           print the figures as JSON
  --csv            print them as CSV, with one header row and no total`;

const files: Readable['files'] = {
  exists: async (path) => existsSync(path),
  read: async (path) => readFileSync(path, 'utf8'),
  list: nodeSource.list,
};

const isWritable = async (folder: string) => !existsSync(folder) || accessSync(folder, constants.W_OK);

function periodSince(sinceMs: number, usual: Period): Period {
  if (usual.kind === 'today') throw new Error('Give either today or --since.');
  if (startOfDay(sinceMs).getTime() !== sinceMs)
    throw new Error('The account is kept by the day, so --since takes no time.');
  return { kind: 'since', day: dayOf(sinceMs) };
}

export async function runReport(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    options: { since: TEXT, json: SWITCH, csv: SWITCH },
    allowPositionals: true,
  });
  const view = VIEWS.get(positionals.join(' ').toLowerCase());
  if (!view || view.period.kind === 'session') throw new Error(REPORT_USAGE);
  if (values.json && values.csv) throw new Error('Give either --json or --csv.');
  const sinceMs = sinceMsOf(values.since);
  const period = sinceMs === undefined ? view.period : periodSince(sinceMs, view.period);

  const folder = storeFolder(configDirOf({ configDir: process.env.CLAUDE_CONFIG_DIR, homeDir: homedir() }));
  const nowMs = Date.now();
  const store = { files, folder };
  const days = await createDays(store, BY_TOTALS).read({ nowMs, firstDay: firstNeededDay(period, nowMs) }).all;
  const [isRecording, rates] = await Promise.all([succeeds(isWritable(folder)), readLimitRates(store, nowMs)]);
  const report = reportOf(days, nowMs, { period, counted: days, isRecording, rates });
  if (values.json) return JSON.stringify(view.figures(report), null, 2);
  if (values.csv) return csvOf(view.columns, view.rows(report));
  const text = layOut(view.page(report), widthIn(process.stdout.columns));
  return existsSync(folder) ? text : `${text}\nThere is no store at ${folder}.`;
}
