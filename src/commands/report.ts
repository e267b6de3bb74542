import type { AnyRecord } from '../account/records';
import { daysOfSession, recordsByDay } from '../account/sessions';
import { BY_TOTALS, type Totals } from '../account/totals';
import { succeeds } from '../host/async';
import type { Mod } from '../live/mod';
import { detailsPage } from '../report/details';
import { reportOf } from '../report/figures';
import { isDecision, LOG_LENGTH, logTable } from '../report/log';
import type { Period } from '../report/period';
import { prefixPage } from '../report/prefix';
import { changesWorthMaking, HABITS } from '../report/tips';
import { VIEWS } from '../report/views';
import { type Day, readDays } from '../store/days';
import { page, table } from '../text/page';
import { reportHistory } from './history';

async function readStore({ host, store, preferences, closing, ledger }: Mod) {
  // A store that is damaged or from a newer version is said to be so, not reported as empty.
  await Promise.all([preferences.read(), closing.done()]);
  await ledger.catchUp().then(ledger.stored);
  const nowMs = await host.now();
  return { nowMs, days: await readDays(store, BY_TOTALS, { nowMs }) };
}

async function readReport(mod: Mod, period: Period = { kind: 'recent' }) {
  const { host, settings, store, billing, ledger, consent, prefixCosts } = mod;
  const { nowMs, days } = await readStore(mod);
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

export async function report(mod: Mod, words: string) {
  if (words === 'details') return detailsPage(await readReport(mod));
  if (words === 'history') return reportHistory(mod);
  const named = words.split(' ').filter((word) => !/^(?:--)?json$/.test(word));
  const view = VIEWS.get(named.join(' '));
  if (!view)
    return 'Say report, or report and then today, session or projects, with json after it if you like; or report details or report history.';
  const read = await readReport(mod, view.period);
  return words.includes('json') ? JSON.stringify(view.figures(read)) : view.page(read);
}

export async function tips(mod: Mod) {
  const read = await readReport(mod);
  const lines = [...changesWorthMaking(read), ...HABITS];
  return page('Ways to spend less', table(lines.map((line) => ['-', line])), ...prefixPage(read));
}

/** Whole days, as far back as it takes to fill the log. */
async function latestRecords({ store }: Mod, days: readonly Day<Totals>[], session?: string) {
  let records: AnyRecord[] = [];
  for await (const day of recordsByDay(store, days, session)) {
    records = [...day.records, ...records];
    if (new Set(records.filter(isDecision).map(({ id }) => id)).size >= LOG_LENGTH) break;
  }
  return records.some(isDecision) ? records : undefined;
}

export async function log(mod: Mod, words: string) {
  if (words !== '' && words !== 'all') return 'Say log for this session, or log all.';
  const { nowMs, days } = await readStore(mod);
  const own = words === '' ? await latestRecords(mod, days, await mod.host.sessionId()) : undefined;
  const records = own ?? (await latestRecords(mod, days));
  if (!records) return 'No decision has been recorded yet.';
  return page(
    own ? 'The last decisions of this session; log all has those of all.' : 'The last decisions of all sessions.',
    '',
    logTable(records, nowMs, !own),
    mod.billing.isSubscription() && 'Dollars are API-equivalent.',
  );
}
