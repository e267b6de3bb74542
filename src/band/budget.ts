import type { Timer } from 'claude-code';
import { addDays } from 'date-fns/addDays';
import { startOfDay } from 'date-fns/startOfDay';
import * as z from 'zod/mini';
import type { Archive } from '../account/archive';
import { budgetUsdOf } from '../settings/schema';
import type { Uses } from '../settings/uses';
import { dayOf } from '../store/calendar';
import { dollars } from '../text/format';
import { amount } from '../text/shapes';

const WARN_PERCENTS = [80, 100];
/** Other sessions' spend is read at each prompt, and otherwise this often. */
const READ_EVERY_MS = 15_000;

type Given = Uses<
  'now' | 'after' | 'log' | 'redraw',
  'dailyBudget',
  'attempt' | 'billing' | 'preferences' | 'screen'
> & {
  archive: Archive;
};

/** Holds what all sessions have spent today against `dailyBudget`. The meter and the guard take that as one more limit. */
export function createBudget({ host, settings, attempt, billing, preferences, screen, archive }: Given) {
  /** `about` names the day and the budget, so that a new one of either is warned of anew. */
  const stored = preferences.own({ budgetWarning: z.optional(z.object({ about: z.string(), percent: amount })) });
  let readAtMs = 0;
  let timer: Timer | undefined;

  async function warn(spent: number, most: number, nowMs: number) {
    const warning = {
      about: `${dayOf(nowMs)} ${most}`,
      percent: WARN_PERCENTS.findLast((at) => 100 * spent >= at * most) ?? 0,
    };
    const isNews = ({ budgetWarning: given } = stored.get()) =>
      warning.percent > (given?.about === warning.about ? given.percent : 0);
    let isOurs = false;
    if (isNews())
      await stored.change((now) => {
        isOurs = isNews(now);
        return isOurs ? { budgetWarning: warning } : {};
      });
    if (isOurs)
      host.log(
        `Today's sessions have spent ${dollars(spent)}, which is ${Math.floor((100 * spent) / most)}% of your daily budget of ${settings.dailyBudget}. No work is stopped.`,
      );
  }

  async function check(isFresh: boolean) {
    const most = budgetUsdOf(settings);
    if (!most) return billing.noteBudget(undefined);
    const nowMs = await host.now();
    if (isFresh || nowMs - readAtMs >= READ_EVERY_MS) {
      readAtMs = nowMs;
      await archive.readOthers(nowMs);
    }
    const spent = archive.ownUsd(nowMs) + archive.othersUsd(nowMs);
    const resetsAt = addDays(startOfDay(nowMs), 1).toISOString();
    billing.noteBudget({ kind: 'budget', percentUsed: (100 * spent) / most, resetsAt, usd: { spent, most } });
    if (screen.isThere()) {
      timer?.cancel();
      timer = host.after(READ_EVERY_MS, () => void attempt(() => check(true)));
      host.redraw();
    }
    if (!preferences.isOff()) await warn(spent, most, nowMs);
  }

  return { check: (isFresh = false) => attempt(() => check(isFresh)) };
}
