import { count, dollars } from '../text/format';
import { page } from '../text/page';
import { periodWords, type Report } from './figures';
import { inUnits } from './units';

// What every view says of its period and of what it lacks.

export function stillReading(days: readonly string[]) {
  const which = days.length === 1 ? days[0] : `${count(days.length, 'day')}, from ${days.at(-1)} to ${days[0]}`;
  return days.length > 0 && `Still reading ${which}. These figures are not whole yet.`;
}

export function caveats({
  totals: { sums },
  session,
  unreadFiles,
  unreadRecords,
  isRecording,
  daysLeft,
  rates,
}: Report) {
  const { isSubscription, unrecordedTurns = 0 } = session ?? {};
  const isLearned = Boolean(rates.five_hour ?? rates.seven_day);
  return page(
    stillReading(daysLeft),
    isLearned && 'Shares of a limit are learned from its percentage. Dollars are API prices.',
    isSubscription && !isLearned && 'Dollars are API-equivalent: a subscription is not billed in them.',
    !session && !isLearned && sums.spentUsd > 0 && 'Dollars are at API prices, in which a subscription is not billed.',
    sums.unlistedUsd > 0 && `${dollars(sums.unlistedUsd)} was on models with no price of their own.`,
    sums.unpriced > 0 &&
      `Left out of the saving: ${count(sums.unpriced, 'turn')} from before 0.1.3, whose records cannot show it. The spend is counted.`,
    unreadFiles > 0 && `Left out: ${count(unreadFiles, 'file')} of the store, damaged or from a newer version.`,
    unreadRecords > 0 && `Left out: ${count(unreadRecords, 'record')} of the store, damaged or from a newer version.`,
    !isRecording && 'The store cannot be written, so turns run unchanged and are not recorded.',
    unrecordedTurns > 0 && `Left out: ${count(unrecordedTurns, 'turn')} of this session that could not be recorded.`,
  );
}

export const isEmpty = ({ totals: { sums } }: Report) => sums.turns === 0 && sums.spentUsd === 0;
export const nothingYet = (report: Report) =>
  page(report.daysLeft.length === 0 && `Too little data: no turns ${periodWords(report.period)}.`, ...caveats(report));

export function spentWords({ totals: { sums }, period, rates }: Report) {
  return `You spent ${inUnits(sums.spentUsd, rates)} on ${count(sums.turns, 'turn')} ${periodWords(period)}`;
}
