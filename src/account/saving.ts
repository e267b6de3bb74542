import { EFFORT_FACTORS, isBelow } from '../pricing/effort';
import { type Spend, spentUsd } from '../pricing/spend';
import { isCheapened, isUsersChoice } from '../router/decision';
import { isOwnTurn, type Lever, type RunRecord, type StoredRecord } from './records';

// The one account of what each record saved or cost. The band and every view of the report read it.

type Savings = Partial<Record<Lever, number>>;

const usdOn = (spend: readonly Spend[], ...purposes: Spend['purpose'][]) =>
  spentUsd(spend.filter(({ purpose }) => purposes.includes(purpose)));

/** What the turn's own requests cost, less the playbooks in them. */
const runUsd = ({ spend, notesUsd }: RunRecord) => usdOn(spend, 'step', 'ping') - notesUsd;

export const UNCOUNTED = {
  unchanged: 'left as they were',
  unrated: 'not rated',
  overridden: 'overridden or pinned by you',
  watched: 'only watched',
  unfinished: 'cut short or run again',
  ignored: 'not handed off by Claude',
};
export type Uncounted = keyof typeof UNCOUNTED;

function leverOf({ decision: { route }, role, research, helped }: RunRecord): Lever | undefined {
  if (role === 'hand-off' || (route.kind === 'hand-off' && helped)) return 'handOffs';
  if (role === 'research' || research?.endpoint === 'answered' || (research && helped)) return 'research';
  if (isCheapened(route)) return role ? 'subagents' : route.kind === 'lowered' ? 'effort' : 'cheaper';
  return route.kind === 'stronger' ? 'stronger' : undefined;
}

/** Why a turn adds no saving of its own, if it adds none. */
export function whyUncounted(record: RunRecord): Uncounted | undefined {
  const { decision, end, isWatched } = record;
  if (isUsersChoice(decision.reason)) return 'overridden';
  if (isWatched) return 'watched';
  if (!leverOf(record)) return decision.route.kind === 'hand-off' ? 'ignored' : record.rated ? 'unchanged' : 'unrated';
  return end?.reason === 'answer' && !record.isUndone && !record.helped?.running ? undefined : 'unfinished';
}

/** A changed turn's cost beside what staying was estimated to cost when the decision was made. */
export function changeOf(record: RunRecord) {
  const lever = leverOf(record);
  const why = whyUncounted(record);
  if (!lever || why === 'overridden' || why === 'watched') return undefined;
  const costUsd = runUsd(record);
  // A helper of ours has no estimate: its turn holds the one for the whole job.
  const estimateUsd = record.decision.estimate?.stayUsd ?? 0;
  const frozenUsd = estimateUsd + record.cacheUsd.shared;
  const against = (baselineUsd: number) => ({
    lever,
    costUsd,
    baselineUsd,
    estimateUsd: 0,
    /** By how much the turn, with its helpers, cost more. */
    lossUsd: Math.max(0, costUsd + (record.helped?.usd ?? 0) - baselineUsd),
  });
  // A turn that was cut short, or bought for quality, may lose but not gain.
  if (lever === 'stronger') return against(Math.min(frozenUsd, record.atHomeUsd));
  if (why) return against(record.isUndone ? record.cacheUsd.shared : Math.min(frozenUsd, costUsd));
  return { ...against(frozenUsd), estimateUsd };
}

/** The share of a raised turn's cost that its extra effort accounts for. */
function raiseUsd({ spend, home, moves }: RunRecord) {
  const { effort: usual } = home;
  if (!usual || !moves.some(({ cause }) => cause.kind === 'stuck')) return 0;
  return spend.reduce((sum, { purpose, effort, usd }) => {
    if (purpose !== 'step' || !effort || !isBelow(usual, effort)) return sum;
    const [from, to] = [EFFORT_FACTORS[usual], EFFORT_FACTORS[effort]];
    return sum + usd.output * (1 - from.output / to.output) + usd.read * (1 - from.requests / to.requests);
  }, 0);
}

function runSavings(record: RunRecord): Savings {
  const { cacheUsd, spend, notesUsd } = record;
  if (isOwnTurn(record)) return { compact: -spentUsd(spend) };
  const savings = {
    ratings: -usdOn(spend, 'rating'),
    notes: -notesUsd,
    warm: cacheUsd.warmed,
    compact: cacheUsd.trimmed,
  };
  const change = changeOf(record);
  if (change) return { ...savings, [change.lever]: change.baselineUsd - change.costUsd };
  // The way home from a turn that rightsize sent away may fall in a later turn.
  const wayHomeUsd = isUsersChoice(record.decision.reason) ? 0 : cacheUsd.lost + usdOn(spend, 'ping');
  return { ...savings, cheaper: -wayHomeUsd, raises: -raiseUsd(record) };
}

/** Negative where rightsize lost. */
export function savingsOf(record: StoredRecord): Savings {
  switch (record.type) {
    case 'turn':
    case 'helper':
      return runSavings(record);
    case 'ping':
      return { warm: -spentUsd(record.spend) };
    case 'rating':
      return { ratings: -spentUsd(record.spend) };
    case 'compact':
      return record.by === 'host' ? {} : { compact: -spentUsd(record.spend) };
    case 'feedback':
      return record.withdrawn ? { [record.withdrawn.lever]: -record.withdrawn.usd } : {};
    default:
      return {};
  }
}

/** What rightsize's own calls and notes cost. */
export function overheadOf(record: StoredRecord) {
  if (!('spend' in record) || (record.type === 'compact' && record.by === 'host')) return 0;
  if (isOwnTurn(record)) return spentUsd(record.spend);
  return usdOn(record.spend, 'rating', 'ping', 'compact') + ('notesUsd' in record ? record.notesUsd : 0);
}

/** What a finished turn on the home model really cost, beside its estimate before calibration. */
export function sampleOf(record: RunRecord) {
  const { decision, moves, end, helped, research, cacheUsd, type, isWatched } = record;
  const kind = isWatched ? 'stay' : decision.route.kind;
  const isAtHome = (kind === 'stay' || kind === 'lowered') && !helped && !research;
  if (type !== 'turn' || !isAtHome || end?.reason !== 'answer' || !decision.estimate) return undefined;
  const { raw } = decision.estimate;
  return {
    isUntouched: kind === 'stay' && moves.length === 0,
    rawUsd: kind === 'stay' ? raw.stayUsd : raw.routeUsd,
    actualUsd: usdOn(record.spend, 'step') - cacheUsd.shared - cacheUsd.lost,
  };
}
