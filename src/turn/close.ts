import type { TurnCompleteInput } from 'claude-code';
import { reportOnWatching } from '../band/first-run';
import { readContext } from '../band/gauges';
import { showStatus } from '../band/status-line';
import { planCache } from '../cache/between-turns';
import { schedule } from '../cache/scheduler';
import { noteHelperEnd, noteTurnEnd } from '../helpers/jobs';
import { type App, attempt, updateConversation } from '../session/app';
import { keep } from '../session/history';
import { loopIdOf } from '../session/loop';
import { checkPricesMonthly } from '../session/price-check';
import { isStillOn } from '../session/refresh';
import type { RunRecord } from '../store/records';

async function betweenTurns(app: App, turn: RunRecord) {
  if (!(await isStillOn(app))) return;
  await Promise.all([readContext(app), reportOnWatching(app, turn.atMs), checkPricesMonthly(app, turn.atMs)]);
  await planCache(app, turn);
}

function closeMain(app: App, e: TurnCompleteInput, record: RunRecord | undefined) {
  // The band goes on showing the turn that a helper's report belongs to.
  if (!record?.parent) app.update({ last: record });
  // Once this hook has returned, so that the next prompt does not wait for it.
  if (record) app.host.after(0, () => void attempt(app, () => betweenTurns(app, record)));
  // A turn that rightsize could not follow may have been its own, and nothing is to wait on it for ever.
  if (!record || record.decision.reason.kind === 'errand') app.live.onErrandEnd?.(e.reason === 'answer');
  else updateConversation(app, { idleSinceMs: app.session.conversation.lastAtMs });
}

async function close(app: App, e: TurnCompleteInput) {
  const atMs = await app.host.now();
  const { [loopIdOf(e)]: loop, ...loops } = app.session.loops;
  const isOurs = loop?.record.id === e.turnId;
  const record = isOurs ? { ...loop.record, home: loop.home, end: { atMs, reason: e.reason } } : undefined;
  if (isOurs) app.update({ loops });
  const entering = record && (e.agentId ? noteHelperEnd(app, record, e.answer) : noteTurnEnd(app, record));
  if (e.agentId) schedule(app, atMs);
  else closeMain(app, e, record);
  showStatus(app);
  if (record) await Promise.all([keep(app, record), entering]);
}

export async function closeTurn(app: App, e: TurnCompleteInput) {
  const closing = attempt(app, () => close(app, e));
  app.live.closing = closing;
  // A headless run prints its result, and may exit, before this hook has returned.
  app.host.finishBeforeExit(closing);
  await closing;
}
