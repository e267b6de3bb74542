import type { Advice } from '../cache/advice';
import { MIN_COLD_USD } from '../cache/keep-warm';
import type { CacheStatus } from '../cache/planner';
import { clockTime, count, dollars } from '../text/format';
import { DISMISS, type Line, type Row } from './rows';

const KEEP_WARM = { label: 'Keep warm', command: 'warm' };
const STOP = { label: 'Stop', command: 'warm stop' };

const WRAP_UPS = {
  handoff: 'A handoff will be saved',
  compact: 'It will be compacted',
  'handoff-and-compact': 'A handoff will be saved and it will be compacted',
};
const STOPS = { missed: 'A ping missed the cache. ', failed: 'A ping failed. ', stopped: '', 'wrapped-up': '' };

/** "Warm" is said only of a cache that a ping has been seen to read. */
export function warmLine({ plan, prices, expiresAtMs, pause }: CacheStatus): Line {
  const cold = dollars(prices.coldUsd);
  const used = pause.spentUsd > 0 ? `Pings have used ${dollars(pause.spentUsd)}` : undefined;
  const stop = pause.over ? STOPS[pause.over] : '';
  if (plan.kind === 'cold') return { text: `${stop}Cold: coming back costs ${cold}`, detail: used };
  if (plan.kind === 'ping') {
    const until = clockTime(plan.warmUntilMs);
    const text = pause.pings > 0 ? `Pinging: warm until ${until}` : `Will ping to last until ${until}`;
    return { text, detail: used ?? `A cold return costs ${cold}`, actions: pause.order ? [STOP] : [KEEP_WARM, STOP] };
  }
  if (plan.atMs !== undefined)
    return { text: `${WRAP_UPS[plan.kind]} at ${clockTime(plan.atMs)}`, actions: [KEEP_WARM, STOP] };
  const text = `${stop}Goes cold at ${clockTime(expiresAtMs)}; coming back then costs ${cold}`;
  return { text, detail: used, actions: [KEEP_WARM] };
}

function adviceLine({ usd, paybackRequests, reason, percentFull }: Advice): Line {
  const detail = {
    limit: 'The 5-hour limit is near',

    break: 'Cheaper than warming through your usual break',
    pays: `${percentFull}% of the way to auto-compact`,
  }[reason];
  return {
    text: `A compact costs about ${dollars(usd)} and pays back in ${count(paybackRequests, 'request')}`,
    detail,
    actions: [
      { label: 'Compact now', command: 'compact' },
      { label: DISMISS, command: 'dismiss compact' },
    ],
  };
}

export function cacheRow(status: CacheStatus, isAlways: boolean, isSubscription: boolean): Row | undefined {
  const doesMatter = isAlways || status.pause.order || status.prices.coldUsd >= MIN_COLD_USD;
  const lines = [...(doesMatter ? [warmLine(status)] : []), ...(status.advice ? [adviceLine(status.advice)] : [])];
  const [first, ...rest] = lines;
  const detail = [first?.detail, isSubscription && '(API-equivalent)'].filter(Boolean).join(' ');
  return first && { title: 'Cache', lines: [{ ...first, detail }, ...rest] };
}
