import { isUnchecked } from '../account/outcome';
import { causeWords, reasonWords } from '../account/reasons';
import type { RunRecord } from '../account/records';
import { isBelow } from '../pricing/effort';
import { labelOf, parseModelId } from '../pricing/model-id';
import { type ModelEffort, modelWords } from '../pricing/models';
import { isCheapened } from '../router/decision';
import { count } from '../text/format';

// What ran and why. `isShort` is for a narrow band, and names only what differs from the user's own model and effort.

export const hasActed = ({ decision, moves, isWatched, research, helped, isPinSetAside }: RunRecord) =>
  !isWatched &&
  (decision.route.kind !== 'stay' ||
    decision.reason.kind === 'compare' ||
    moves.length > 0 ||
    Boolean(research ?? helped ?? isPinSetAside));

export const wouldHaveActed = ({ isWatched, decision }: RunRecord) => isWatched && decision.route.kind !== 'stay';

const familyOf = ({ model }: ModelEffort) => parseModelId(model)?.family;

const difference = (names: ModelEffort, from: ModelEffort) =>
  names.effort && familyOf(names) === familyOf(from) ? `${names.effort} effort` : labelOf(names.model);

/** Claude may ignore a note, so a helper is spoken of as done only once it has run. */
function helperWords({ decision: { route }, research, helped, end }: RunRecord, why: string, isShort: boolean) {
  if (route.kind === 'hand-off') {
    if (helped)
      return isShort
        ? `Helper on ${labelOf(helped.model)}: ${why}`
        : `Handed to a helper on ${modelWords(helped)}: ${why}`;
    return end
      ? 'Claude did this itself, though asked to hand it off'
      : `Handing off to ${labelOf(route.model)}${isShort ? '' : ', which takes longer'}: ${why}`;
  }
  if (!research) return undefined;
  if (research.endpoint === 'answered') return 'Research: your endpoint gave a summary';
  const lead = research.endpoint && !isShort ? 'Research: your endpoint failed, so' : 'Research:';
  const reader = helped ?? (end ? undefined : research.helper);
  if (!reader) return `${lead} Claude does the reading itself`;
  if (isShort) return `${lead} read on ${labelOf(reader.model)}`;
  if (helped) return `${lead} subagents on ${labelOf(helped.model)} ${helped.running ? 'do' : 'did'} the reading`;
  return `${lead} the reading goes to subagents on ${labelOf(reader.model)}`;
}

/** The model and effort are those of the latest request that was answered. */
function routeWords(record: RunRecord, isShort: boolean) {
  const {
    decision: { route },
    home,
    moves,
    helped,
    end,
  } = record;
  const why = reasonWords(record);
  const named = (names: ModelEffort, from = home) => (isShort ? difference(names, from) : modelWords(names));
  const seen = record.spend.findLast(({ purpose }) => purpose === 'step');
  const move = moves.at(-1);
  if (move) return `Moved to ${named(move.to, route)}: ${causeWords(move.cause, record)}`;
  if (record.isTakenBack) return `Taken back: any more of it runs on ${isShort ? 'your model' : modelWords(home)}`;
  if (wouldHaveActed(record))
    return `Would have used ${route.kind === 'hand-off' ? 'a helper on ' : ''}${named(route)}: ${why}`;
  const help = helperWords(record, why, isShort);
  if (help) return help;
  if (route.kind === 'stay' && helped) {
    const wasRaised = helped.effort && home.effort && isBelow(home.effort, helped.effort);
    return `${count(helped.count, 'subagent')} ran on ${named(helped)}: ${wasRaised ? 'hard' : 'easy'} work`;
  }
  if (route.kind === 'stay') return `${isShort ? 'Unchanged' : `Kept ${modelWords(seen ?? home)}`}: ${why}`;
  if (seen) return `${named(seen).replace(/^./, (letter) => letter.toUpperCase())}: ${why}`;
  return `${end ? 'No reply came from' : 'Sending to'} ${isShort && route.kind === 'lowered' ? `${labelOf(route.model)}, ${named(route)}` : named(route)}: ${why}`;
}

export function whatAndWhy(record: RunRecord, isShort = false) {
  const isUnproven = hasActed(record) && isCheapened(record.decision.route) && isUnchecked(record);
  const notes = isShort
    ? [isUnproven && ', unchecked']
    : [
        isUnproven && '. Its edits are unchecked',
        record.isPinSetAside && '. The usage guard has set "route heavy" aside',
      ];
  return [routeWords(record, isShort), ...notes].filter(Boolean).join('');
}
