import * as z from 'zod/mini';
import { type Question, questionSchema } from '../host/screen';
import { type Ttl, ttlSchema } from '../pricing/tokens';
import type { Outlook } from '../report/own-tips';
import type { Standing } from '../router/consent';
import { lightNameIn, type Settings } from '../settings/schema';
import { count, percent } from '../text/format';
import { type Action, plain } from './spans';

/** A question that holds nothing up. It stands in the band until `/rightsize yes` or `no` answers it, or a prompt is sent. */
export const offerSchema = z.extend(questionSchema, {
  kind: z.enum(['cache-life', 'auto-compact', 'act', 'picked-effort', 'keep-warm', 'reset']),
  /** The cache life that is offered. */
  ttl: z.optional(ttlSchema),
});
export type Offer = z.infer<typeof offerSchema>;

/** These outlast a prompt: the questions about another model, and about a helper that waits at its limit. */
type Lasting = Question & { kind: 'cheaperModel' | 'strongerModel' | 'helper'; third?: Action };
export type BandQuestion = Offer | Lasting;

export const isLasting = (question: BandQuestion): question is Lasting =>
  ['cheaperModel', 'strongerModel', 'helper'].includes(question.kind);

const savingWords = (share: number) => (share < 0.005 ? 'nothing' : `about ${percent(share)}`);

/** `ttl` is the cache's life, once a reply has shown it. */
export function questionFor(
  { about, facts: byLife, isFirst }: Standing,
  outlook: Outlook,
  settings: Settings,
  ttl?: Ttl,
): Lasting {
  const facts = byLife[ttl ?? 'either'] ?? '';
  const [work, model] = about === 'cheaperModel' ? ['easy work', 'cheaper'] : ['hard work', 'stronger'];
  const asks = `Run ${work} on a ${model} model from now on?`;
  if (!isFirst)
    return { kind: about, asks, facts, otherwise: `${work} stays on your model`, yes: 'Yes', no: 'No, keep my model' };
  const light = lightNameIn(settings);
  const [effortOnly, cheaper, lightFirst] = [outlook.effortOnly, outlook.cheaper, outlook.lightFirst].map(savingWords);
  const basis = outlook.sessions > 0 ? `your last ${count(outlook.sessions, 'session')}` : 'public sessions';
  return {
    kind: about,
    asks: 'How far may rightsize go?',
    facts: `Simulated on ${basis}, effort only saves ${effortOnly}, a cheaper model ${cheaper}, and ${light} first ${lightFirst}. ${light} scores lower on hard tasks.`,
    otherwise: 'it is effort only',
    yes: 'Cheaper model',
    no: 'Effort only',
    third: { label: `${light} first`, command: 'set lightFirst on' },
  };
}

export const questionWords = ({ asks, facts, otherwise }: Question) => `${asks} ${facts} With no answer, ${otherwise}.`;

export function questionRows(question: BandQuestion, isSubscription: boolean) {
  const note = isSubscription && question.facts.includes('$') ? ' Dollars are API-equivalent.' : '';
  // Lasting questions may replace one another at any moment, so each of their buttons names its own.
  const about = isLasting(question) ? ` ${question.kind}` : '';
  const [yes, no] = [
    { label: question.yes, command: `yes${about}` },
    { label: question.no, command: `no${about}` },
  ];
  const answers = 'third' in question && question.third ? [no, yes, question.third] : [yes, no];
  if (about && question.kind !== 'helper') answers.push({ label: 'Not now', command: 'dismiss question' });
  return { line: [[plain(questionWords(question) + note)]], answers };
}
