import type { Host } from './host';
import { createQueue } from './queue';

/**
 * `facts` has the price of both answers, and `otherwise` what no answer leads to. Yes is the recommended answer, and comes
 * first. `remembered` has the words for answers that will be kept.
 */
export type Question = {
  facts: string;
  otherwise: string;
  asks: string;
  yes: string;
  no: string;
  remembered?: { yes: string; no: string };
};

const PATIENCE_MS = 30_000;

export type Screen = ReturnType<typeof createScreen>;

/** The user, where there is one to show things to and to ask. */
export function createScreen(host: Pick<Host, 'surfaces' | 'ask' | 'log'>, isSubscription: () => boolean) {
  let isThere = false;
  return {
    isThere: () => isThere,
    async look() {
      isThere = (await host.surfaces()).length > 0;
    },
    /** Questions wait their turn, since the answer to one may settle the next. */
    oneAtATime: createQueue(),
    /** Nothing on Esc, when the time is up, where nobody can be asked, or for an answer in the user's own words. */
    async ask({ facts, otherwise, asks, yes, no }: Question) {
      const note = isSubscription() ? ' Dollars are API-equivalent.' : '';
      const text = `${facts}${note} With no answer in ${PATIENCE_MS / 1000} s, ${otherwise}. ${asks}`;
      const reply = await host.ask(text, [yes, no]).catch(() => undefined);
      if (reply === yes || reply === no) return reply === yes ? 'yes' : 'no';
      host.log(`${reply === undefined ? 'No answer' : 'That was neither yes nor no'}, so ${otherwise}.`);
      return undefined;
    },
  };
}

/** A question is a tool call, and denying it is the one way to take the dialog down. */
export function boundQuestion<Answer>(host: Pick<Host, 'after'>, answer: Promise<Answer>) {
  return new Promise<Answer | { deny: string }>((resolve, reject) => {
    const patience = host.after(PATIENCE_MS, () => resolve({ deny: 'Nobody answered.' }));
    answer.then(resolve, reject).finally(patience.cancel);
  });
}
