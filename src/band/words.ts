import { isUnchecked } from '../account/outcome';
import type { RunRecord } from '../account/records';
import {
  isChanged,
  putOffUsd,
  savingOf,
  watchedSaving,
  wayBackUsd,
  wholeSaving,
  whyUncounted,
} from '../account/saving';
import { worthOf } from '../conversation/saving';
import { SIGN_WORDS } from '../effort/evidence';
import { isBelow, type MeasuredFactors } from '../pricing/effort';
import { labelOf } from '../pricing/model-id';
import { modelWords, PRICE_NOTES } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import type { Rating } from '../rater/rating';
import type { Unrated } from '../rater/verdict';
import { workWords } from '../rater/work';
import { isCheapened, type Override, OWN_TURN, type Reason } from '../router/decision';
import type { MoveCause } from '../router/routes';
import { count, dollars } from '../text/format';

// Every sentence about a turn is made from its record, and so from nothing that a user or a model wrote.

const OVERRIDE_WORDS: Record<Override, string> = {
  ultrathink: 'you asked for ultrathink',
  prompt: 'your prompt said how to run it',
  retry: 'you asked to run it unchanged',
  skill: 'the skill sets its own model or effort',
  'new-home': 'you had just set the model or effort',
  effort: 'you picked that effort for this session',
  plan: 'plan mode',
  opusplan: 'you use opusplan',
};

const UNRATED_WORDS: Record<Unrated, string> = {
  'no-answer': 'no rating came in time',
  malformed: 'the rating could not be read',
  unsure: 'the rater was unsure',
  'no-text': 'the prompt had no text to rate',
  'too-long': 'the prompt was too long to rate',
  attachments: 'the rater cannot read attachments',
  'long-reply': 'it takes up a reply too long to rate',
  'open-go-ahead': 'it carries on work that was not rated',
  demanding: 'a review, a design or a correction',
  'no-effect': 'no other route was open or would pay',
};

function reasonWords(reason: Reason, rating: Rating | undefined) {
  const work = rating ? workWords(rating) : 'this work';
  switch (reason.kind) {
    case 'work':
      return work;
    case 'price':
      return `${work}, but no other route would pay`;
    case 'unavailable':
      return 'the other model could not take it';
    case 'declined':
      return `${work}, with no consent to a change`;
    case 'paused':
      return `${work}, but its cheaper route has been missing`;
    case 'follow-up':
      return `it carries on ${work}`;
    case 'compare':
      return 'a comparison turn, to measure what lower effort does';
    case 'pin':
      return 'pinned with /rightsize route';
    case 'override':
      return OVERRIDE_WORDS[reason.by];
    case 'unrated':
      return UNRATED_WORDS[reason.why];
    case 'not-a-prompt':
      return 'not a typed prompt';
    case 'report':
      return "a helper's report";
    case OWN_TURN:
      return 'a handoff that rightsize asked for';
    case 'unknown-home':
      return 'a model it does not know';
    case 'routing-off':
      return 'routing is off';
  }
}

function causeWords(cause: MoveCause, { decision }: RunRecord) {
  switch (cause.kind) {
    case 'stuck':
      return SIGN_WORDS[cause.sign];
    case 'model-failed':
      return `${labelOf(decision.route.model)} did not answer`;
    case 'repriced':
      return `the turn outgrew ${labelOf(decision.route.model)}`;
    case 'user':
      return 'your model or effort changed';
    case 'joined':
      return 'you added to the turn';
    case 'plan':
      return 'plan mode began';
    case 'off':
      return 'rightsize was switched off';
    case 'limit':
      return 'it reached its spend limit';
  }
}

export const hasActed = ({ decision, moves, isWatched, research, helped, isPinSetAside }: RunRecord) =>
  !isWatched &&
  (decision.route.kind !== 'stay' ||
    decision.reason.kind === 'compare' ||
    moves.length > 0 ||
    Boolean(research ?? helped ?? isPinSetAside));

/** Claude may ignore a note, so a helper is spoken of as done only once it has run. */
function helperWords({ decision: { route }, research, helped, end }: RunRecord, why: string) {
  if (route.kind === 'hand-off') {
    if (helped) return `Handed to a helper on ${modelWords(helped)}: ${why}`;
    return end
      ? 'Claude did this itself, though asked to hand it off'
      : `Handing off to ${labelOf(route.model)}, which takes longer: ${why}`;
  }
  if (!research) return undefined;
  if (research.endpoint === 'answered') return 'Research: your endpoint gave a summary';
  const lead = research.endpoint ? 'Research: your endpoint failed, so' : 'Research:';
  if (helped) return `${lead} subagents on ${labelOf(helped.model)} ${helped.running ? 'do' : 'did'} the reading`;
  return end || !research.helper
    ? `${lead} Claude does the reading itself`
    : `${lead} the reading goes to subagents on ${labelOf(research.helper.model)}`;
}

/** What was done and why. The model and effort are those of the latest request that was answered. */
export function whatAndWhy(record: RunRecord) {
  return [
    routeWords(record),
    hasActed(record) && isCheapened(record.decision.route) && isUnchecked(record) && 'Its edits are unchecked',
    record.isPinSetAside && 'The usage guard has set your heavy pin aside',
  ]
    .filter(Boolean)
    .join('. ');
}

function routeWords(record: RunRecord) {
  const { decision, rated, moves, isWatched, helped } = record;
  const { route } = decision;
  const why = reasonWords(decision.reason, rated?.rating);
  const seen = record.spend.findLast(({ purpose }) => purpose === 'step');
  const move = moves.at(-1);
  if (move) return `Moved to ${modelWords(move.to)}: ${causeWords(move.cause, record)}`;
  if (isWatched && route.kind !== 'stay') return `Would have used ${modelWords(route)}: ${why}`;
  const help = helperWords(record, why);
  if (help) return help;
  if (route.kind === 'stay' && helped) {
    const wasRaised = helped.effort && record.home.effort && isBelow(record.home.effort, helped.effort);
    return `${count(helped.count, 'subagent')} ran on ${modelWords(helped)}: ${wasRaised ? 'hard' : 'easy'} work`;
  }
  if (route.kind === 'stay') return `Left on ${modelWords(seen ?? record.home)}: ${why}`;
  if (seen) return `${modelWords(seen)}: ${why}`;
  return `${record.end ? 'No reply came from' : 'Sending to'} ${modelWords(route)}: ${why}`;
}

/** A turn that rightsize left alone shows both bills only where they differ by this much, as on the way home. */
const NOTABLE_USD = 0.01;

/** What a finished turn cost, beside its second bill. */
export function costWords(record: RunRecord, factors: MeasuredFactors, isSubscription: boolean) {
  const { spend, end, helped } = record;
  if (!end || helped?.running || spend.length === 0) return undefined;
  const usd = spentUsd(spend) + (helped?.usd ?? 0);
  const notes = [
    isSubscription && 'API-equivalent',
    spend.map(({ purpose, priceSource }) => purpose !== 'other' && PRICE_NOTES[priceSource]).find(Boolean),
  ].filter(Boolean);
  const cost = `Cost ${dollars(usd)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  const watched = record.decision.route.kind !== 'stay' && watchedSaving(record);
  if (watched)
    return `${cost}; about ${dollars(usd + worthOf(savingOf(record), factors).usd - worthOf(watched, factors, true).usd)} had it acted`;

  const savedUsd = worthOf(wholeSaving(record), factors).usd;
  if (isChanged(record) ? whyUncounted(record) : Math.abs(savedUsd) < NOTABLE_USD) return cost;
  const part = (partUsd: number, words: string) =>
    partUsd >= NOTABLE_USD ? `, of which ${dollars(partUsd)} ${words}` : '';
  const without = `about ${dollars(usd + savedUsd)} without rightsize${part(putOffUsd(record), 'is only put off')}`;
  return `${cost}${part(wayBackUsd(record), 'was the way back to your model')}; ${without}`;
}
