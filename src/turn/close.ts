import type { TurnCompleteInput } from 'claude-code';
import { showStatus } from '../band/status-line';
import { replyTailOf } from '../rater/request';
import { type App, attempt } from '../session/app';
import { loopIdOf } from './loop';

async function close(app: App, e: TurnCompleteInput) {
  const atMs = await app.host.now();
  const { [loopIdOf(e)]: loop, ...loops } = app.session.loops;
  const isOurs = loop?.record.id === e.turnId;
  const record = isOurs ? { ...loop.record, home: loop.home, end: { atMs, reason: e.reason } } : undefined;
  if (isOurs) app.update({ loops });
  if (!e.agentId) {
    app.update({ last: record, lastReply: replyTailOf(e.answer) });
    showStatus(app);
  }
  if (record) await app.store.save(record);
}

export async function closeTurn(app: App, e: TurnCompleteInput) {
  const closing = attempt(app, () => close(app, e));
  // A headless run prints its result, and may exit, before this hook has returned.
  app.host.finishBeforeExit(closing);
  await closing;
}
