import type { Facts } from '../router/choose';
import type { App } from '../session/app';
import { priceCall } from '../session/meter';
import { askModel } from './ask-model';
import type { Prompt } from './prompts';
import { parseRating } from './rating';
import type { Subject } from './request';
import { taskAfter, unratedAfter } from './task';
import { type Before, type Rated, unrated, verdictOf, verdictWithoutCall } from './verdict';

async function buyRating(app: App, { raters }: Facts, subject: Subject, interrupt: AbortSignal) {
  const { reply, calls } = await askModel(
    app.host,
    raters.map(({ name }) => name),
    subject,
    interrupt,
  );
  const spend = calls.flatMap(({ name, result }) => priceCall(app, 'rating', name, result) ?? []);
  return { spend, isAnswered: reply !== undefined, rating: reply === undefined ? undefined : parseRating(reply) };
}

export async function rate(
  app: App,
  prompt: Prompt,
  facts: Facts,
  interrupt: AbortSignal,
  { task: known, reply }: Before,
): Promise<Rated> {
  const planned = prompt.local?.kind === 'go-ahead' ? known?.planned : undefined;
  const settled = verdictWithoutCall(prompt, facts, {
    reply,
    task: known && planned ? { ...known, hasUnrated: false } : known,
  });
  if (settled) return { verdict: settled, spend: [], task: known };

  const [own, plan] = await Promise.all([
    buyRating(app, facts, { ask: prompt.ask, editor: prompt.editor, task: known, reply: reply.text }, interrupt),
    planned ? buyRating(app, facts, { ask: planned, task: known, reply: reply.text }, interrupt) : undefined,
  ]);
  const ofPlan = plan?.rating?.unsure === false ? plan.rating : undefined;
  const task = planned ? (taskAfter(known, planned, ofPlan) ?? unratedAfter(known)) : known;
  const verdict = own.rating
    ? verdictOf('model', own.rating, prompt, { task, reply })
    : unrated(own.isAnswered ? 'malformed' : 'no-answer');
  return { verdict, spend: [...own.spend, ...(plan?.spend ?? [])], task };
}
