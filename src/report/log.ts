import { lightFormat } from 'date-fns/lightFormat';
import { distinctOf } from '../account/distinct';
import { isUnchecked } from '../account/outcome';
import { causeWords, explanationOf } from '../account/reasons';
import { type Feedback, isOwnTurn, type RunRecord, type StoredRecord } from '../account/records';
import { isUsersTurn } from '../account/sums';
import { labelOf } from '../pricing/model-id';
import { modelWords } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { dayOf } from '../store/calendar';
import { dollars, printable } from '../text/format';
import { table, unbroken } from '../text/page';

export const LOG_LENGTH = 10;

/** A turn, or a subagent that was rated. Any other helper, and the turn that takes up its report, is part of its job. */
export const isDecision = (record: StoredRecord): record is RunRecord =>
  isUsersTurn(record) || isOwnTurn(record) || (record.type === 'helper' && record.role === 'subagent');

const VERDICTS: Record<Feedback['verdict'], string> = {
  good: 'you marked it good',
  bad: 'you marked it bad',
  retry: 'you asked to retry it',
  corrected: 'you corrected it next',
};

function outcomeWords(record: RunRecord) {
  const { end, work, helped } = record;
  if (!end || helped?.running) return 'not finished';
  if (end.reason !== 'answer') return { aborted: 'interrupted', refusal: 'refused' }[end.reason] ?? 'ended in an error';
  if (work.check) return work.check === 'green' ? 'checks passed' : 'checks failed';
  return isUnchecked(record) ? 'edits not checked' : 'answered';
}

function routeWords({ decision: { route }, home, spend, helped, isWatched }: RunRecord) {
  const ran = modelWords(spend.find(({ purpose }) => purpose === 'step') ?? (isWatched ? home : route));
  if (isWatched && route.kind !== 'stay') return `${ran}, watched only`;
  return helped ? `${ran}, with a helper on ${labelOf(helped.model)}` : ran;
}

/** The last decisions among these records, oldest first. `namesProjects` where they may be of several sessions. */
export function logTable(stored: readonly StoredRecord[], nowMs: number, namesProjects: boolean) {
  const { records, lastWords } = distinctOf(stored);
  const usdWithHelpers = ({ id }: RunRecord) =>
    records
      .filter((each) => each.id === id || ('parent' in each && each.parent === id && !isDecision(each)))
      .reduce((usd, each) => usd + ('spend' in each ? spentUsd(each.spend) : 0), 0);

  const rows = records
    .filter(isDecision)
    .slice(-LOG_LENGTH)
    .flatMap((record) => {
      const {
        id,
        type,
        atMs,
        rated,
        moves,
        project,
        decision: { reason },
      } = record;
      const verdict = lastWords.get(id)?.verdict;
      const isDemanding = reason.kind === 'unrated' && reason.why === 'demanding';
      const work = rated?.rating.kind.replace('-', ' ') ?? (isDemanding ? 'demanding work' : 'not rated');
      const facts = [
        namesProjects && project && printable(project),
        type === 'helper' ? `subagent: ${work}` : work,
        routeWords(record),
        dollars(usdWithHelpers(record)),
        outcomeWords(record),
        verdict && VERDICTS[verdict],
      ].flatMap((fact) => (fact ? unbroken(fact) : []));
      const later = moves.map(({ to, cause }) => ` Then ${modelWords(to)}: ${causeWords(cause, record)}.`);
      return [
        [lightFormat(atMs, dayOf(atMs) === dayOf(nowMs) ? 'HH:mm' : 'MM-dd HH:mm'), facts.join(`${unbroken(' ·')} `)],
        ['', `Why: ${explanationOf(record)}.${later.join('')}`],
      ] as const;
    });
  return table(rows);
}
