import type { Host } from './host';
import { createQueue } from './queue';

/** Yes is the recommended answer, and comes first. `remembered` has the words for answers that will be kept. */
export type Question = { text: string; yes: string; no: string; remembered?: { yes: string; no: string } };

const PATIENCE_MS = 30_000;

export type Screen = ReturnType<typeof createScreen>;

/** The user, where there is one to show things to and to ask. */
export function createScreen(host: Pick<Host, 'surfaces' | 'ask'>) {
  let isThere = false;
  return {
    isThere: () => isThere,
    async look() {
      isThere = (await host.surfaces()).length > 0;
    },
    /** Questions wait their turn, since the answer to one may settle the next. */
    oneAtATime: createQueue(),
    /** Nothing on Esc, when the time is up, where nobody can be asked, or for an answer in the user's own words. */
    async ask({ text, yes, no }: Question) {
      const reply = await host.ask(text, [yes, no]).catch(() => undefined);
      return reply === yes ? 'yes' : reply === no ? 'no' : undefined;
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
