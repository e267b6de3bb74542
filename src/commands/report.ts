import type { AnyRecord } from '../account/records';
import { BY_TOTALS, type Totals } from '../account/totals';
import { succeeds, wait, within } from '../host/async';
import { Fault } from '../host/faults';
import type { Takes } from '../live/mod';
import { stillReading } from '../report/caveats';
import { detailsPage } from '../report/details';
import { firstNeededDay, type Period, reportOf } from '../report/figures';
import { isDecision, LOG_LENGTH, logTable } from '../report/log';
import { prefixPage } from '../report/prefix';
import { VIEWS } from '../report/views';
import type { Day } from '../store/days';
import { hash } from '../text/hash';
import { page } from '../text/page';
import { circumstancesOf } from './circumstances';
import { reportHistory } from './history';

type Given = Parameters<typeof reportHistory>[0] &
  Parameters<typeof circumstancesOf>[0] &
  Takes<
    | 'store'
    | 'archive'
    | 'preferences'
    | 'closing'
    | 'ledger'
    | 'prefixCosts'
    | 'limitRates'
    | 'adviser'
    | 'outlook'
    | 'attempt'
  >;

/** After this long a report shows what it has. The rest of its second goes on laying that out. */
const PATIENCE_MS = 500;
/** For which the reading then stands still. */
const ANSWERING_MS = 400;
const NOW_WHOLE = 'Every day of the store has now been read, so a report is whole.';

/** The records of one session, or of all, a day at a time and the latest day first. A day that has none is not read. */
async function* recordsByDay({ archive }: Given, days: readonly Day<Totals>[], nowMs: number, session?: string) {
  for (const day of days.toReversed()) {
    if (session && !day.totals.sessions?.includes(hash(session))) continue;
    const records = await archive.days.records(day.day, { nowMs });
    yield { ...day, records: records.filter((record) => !session || record.session === session) };
  }
}

/** The days, as if they held nothing but this session. */
async function daysOfSession(given: Given, days: readonly Day<Totals>[], nowMs: number) {
  const own: Day<Totals>[] = [];
  for await (const { records, ...day } of recordsByDay(given, days, nowMs, await given.host.sessionId()))
    own.unshift({ ...day, totals: BY_TOTALS.summarise(records) });
  return own;
}

/** With no `period`, every day is read. A script cannot come back for the rest, so for one it `isWhole` however long that takes. */
type Wish = { period?: Period; isWhole?: boolean };

async function readStore({ host, archive, preferences, closing, ledger, attempt }: Given, { period, isWhole }: Wish) {
  const nowMs = await host.now();
  // A store that is damaged or from a newer version is said to be so, not reported as empty.
  await Promise.all([preferences.read(), closing.done()]);
  await ledger.catchUp().then(ledger.stored);
  const reading = archive.days.read({ nowMs, firstDay: period && firstNeededDay(period, nowMs), isUrgent: true });
  const leftMs = PATIENCE_MS - ((await host.now()) - nowMs);
  const days = await (isWhole ? reading.all : within(host, Math.max(PATIENCE_MS / 2, leftMs), reading.all));
  if (days) return { nowMs, days, left: [] };
  archive.days.holdUntil(wait(host, ANSWERING_MS));
  void attempt(() => reading.all.then(() => reading.wasLast() && host.log(NOW_WHOLE)));
  return { nowMs, ...reading.soFar() };
}

async function readReport(given: Given, wish: Wish) {
  const { host, settings, store, billing, ledger, prefixCosts, limitRates } = given;
  const { period = { kind: 'recent' } } = wish;
  const startMs = await host.now();
  const [{ nowMs, days, left }, isRecording, prefixItems] = await Promise.all([
    readStore(given, wish),
    succeeds(store.checkWritable(startMs)),
    prefixCosts.read(startMs).catch(() => []),
    limitRates.load(),
  ]);
  return reportOf(days, nowMs, {
    period,
    counted: period.kind === 'session' ? await daysOfSession(given, days, nowMs) : days,
    daysLeft: left,
    isRecording,
    rates: limitRates.rates(),
    session: {
      settings,
      prefixItems,
      isSubscription: billing.isSubscription(),
      unrecordedTurns: ledger.unrecordedTurns(),
    },
  });
}

/** The last 30 days, and the advice that follows from them. Past sessions are simulated meanwhile. */
async function readWithAdvice(given: Given) {
  const [read, circumstances, isSimulated] = await Promise.all([
    readReport(given, {}),
    circumstancesOf(given),
    within(given.host, PATIENCE_MS, given.outlook.load()),
  ]);
  const outlook = given.outlook.shares();
  const advice = await given.adviser(read, { ...circumstances, outlook, prefixItems: read.session?.prefixItems ?? [] });
  const isWaiting = isSimulated === undefined && outlook.sessions === 0 && read.daysLeft.length === 0;
  return {
    read,
    advice: page(
      ...advice,
      isWaiting && 'Still reading past sessions, so the advice may change. Ask again in a moment.',
    ),
  };
}

export async function report(given: Given, words: string) {
  if (words === 'details') return detailsPage(await readReport(given, {}));
  if (words === 'history') return reportHistory(given);
  if (/\bcsv\b/.test(words)) throw new Fault('For CSV, run rightsize report --csv in a shell.');
  const view = VIEWS.get(
    words
      .split(' ')
      .filter((word) => !/^(?:--)?json$/.test(word))
      .join(' '),
  );
  if (!view)
    throw new Fault(
      'Say report, or report and then today, session, days, models or projects, with json after it if you like; or report details or report history.',
    );
  if (words === '') return readWithAdvice(given).then(({ read, advice }) => view.page(read, advice));
  const isJson = words.includes('json');
  const read = await readReport(given, { period: view.period, isWhole: isJson });
  return isJson ? JSON.stringify(view.figures(read)) : view.page(read);
}

export async function tips(given: Given) {
  const { read, advice } = await readWithAdvice(given);
  const nothing = stillReading(read.daysLeft) || 'By your figures so far, no change would save $1 a month.';
  return page(...(advice.length > 0 ? advice : [nothing]), ...prefixPage(read));
}

/** Whole days, as far back as it takes to fill the log. */
async function latestRecords(given: Given, days: readonly Day<Totals>[], nowMs: number, session?: string) {
  let records: AnyRecord[] = [];
  for await (const day of recordsByDay(given, days, nowMs, session)) {
    records = [...day.records, ...records];
    if (new Set(records.filter(isDecision).map(({ id }) => id)).size >= LOG_LENGTH) break;
  }
  return records.some(isDecision) ? records : undefined;
}

export async function log(given: Given, words: string) {
  if (words !== '' && words !== 'all') throw new Fault('Say log for this session, or log all.');
  const { nowMs, days, left } = await readStore(given, { period: { kind: 'recent' } });
  const own = words === '' ? await latestRecords(given, days, nowMs, await given.host.sessionId()) : undefined;
  const records = own ?? (await latestRecords(given, days, nowMs));
  if (!records) return stillReading(left) || 'No decision has been recorded yet.';
  return page(
    own ? 'The last decisions of this session; log all has those of all.' : 'The last decisions of all sessions.',
    '',
    logTable(records, nowMs, !own, given.limitRates.rates()),
    given.billing.isSubscription() && 'Dollars are API-equivalent.',
    stillReading(left),
  );
}
