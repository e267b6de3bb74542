import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPrompt } from '../../src/rater/prompts';
import { taskAfter } from '../../src/rater/task';
import { verdictOf, verdictWithoutCall } from '../../src/rater/verdict';
import { chooseRoute, worthOfRating } from '../../src/router/choose';
import { floorOf } from '../../src/router/floor';
import { factsFor, model, warmAt } from '../rig/facts';
import { hasSessions, SESSIONS } from '../rig/sessions';

const home = { model: model('opus'), effort: 'medium' };
const facts = factsFor(warmAt(home, 20_000));

/** Rates each prompt that has its text, with its label as the model's answer. */
function rateAll(keepsTask) {
  const lines = readFileSync(join(SESSIONS, 'ratings.jsonl'), 'utf8').trim().split('\n');
  let task;
  return lines.flatMap((line) => {
    const { prompt: text, rating: label } = JSON.parse(line);
    const prompt = readPrompt(text ?? '');
    const before = { task, reply: { text: 'Done.', isCut: false } };
    const local = text ? verdictWithoutCall(prompt, worthOfRating(facts), before) : undefined;
    const verdict = local ?? verdictOf('model', label, prompt, before);
    if (keepsTask) task = taskAfter(task, prompt.ask, verdict.rating);
    const isCheaper = !prompt.wish && verdict.rating && chooseRoute(facts, verdict).route.kind !== 'stay';
    const shouldStay = label.unsure || !floorOf(label, home).effort;
    return text ? [{ needsNoCall: local, isCheaper, isWronglyLowered: local && isCheaper && shouldStay }] : [];
  });
}

test.skipIf(!hasSessions).for([
  ['in order', true],
  ['each alone', false],
])('recorded prompts, %s', ([name, keepsTask]) => {
  const prompts = rateAll(keepsTask);
  const share = (field) => prompts.filter((prompt) => prompt[field]).length / prompts.length;
  const shares = Object.fromEntries(Object.keys(prompts[0]).map((field) => [field, share(field)]));
  console.info(`${prompts.length} prompts, ${name}:`, shares);
  expect(shares.isWronglyLowered).toBe(0);
  expect(shares.isCheaper).toBeGreaterThanOrEqual(0.35);
});
