import * as z from 'zod/mini';
import { createQueue, within } from './async';
import type { Host } from './host';

/** `facts` prices both answers, and `otherwise` says what happens with no answer. Yes is the recommended one. */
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

/** Shows things to the user and asks questions, if the session has a screen. */
export function createScreen(host: Calls, isSubscription: () => boolean, hasBand: () => boolean) {
  let isThere = false;
  /** The question in the band that something waits for. */
  let waiting: { question: Question; answer(given: Answer): void } | undefined;
  let hasLapsed = false;

  /** Shows a new question in the band, or in the transcript if the band is off. */
  function announce({ asks, facts, third }: Question & { third?: { label: string; command: string } }) {
    if (hasBand()) host.redraw();
    else
      host.log(
        `${asks} ${facts} Answer with /rightsize yes or /rightsize no.${third ? ` For ${third.label}, type /rightsize ${third.command}.` : ''}`,
      );
  }

  return {
    announce,
    isThere: () => isThere,
    async look() {
      isThere = (await host.surfaces()).length > 0;
    },
    /** Questions wait their turn, since the answer to one may settle the next. */
    oneAtATime: createQueue(),

    /** Asks in a dialog. A dialog takes the keyboard, so it is only for a user who chose that. No answer is stored. */
    async ask({ facts, otherwise, asks, yes, no }: Question): Promise<Answer> {
      const note = isSubscription() ? ' Dollars are API-equivalent.' : '';
      const text = `${facts}${note} With no answer in ${PATIENCE_MS / 1000} s, ${otherwise}. ${asks}`;
      const reply = await host.ask(text, [yes, no]).catch(() => undefined);
      if (reply === yes || reply === no) return reply === yes ? 'yes' : 'no';
      // Words that are no answer may have been meant for the prompt box.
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
    /** True once after a question in the band has timed out, so that a late answer is not taken for the next. */
    takeLapse() {
      const had = hasLapsed;
      hasLapsed = false;
      return had;
    },
  };
}

/** A question is a tool call, and denying it is the one way to take the dialog down. */
export const boundQuestion = async <Result>(host: Pick<Host, 'after'>, answer: Promise<Result>) =>
  (await within(host, PATIENCE_MS, answer)) ?? { deny: 'Nobody answered.' };
