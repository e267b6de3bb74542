import * as z from 'zod/mini';
import { createQueue } from './async';
import type { Host } from './host';

/** `facts` has the price of both answers, and `otherwise` what no answer leads to. Yes is the recommended answer, and comes first. */
export const questionSchema = z.object({
  asks: z.string(),
  facts: z.string(),
  otherwise: z.string(),
  yes: z.string(),
  no: z.string(),
});
export type Question = z.infer<typeof questionSchema>;
type Answer = 'yes' | 'no' | undefined;

const PATIENCE_MS = 30_000;

export type Screen = ReturnType<typeof createScreen>;

type Calls = Pick<Host, 'surfaces' | 'ask' | 'log' | 'after' | 'pause' | 'redraw' | 'addToDraft'>;

/** The user, where there is one to show things to and to ask. */
export function createScreen(host: Calls, isSubscription: () => boolean, hasBand: () => boolean) {
  let isThere = false;
  /** The question in the band that something waits for. */
  let waiting: { question: Question; answer(given: Answer): void } | undefined;
  let hasLapsed = false;

  /** A new question has been put in the band. */
  function announce({ asks, facts }: Question) {
    if (hasBand()) host.redraw();
    else host.log(`${asks} ${facts} Answer with /rightsize yes or /rightsize no.`);
  }

  return {
    announce,
    isThere: () => isThere,
    async look() {
      isThere = (await host.surfaces()).length > 0;
    },
    /** Questions wait their turn, since the answer to one may settle the next. */
    oneAtATime: createQueue(),

    /** In a dialog, which takes the keyboard. So it is only for a user who chose that, and its answer is never kept. */
    async ask({ facts, otherwise, asks, yes, no }: Question): Promise<Answer> {
      const note = isSubscription() ? ' Dollars are API-equivalent.' : '';
      const text = `${facts}${note} With no answer in ${PATIENCE_MS / 1000} s, ${otherwise}. ${asks}`;
      const reply = await host.ask(text, [yes, no]).catch(() => undefined);
      if (reply === yes || reply === no) return reply === yes ? 'yes' : 'no';
      // They may have been meant for the prompt.
      if (reply) await host.addToDraft(reply).catch(() => undefined);
      host.log(`${reply === undefined ? 'No answer' : 'That was neither yes nor no'}, so ${otherwise}.`);
      return undefined;
    },

    async askInBand(question: Question): Promise<Answer> {
      if (!isThere) return undefined;
      let given: Answer;
      const answer = (reply: Answer) => {
        [given, waiting] = [reply, undefined];
      };
      waiting = { question: { ...question, otherwise: `${question.otherwise} in ${PATIENCE_MS / 1000} s` }, answer };
      const patience = host.after(PATIENCE_MS, () => answer(undefined));
      announce(question);
      try {
        while (waiting) await host.pause();
      } finally {
        patience.cancel();
        [waiting, hasLapsed] = [undefined, !given];
        host.redraw();
      }
      if (!given) host.log(`No answer, so ${question.otherwise}.`);
      return given;
    },
    waiting: () => waiting,
    /** True once after such a question has lapsed, since an answer that comes late is not meant for the next. */
    takeLapse() {
      const had = hasLapsed;
      hasLapsed = false;
      return had;
    },
  };
}

/** A question is a tool call, and denying it is the one way to take the dialog down. */
export function boundQuestion<Result>(host: Pick<Host, 'after'>, answer: Promise<Result>) {
  return new Promise<Result | { deny: string }>((resolve, reject) => {
    const patience = host.after(PATIENCE_MS, () => resolve({ deny: 'Nobody answered.' }));
    answer.then(resolve, reject).finally(patience.cancel);
  });
}
