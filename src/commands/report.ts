import { reportHistory } from '../replay/history';
import { detailsText } from '../report/details';
import { figuresOf, type Report, reportOf } from '../report/figures';
import { summaryText } from '../report/summary';
import { changesWorthMaking, HABITS } from '../report/tips';
import type { App } from '../session/app';
import { readDays } from '../session/history';
import { isSubscription } from '../session/situation';
import { table } from '../text/format';

async function readReport(app: App): Promise<Report> {
  // A store that is damaged or from a newer version is said to be so, not reported as empty.
  await Promise.all([app.store.preferences(), app.live.closing]);
  const nowMs = await app.host.now();
  const { ttl, unrecordedTurns } = app.session.learned;
  const isRecording = await app.store.checkWritable(nowMs).then(
    () => true,
    () => false,
  );
  const viewer = { settings: app.settings, ttl, isSubscription: isSubscription(app), isRecording, unrecordedTurns };
  return reportOf(await readDays(app, nowMs, ''), nowMs, viewer);
}

export async function report(app: App, view: string) {
  if (view === '') return summaryText(await readReport(app));
  if (view === 'details') return detailsText(await readReport(app));
  if (view === 'history') return reportHistory(app);
  if (view === 'json') return JSON.stringify(figuresOf(await readReport(app)));
  return 'Say report, report details, report history or report json.';
}

export async function tips(app: App) {
  const lines = [...changesWorthMaking(await readReport(app)), ...HABITS];
  return `Ways to spend less\n${table(lines.map((line) => ['-', line]))}`;
}
