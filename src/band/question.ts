import * as z from 'zod/mini';
import { type Question, questionSchema } from '../host/screen';
import { ttlSchema } from '../pricing/tokens';
import { plain } from './spans';

/** A question that holds nothing up. It stands in the band until `/rightsize yes` or `no` answers it, or a prompt is sent. */
export const offerSchema = z.extend(questionSchema, {
  kind: z.enum(['cache-life', 'auto-compact', 'act', 'picked-effort', 'keep-warm', 'sonnet', 'reset']),
  /** The cache life that is offered. */
  ttl: z.optional(ttlSchema),
});
export type Offer = z.infer<typeof offerSchema>;

/** These outlast a prompt: the questions about another model, and about a helper that waits at its limit. */
type Lasting = Question & { kind: 'cheaperModel' | 'strongerModel' | 'helper' };
export type BandQuestion = Offer | Lasting;

export const isLasting = (question: BandQuestion): question is Lasting =>
  ['cheaperModel', 'strongerModel', 'helper'].includes(question.kind);

export const questionWords = ({ asks, facts, otherwise }: Question) => `${asks} ${facts} With no answer, ${otherwise}.`;

export function questionRows(question: BandQuestion, isSubscription: boolean) {
  const note = isSubscription && question.facts.includes('$') ? ' Dollars are API-equivalent.' : '';
  // Lasting questions may replace one another at any moment, so each of their buttons names its own.
  const about = isLasting(question) ? ` ${question.kind}` : '';
  const answers = [
    { label: question.yes, command: `yes${about}` },
    { label: question.no, command: `no${about}` },
    ...(about && question.kind !== 'helper' ? [{ label: 'Not now', command: 'dismiss question' }] : []),
  ];
  return { line: [[plain(questionWords(question) + note)]], answers };
}
