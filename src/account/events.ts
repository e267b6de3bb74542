import { endOfDay } from 'date-fns/endOfDay';
import { stampOf, type Turn } from '../facts/turn';
import type { Turns } from '../facts/turns';
import { isJudged } from '../router/decision';
import { changesIn, type SettingKey } from '../settings/schema';
import type { Uses } from '../settings/uses';
import type { Balance } from './balance';
import type { History } from './history';
import type { AccountEvent, Feedback } from './records';
import type { Tally } from './tally';

type Given = Uses<'now' | 'sessionId' | 'projectRoot', SettingKey> & {
  turns: Turns;
  history: History;
  balance: Balance;
  tally: Tally;
};

export type Events = ReturnType<typeof createEvents>;

/** Stores whatever is not a turn: pings, compacts, breaks, loose spend and feedback. */
export function createEvents({ host, settings, turns, history, balance, tally }: Given) {
  async function keep(event: AccountEvent, latestMs = Infinity) {
    if ('spend' in event) balance.noteBooked(event.spend);
    const stamped = await stampOf(host, crypto.randomUUID());
    const record = { ...event, ...stamped, atMs: Math.min(stamped.atMs, latestMs), settings: changesIn(settings) };
    tally.add(record);
    await history.keep(record);
  }

  return {
    keep,
    /** Enters what the user, or the next prompt, made of a turn. False if the turn is neither on trial nor compared. */
    async keepFeedback({ id, atMs, decision }: Turn, verdict: Feedback['verdict']) {
      if (!isJudged(decision) && !(verdict === 'corrected' && decision.trustKey)) return false;
      if (verdict === 'retry') turns.change(id, { isUndone: true });
      // It is dated to its turn's day, whose totals it changes.
      await keep({ type: 'feedback', turn: id, key: decision.trustKey, verdict }, endOfDay(atMs).getTime());
      return true;
    },
  };
}
