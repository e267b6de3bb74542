import { SIGN_WORDS } from '../effort/evidence';
import type { Turn } from '../facts/turn';
import { labelOf } from '../pricing/model-id';
import { workWords } from '../rater/rating';
import type { Unrated } from '../rater/verdict';
import { type Override, OWN_TURN, type Reason, type RouteKind } from '../router/decision';
import type { MoveCause } from '../router/routes';

// Why a turn ran as it did. Every sentence is made from its record, and so from nothing that a user or a model wrote.

const OVERRIDE_WORDS: Record<Override, string> = {
  ultrathink: 'you asked for ultrathink',
  prompt: 'your prompt said how to run it',
  retry: 'you asked to run it unchanged',
  skill: 'the skill sets its own model or effort',
  'new-home': 'you had just set the model or effort',
  effort: 'you picked that effort for this session',
  plan: 'you were in plan mode',
  opusplan: 'you use opusplan',
  agent: "the session's agent may set its own model or effort",
};

const UNRATED_WORDS: Record<Unrated, string> = {
  'no-answer': 'no rating came in time',
  malformed: 'the rating could not be read',
  unsure: 'the rating was unsure',
  'no-text': 'the prompt had no text to rate',
  'too-long': 'the prompt was too long to rate',
  attachments: 'a rating cannot read attachments',
  additions: 'words came with it that a rating could not read',
  'long-reply': 'it follows a reply too long to rate',
  'open-go-ahead': 'it carries on work that was not rated',
  demanding: 'a review, a design or a correction',
  'no-effect': 'nothing cheaper was allowed or would save money',
};

/** `$work` stands for the kind of work that the turn was rated as. */
const REASON_WORDS: Record<Exclude<Reason['kind'], 'override' | 'unrated'>, string> = {
  work: '$work',
  price: '$work, but a change would not save enough',
  declined: '$work, but you have not agreed to a change',
  paused: '$work, but running that cheaper has gone badly of late',
  'follow-up': 'it carries on $work',
  unavailable: 'the other model could not take it',
  compare: 'one easy turn in ten, to compare',
  pin: 'you chose it with /rightsize route',
  'not-a-prompt': 'it was not a prompt that you typed',
  report: "a helper's report",
  [OWN_TURN]: 'a handoff note that rightsize asked for',
  'unknown-home': 'rightsize does not know this model',
  'routing-off': 'routing is off',
};

export function reasonWords({ decision: { reason }, rated }: Turn) {
  if (reason.kind === 'override') return OVERRIDE_WORDS[reason.by];
  if (reason.kind === 'unrated') return UNRATED_WORDS[reason.why];
  return REASON_WORDS[reason.kind].replace('$work', rated ? workWords(rated.rating) : 'this work');
}

const CONSEQUENCES: Record<RouteKind, string> = {
  stay: 'which keeps your model and effort',
  pinned: 'which runs where you said',
  lowered: 'which needs less effort',
  cheaper: 'which a cheaper model can do',
  'hand-off': 'which a helper can do for less',
  stronger: 'which needs a stronger model',
  raised: 'which you have set to run at high effort',
};

/** The reason, and what follows from it where it names only the work. */
export function explanationOf(turn: Turn) {
  const { route, reason } = turn.decision;
  if (reason.kind === 'compare') return 'one easy turn in ten runs unchanged, to measure what lower effort does';
  if (reason.kind === 'unrated' && reason.why === 'demanding')
    return `it read like ${UNRATED_WORDS.demanding}, ${CONSEQUENCES.stay}`;
  return reason.kind === 'work' ? `${reasonWords(turn)}, ${CONSEQUENCES[route.kind]}` : reasonWords(turn);
}

export function causeWords(cause: MoveCause, { decision, isTakenBack }: Turn) {
  if (cause.kind === 'stuck') return SIGN_WORDS[cause.sign];
  return {
    'model-failed': `${labelOf(decision.route.model)} did not answer`,
    repriced: `the turn outgrew ${labelOf(decision.route.model)}`,
    user: isTakenBack ? 'you took it back' : 'your model or effort changed',
    joined: 'you added to the turn',
    instructed: 'new instructions came',
    'red-check': 'its last check was red',
    held: 'a call could not have been undone',
    plan: 'plan mode began',
    off: 'rightsize was switched off',
    limit: 'it reached its spend limit',
  }[cause.kind];
}
