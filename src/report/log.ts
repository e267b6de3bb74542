import { distinctOf } from '../account/distinct';
import type { LimitRates } from '../account/limit-rates';
import { type AnyRecord, type Feedback, isTurn, type TurnRecord } from '../account/records';
import { isUnchecked } from '../facts/turn';
import { modelWords } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { dollars, printable, whenWords } from '../text/format';
import { table, unbroken } from '../text/page';
import { causeWords } from './reasons';
import { tell } from './turn';
import { asShare } from './units';

export const LOG_LENGTH = 10;

/** A turn, or a subagent that was rated. Any other helper, and the turn that takes up its report, is part of its job. */
export const isDecision = (record: AnyRecord): record is TurnRecord =>
  isTurn(record) && (!record.parent || record.role === 'subagent');

const VERDICTS: Record<Feedback['verdict'], string> = {
  good: 'you marked it good',
  bad: 'you marked it bad',
  retry: 'you asked to retry it',
  corrected: 'you corrected it next',
};

function outcomeWords(record: TurnRecord) {
  const { end, work, helped } = record;
  if (!end || helped?.running) return 'not finished';
  if (helped?.hasFailed) return 'its helper failed';
  if (end.reason !== 'answer') return { aborted: 'interrupted', refusal: 'refused' }[end.reason] ?? 'ended in an error';
  if (work.check) return work.check === 'green' ? 'checks passed' : 'checks failed';
  return isUnchecked(record) ? 'edits not checked' : 'answered';
}

/** The last decisions among these records, oldest first. `namesProjects` where they may be of several sessions. */
export function logTable(stored: readonly AnyRecord[], nowMs: number, namesProjects: boolean, rates: LimitRates) {
  const { records, lastWords } = distinctOf(stored);
  const usdWithHelpers = ({ id }: TurnRecord) =>
    records
      .filter((each) => each.id === id || ('parent' in each && each.parent === id && !isDecision(each)))
      .reduce((usd, each) => usd + ('spend' in each ? spentUsd(each.spend) : 0), 0);

  const rows = records
    .filter(isDecision)
    .slice(-LOG_LENGTH)
    .flatMap((record) => {
      const { id, type, atMs, rated, moves, project, spend, decision } = record;
      const [{ reason, route }, { remark, explanation }] = [
        decision,
        tell(record, { factors: {}, isSubscription: false, rates }),
      ];
      const ran = modelWords(spend.find(({ purpose }) => purpose === 'step') ?? route);
      const verdict = lastWords.get(id)?.verdict;
      const isDemanding = reason.kind === 'unrated' && reason.why === 'demanding';
      const work = rated?.rating.kind.replace('-', ' ') ?? (isDemanding ? 'demanding work' : 'not rated');
      const facts = [
        namesProjects && project && printable(project),
        type === 'helper' ? `subagent: ${work}` : work,
        remark ? `${ran}, ${remark}` : ran,
        asShare(usdWithHelpers(record), rates, 'short') ?? dollars(usdWithHelpers(record)),
        outcomeWords(record),
        verdict && VERDICTS[verdict],
      ].flatMap((fact) => (fact ? unbroken(fact) : []));
      const later = moves.map(({ to, cause }) => ` Then ${modelWords(to)}: ${causeWords(cause, record)}.`);
      return [
        [whenWords(atMs, nowMs), facts.join(`${unbroken(' ·')} `)],
        ['', `Why: ${explanation}.${later.join('')}`],
      ] as const;
    });
  return table(rows);
}
