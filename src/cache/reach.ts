import { liveEntry } from '../pricing/warmth';
import { type App, learn, updateConversation, updateLoop } from '../session/app';
import { withSpend } from '../session/loop';
import { situationOf, targetOf } from '../session/situation';
import { MAIN } from '../session/state';
import { sum } from '../store/sum';
import { needsPing } from './absence';
import { pingHome } from './ping';

export async function keepHomeInReach(app: App, position: number, nowMs: number) {
  const { loops, conversation } = app.session;
  const loop = loops[MAIN];
  // The user may keep a pin for days, so nothing is spent on a way back from one.
  if (!loop || app.session.preferences.isOff || loop.record.isWatched || loop.record.decision.reason.kind === 'pin')
    return;
  const [home, target] = [targetOf(app, loop.home), targetOf(app, loop.route)];
  if (!home || !target) return;
  const situation = situationOf(app, home, nowMs, position);
  const entry = liveEntry(situation.warmth, home, situation);
  if (!entry || !needsPing(situation, target, conversation.absence)) return;

  const result = await pingHome(app, home, entry, nowMs);
  if (!result) return;
  const { spend, isHit, effects } = result;
  if (!isHit && !entry.isAssumed) learn(app, { canPing: false });
  const pingsUsd = (conversation.absence?.pingsUsd ?? 0) + spend.usd.read;
  updateConversation(app, { absence: { isUsersChoice: false, ...conversation.absence, pingsUsd } });
  updateLoop(app, MAIN, ({ record }) => ({
    record: { ...withSpend(record, spend), cacheUsd: sum(record.cacheUsd, effects) },
  }));
}
