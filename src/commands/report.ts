import { BY_TOTALS } from '../account/totals';
import { succeeds } from '../host/faults';
import type { Mod } from '../live/mod';
import { detailsText } from '../report/details';
import { figuresOf, reportOf } from '../report/figures';
import { prefixLines } from '../report/prefix';
import { summaryText } from '../report/summary';
import { changesWorthMaking, HABITS } from '../report/tips';
import { readDays } from '../store/days';
import { table } from '../text/format';
import { reportHistory } from './history';

async function readReport({
  host,
  settings,
  store,
  preferences,
  closing,
  billing,
  books,
  ledger,
  consent,
  prefixCosts,
}: Mod) {
  // A store that is damaged or from a newer version is said to be so, not reported as empty.
  await Promise.all([preferences.read(), closing.done()]);
  await ledger.catchUp().then(ledger.stored);
  const nowMs = await host.now();
  const isRecording = await succeeds(store.checkWritable(nowMs));
  return reportOf(await readDays(store, BY_TOTALS, { nowMs }), nowMs, {
    settings,
    prefixItems: await prefixCosts.read(nowMs).catch(() => []),
    doesCompact: consent.needToCompact() === 'yes',
    ttl: billing.seenTtl(),
    isSubscription: billing.isSubscription(),
    isRecording,
    unrecordedTurns: books.unrecordedTurns(),
  });
}

export async function report(mod: Mod, view: string) {
  if (view === '') return summaryText(await readReport(mod));
  if (view === 'details') return detailsText(await readReport(mod));
  if (view === 'history') return reportHistory(mod);
  if (view === 'json') return JSON.stringify(figuresOf(await readReport(mod)));
  return 'Say report, report details, report history or report json.';
}

export async function tips(mod: Mod) {
  const read = await readReport(mod);
  const lines = [...changesWorthMaking(read), ...HABITS];
  return ['Ways to spend less', table(lines.map((line) => ['-', line])), ...prefixLines(read)].join('\n');
}
