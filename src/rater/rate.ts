import type { Spend } from '../pricing/spend';
import { couldMoveDown, couldMoveUp, type Facts } from '../router/choose';
import type { App } from '../session/app';
import { priceCall } from '../turn/meter';
import type { Prompt } from '../turn/prompts';
import { askModel } from './ask-model';
import { parseRating } from './rating';
import { localVerdict, modelVerdict, type Task, unrated, type Verdict } from './task';

/** The verdict, where it takes no call: the local pass is sure, or no rating could change the route. */
export function verdictWithoutCall(
  { excerpt, local }: Prompt,
  facts: Facts,
  task: Task | undefined,
  lastReply: string,
) {
  if (!excerpt) return unrated('no-text');
  if (local && local.kind !== 'demanding') return localVerdict(local, task, lastReply);
  if (couldMoveUp(facts)) return undefined;
  if (local) return localVerdict(local, task, lastReply);
  return facts.isRatingWanted || couldMoveDown(facts) ? undefined : unrated('no-effect');
}

export async function rate(
  app: App,
  prompt: Prompt,
  facts: Facts,
  interrupt: AbortSignal,
  lastReply = app.session.lastReply,
) {
  const { task } = app.session;
  const known = verdictWithoutCall(prompt, facts, task, lastReply);
  if (known) return { verdict: known, spend: [] };

  const { reply, calls } = await askModel(app.host, { excerpt: prompt.excerpt, task, lastReply }, interrupt);
  const spend: Spend[] = calls.flatMap(({ name, result }) => priceCall(app, 'rating', name, result) ?? []);
  const rating = reply === undefined ? undefined : parseRating(reply);
  const verdict: Verdict = rating
    ? modelVerdict(rating, task)
    : unrated(reply === undefined ? 'no-answer' : 'malformed');
  return { verdict, spend };
}
