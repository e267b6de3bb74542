import { type App, learn, prefer } from '../session/app';
import { type Change, consentTo } from './consent';
import type { Question } from './questions';

const PATIENCE_MS = 30_000;

/** What each kind of change needs in this session, as things stand. */
export function consentFor(app: App) {
  const { preferences, learned } = app.session;
  const asking = {
    settings: app.settings,
    answers: preferences.answers,
    ignored: learned.ignored,
    canAsk: learned.hasScreen,
  };
  return (change: Change) => consentTo(change, asking);
}

/** A question is a tool call, and denying it is the one way to take the dialog down. */
export function boundQuestion<Answer>(app: App, answer: Promise<Answer>) {
  return new Promise<Answer | { deny: string }>((resolve, reject) => {
    const patience = app.host.after(PATIENCE_MS, () => resolve({ deny: 'Nobody answered.' }));
    answer.then(resolve, reject).finally(patience.cancel);
  });
}

/** Nothing on Esc, when the time is up, where nobody can be asked, or for an answer in the user's own words. */
export async function askUser(app: App, { text, yes, no }: Question) {
  const reply = await app.host.ask(text, [yes, no]).catch(() => undefined);
  return reply === yes ? 'yes' : reply === no ? 'no' : undefined;
}

async function settle(app: App, change: Change, question: Question) {
  const consent = consentFor(app)(change);
  if (consent === 'yes' || consent === 'no') return consent === 'yes';
  if (consent === 'ask') return (await askUser(app, question)) === 'yes';

  const answer = await askUser(app, { ...question, ...question.remembered });
  if (!answer) learn(app, { ignored: [...app.session.learned.ignored, change] });
  else await prefer(app, ({ answers }) => ({ answers: { ...answers, [change]: answer } }));
  return answer === 'yes';
}

/** Whether the change may be made. Questions wait their turn, since the answer to one may settle the next. */
export async function askLeave(app: App, change: Change, question: Question) {
  return consentFor(app)(change) === 'yes' || app.live.oneAtATime(() => settle(app, change, question));
}
