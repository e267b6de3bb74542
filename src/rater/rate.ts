import type { Spend } from '../pricing/spend';
import type { Facts } from '../router/choose';
import type { App } from '../session/app';
import { priceCall } from '../session/meter';
import { askModel } from './ask-model';
import type { Prompt } from './prompts';
import { parseRating } from './rating';
import { modelVerdict, unrated, type Verdict, verdictWithoutCall } from './task';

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
