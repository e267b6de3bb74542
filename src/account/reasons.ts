import { SIGN_WORDS } from '../effort/evidence';
import { labelOf } from '../pricing/model-id';
import { modelWords } from '../pricing/models';
import type { Unrated } from '../rater/verdict';
import { workWords } from '../rater/work';
import { type Override, OWN_TURN, type RouteKind } from '../router/decision';
import type { MoveCause } from '../router/routes';
import type { RunRecord } from './records';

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

export function reasonWords({ decision: { reason }, rated }: RunRecord) {
  const work = rated ? workWords(rated.rating) : 'this work';
  switch (reason.kind) {
    case 'work':
      return work;
    case 'price':
      return `${work}, but a change would not save enough`;
    case 'unavailable':
      return 'the other model could not take it';
    case 'declined':
      return `${work}, but you have not agreed to a change`;
    case 'paused':
      return `${work}, but running that cheaper has gone badly of late`;
    case 'follow-up':
      return `it carries on ${work}`;
    case 'compare':
      return 'one easy turn in ten, to compare';
    case 'pin':
      return 'you chose it with /rightsize route';
    case 'override':
      return OVERRIDE_WORDS[reason.by];
    case 'unrated':
      return UNRATED_WORDS[reason.why];
    case 'not-a-prompt':
      return 'it was not a prompt that you typed';
    case 'report':
      return "a helper's report";
    case OWN_TURN:
      return 'a handoff note that rightsize asked for';
    case 'unknown-home':
      return 'rightsize does not know this model';
    case 'routing-off':
      return 'routing is off';
  }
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
export function explanationOf(record: RunRecord) {
  const {
    decision: { route, reason },
    isWatched,
  } = record;
  if (reason.kind === 'compare') return 'one easy turn in ten runs unchanged, to measure what lower effort does';
  if (reason.kind === 'unrated' && reason.why === 'demanding')
    return `it read like ${UNRATED_WORDS.demanding}, ${CONSEQUENCES.stay}`;
  const why = reason.kind === 'work' ? `${reasonWords(record)}, ${CONSEQUENCES[route.kind]}` : reasonWords(record);
  return isWatched && route.kind !== 'stay' ? `${why}; it would have used ${modelWords(route)}` : why;
}

export function causeWords(cause: MoveCause, { decision, isTakenBack }: RunRecord) {
  switch (cause.kind) {
    case 'stuck':
      return SIGN_WORDS[cause.sign];
    case 'model-failed':
      return `${labelOf(decision.route.model)} did not answer`;
    case 'repriced':
      return `the turn outgrew ${labelOf(decision.route.model)}`;
    case 'user':
      return isTakenBack ? 'you took it back' : 'your model or effort changed';
    case 'joined':
      return 'you added to the turn';
    case 'instructed':
      return 'new instructions came';
    case 'held':
      return 'a call could not have been undone';
    case 'plan':
      return 'plan mode began';
    case 'off':
      return 'rightsize was switched off';
    case 'limit':
      return 'it reached its spend limit';
  }
}
