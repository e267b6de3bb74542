import type { AnyRecord } from '../account/records';
import { BY_TOTALS, type Totals } from '../account/totals';
import { lightNameIn, savingWords } from '../band/question';
import { succeeds } from '../host/async';
import type { Takes } from '../live/mod';
import { detailsPage } from '../report/details';
import { type Period, reportOf } from '../report/figures';
import { isDecision, LOG_LENGTH, logTable } from '../report/log';
import { prefixPage } from '../report/prefix';
import { changesWorthMaking, HABITS } from '../report/tips';
import { VIEWS } from '../report/views';
import { isStrong } from '../router/floor';
import { type Day, type Readable, readDays, readRecords } from '../store/days';
import { hash } from '../text/hash';
import { page, table } from '../text/page';
import { reportHistory } from './history';

type Given = Parameters<typeof reportHistory>[0] &
  Takes<'settings' | 'store' | 'preferences' | 'closing' | 'ledger' | 'consent' | 'prefixCosts' | 'outlook'>;

/** The records of one session, or of all, a day at a time and the latest day first. A day that has none is not read. */
async function* recordsByDay(store: Readable, days: readonly Day<Totals>[], session?: string) {
  for (const day of days.toReversed()) {
    if (session && !day.totals.sessions?.includes(hash(session))) continue;
    const records: AnyRecord[] = await readRecords(store, day.day, BY_TOTALS.record);
    yield { ...day, records: records.filter((record) => !session || record.session === session) };
  }
}

/** The days, as if they held nothing but that session. */
async function daysOfSession(store: Readable, days: readonly Day<Totals>[], session: string) {
  const own: Day<Totals>[] = [];
  for await (const { records, ...day } of recordsByDay(store, days, session))
    own.unshift({ ...day, totals: BY_TOTALS.summarise(records) });
  return own;
}

async function readStore({ host, store, preferences, closing, ledger }: Given) {
  // A store that is damaged or from a newer version is said to be so, not reported as empty.
  await Promise.all([preferences.read(), closing.done()]);
  await ledger.catchUp().then(ledger.stored);
  const nowMs = await host.now();
  return { nowMs, days: await readDays(store, BY_TOTALS, { nowMs }) };
}

async function readReport(given: Given, period: Period = { kind: 'recent' }) {
  const { host, settings, store, billing, ledger, consent, prefixCosts } = given;
  const { nowMs, days } = await readStore(given);
  return reportOf(days, nowMs, {
    period,
    counted: period.kind === 'session' ? await daysOfSession(store, days, await host.sessionId()) : days,
    isRecording: await succeeds(store.checkWritable(nowMs)),
    session: {
      settings,
      prefixItems: await prefixCosts.read(nowMs).catch(() => []),
      doesCompact: consent.needToCompact() === 'yes',
      ttl: billing.seenTtl(),
      isSubscription: billing.isSubscription(),
      unrecordedTurns: ledger.unrecordedTurns(),
    },
  });
}

export async function report(given: Given, words: string) {
  if (words === 'details') return detailsPage(await readReport(given));
  if (words === 'history') return reportHistory(given);
  const named = words.split(' ').filter((word) => !/^(?:--)?json$/.test(word));
  const view = VIEWS.get(named.join(' '));
  if (!view)
    return 'Say report, or report and then today, session or projects, with json after it if you like; or report details or report history.';
  const read = await readReport(given, view.period);
  return words.includes('json') ? JSON.stringify(view.figures(read)) : view.page(read);
}

/** For a user who was never shown the first question's third answer. */
async function lightFirstTip({ host, settings, billing, consent, outlook }: Given) {
  const home = billing.target({ model: await host.model() });
  if (
    !home ||
    !isStrong(home) ||
    consent.hasSeenLightFirst() ||
    settings.lightFirst === 'on' ||
    settings.cheaperModel === 'never'
  )
    return [];
  await outlook.load();
  const [light, saved] = [lightNameIn(settings), savingWords(outlook.shares().lightFirst)];
  return [
    `Try ${light} first: /rightsize set lightFirst on runs all but the hardest work there, which saves ${saved} in a simulation. ${light} scores lower on hard tasks.`,
  ];
}

export async function tips(given: Given) {
  const read = await readReport(given);
  const lines = [...(await lightFirstTip(given)), ...changesWorthMaking(read), ...HABITS];
  return page('Ways to spend less', table(lines.map((line) => ['-', line])), ...prefixPage(read));
}

/** Whole days, as far back as it takes to fill the log. */
async function latestRecords({ store }: Given, days: readonly Day<Totals>[], session?: string) {
  let records: AnyRecord[] = [];
  for await (const day of recordsByDay(store, days, session)) {
    records = [...day.records, ...records];
    if (new Set(records.filter(isDecision).map(({ id }) => id)).size >= LOG_LENGTH) break;
  }
  return records.some(isDecision) ? records : undefined;
}

export async function log(given: Given, words: string) {
  if (words !== '' && words !== 'all') return 'Say log for this session, or log all.';
  const { nowMs, days } = await readStore(given);
  const own = words === '' ? await latestRecords(given, days, await given.host.sessionId()) : undefined;
  const records = own ?? (await latestRecords(given, days));
  if (!records) return 'No decision has been recorded yet.';
  return page(
    own ? 'The last decisions of this session; log all has those of all.' : 'The last decisions of all sessions.',
    '',
    logTable(records, nowMs, !own),
    given.billing.isSubscription() && 'Dollars are API-equivalent.',
  );
}
