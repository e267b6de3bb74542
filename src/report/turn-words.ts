import type { TurnRecord } from '../account/records';
import { isUnchecked } from '../facts/turn';
import { isBelow } from '../pricing/effort';
import { labelOf, parseModelId } from '../pricing/model-id';
import { type ModelEffort, modelWords } from '../pricing/models';
import { isCheapened } from '../router/decision';
import { count } from '../text/format';
import { causeWords, reasonWords } from './reasons';

// What ran and why. `isShort` is for a narrow band, and names only what differs from the user's own model and effort.

export const hasActed = ({ decision, moves, research, helped, isPinSetAside }: TurnRecord) =>
  decision.route.kind !== 'stay' ||
  decision.reason.kind === 'compare' ||
  moves.length > 0 ||
  Boolean(research ?? helped ?? isPinSetAside);

const familyOf = ({ model }: ModelEffort) => parseModelId(model)?.family;

export function namedBeside(names: ModelEffort, from: ModelEffort, isShort: boolean) {
  if (!isShort) return modelWords(names);
  return names.effort && familyOf(names) === familyOf(from) ? `${names.effort} effort` : labelOf(names.model);
}

/** Claude may ignore a note, so a helper is spoken of as done only once it has run. */
function helperWords({ decision: { route }, research, helped, end }: TurnRecord, why: string, isShort: boolean) {
  if (helped?.hasFailed) return `The helper${isShort ? '' : ` on ${labelOf(helped.model)}`} failed: ${why}`;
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
function routeWords(record: TurnRecord, isShort: boolean) {
  const { decision, home, moves, helped, end } = record;
  const [{ route }, why] = [decision, reasonWords(record)];
  const named = (names: ModelEffort, from = home) => namedBeside(names, from, isShort);
  const seen = record.spend.findLast(({ purpose }) => purpose === 'step');
  const move = moves.at(-1);
  if (move) return `Moved to ${named(move.to, route)}: ${causeWords(move.cause, record)}`;
  if (record.isTakenBack) return `Taken back: any more of it runs on ${isShort ? 'your model' : modelWords(home)}`;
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

export function whatAndWhy(record: TurnRecord, isShort: boolean, ran = routeWords(record, isShort)) {
  const isUnproven = isCheapened(record.decision.route) && isUnchecked(record);
  if (isShort) return isUnproven ? `${ran}, unchecked` : ran;
  return [
    ran,
    isUnproven && 'Its edits are unchecked',
    record.isPinSetAside && 'The usage guard has set "route heavy" aside',
  ]
    .filter(Boolean)
    .join('. ');
}
