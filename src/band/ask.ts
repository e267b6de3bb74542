import { type Change, type Consent, consentTo } from '../router/consent';
import { type App, learn } from '../session/app';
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

/** Whether the change may be made, asking the user where the consent says so. */
export async function askLeave(app: App, change: Change, consent: Consent, question: Question) {
  if (consent === 'yes' || consent === 'no') return consent === 'yes';
  const isOnce = consent === 'ask-once';
  const [yes, no] = isOnce
    ? [question.always ?? question.yes, question.never ?? question.no]
    : [question.yes, question.no];
  // It rejects on Esc and when the time is up.
  const reply = await app.host.ask(question.text, [yes, no]).catch(() => undefined);
  if (isOnce && (reply === yes || reply === no)) {
    const answer = reply === yes ? 'yes' : 'no';
    app.update({
      preferences: await app.store.changePreferences(({ answers }) => ({ answers: { ...answers, [change]: answer } })),
    });
  } else if (isOnce) {
    learn(app, { ignored: [...app.session.learned.ignored, change] });
  }
  return reply === yes;
}
