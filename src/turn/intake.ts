import type { PromptSubmitInput, SessionAppendInput, TurnStartInput } from 'claude-code';
import { replan } from '../cache/scheduler';
import { turnReportedOn } from '../helpers/jobs';
import { noteHelperStart } from '../helpers/spawn';
import { joinPrompts, readPrompt } from '../rater/prompts';
import { type App, attempt } from '../session/app';
import { keepEvent } from '../session/history';
import { prepare } from './prepare';

// The user's own hooks may block a prompt, and other mods may mask it, after `prompt.submit` has come here. So no word
// is taken from that event: a prompt is read from its row, which only one that was let through has.

const TYPED_ORIGINS = ['composer', 'bridge', 'sdk'];

export const textOf = ({ message }: SessionAppendInput) =>
  message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');

export function noteSubmit(app: App, { origin, turnId }: PromptSubmitInput, interrupt: AbortSignal) {
  // The user's interrupt reaches this event, which is still open while the row is appended, and not the row's own.
  app.live.interrupt = turnId === undefined ? interrupt : undefined;
  app.update({ submitted: { isBySdk: origin.kind === 'sdk', isQueued: turnId !== undefined } });
  // Typed while nothing runs, so whatever still waited for a turn never got one.
  if (turnId === undefined && TYPED_ORIGINS.includes(origin.kind)) app.update({ incoming: undefined });
}

export const noteDrop = (app: App) => app.update({ submitted: undefined });

/** Takes in a row that is about to start a turn. */
export async function admit(app: App, e: SessionAppendInput) {
  if (e.agentId) return;
  const { interrupt = new AbortController().signal } = app.live;
  app.live.interrupt = undefined;
  const { incoming, submitted } = app.session;
  if (e.origin.kind === 'task-notification') {
    const reportFor = turnReportedOn(app, textOf(e)) ?? incoming?.reportFor;
    return app.update({ incoming: { ...incoming, isNotification: true, reportFor } });
  }
  // The row of a prompt from the SDK does not say where it came from.
  const isTyped = TYPED_ORIGINS.includes(e.origin.kind) || (e.origin.kind === 'unclassified' && submitted?.isBySdk);
  if (e.message.isMeta) return;
  if (!isTyped) return app.update({ incoming: { ...incoming, hasUntyped: true } });

  const own = readPrompt(textOf(e), e.message.content.filter(({ type }) => type !== 'text').length);
  const prompt = incoming?.prompt ? joinPrompts(incoming.prompt, own) : own;
  app.update({ incoming: { ...incoming, prompt } });
  // More prompts that waited with this one may follow it, and a note that has been added cannot be taken back.
  const settled =
    submitted?.isQueued || incoming?.prompt ? undefined : await attempt(app, () => prepare(app, prompt, interrupt));
  const unused = (interrupt.aborted ? settled : incoming?.prompt)?.prepared?.spend ?? [];
  app.update(
    interrupt.aborted
      ? { incoming: undefined, submitted: undefined }
      : { incoming: { ...incoming, prompt: settled ?? prompt } },
  );
  if (unused.length > 0) await attempt(app, () => keepEvent(app, { type: 'rating', spend: unused }));
}

export function noteTurnStart(app: App, e: TurnStartInput) {
  if (e.agentId) return noteHelperStart(app, e);
  const { turnId, text } = e;
  const { incoming } = app.session;
  if (incoming?.prompt) {
    void attempt(app, () => app.host.rememberPrompt(text));
    // A question that was passed over is not pressed. The one about a picked effort stands for as long as it applies.
    if (app.session.offer?.kind !== 'picked-effort') app.update({ offer: undefined });
  }
  // A turn that also starts on another's words, such as a message from a peer session, is no typed prompt's to route.
  const opening = incoming?.hasUntyped ? {} : incoming;
  const isErrand = !incoming?.prompt && text === app.session.errand;
  app.update({
    incoming: undefined,
    submitted: undefined,
    opening: { ...opening, turnId, isErrand },
    ...(isErrand ? {} : { pause: undefined, outlook: undefined }),
  });
}

export function noteNewHome(app: App) {
  app.update({ hold: 'new-home' });
  void replan(app);
}
