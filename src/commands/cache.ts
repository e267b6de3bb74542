import { cacheWords } from '../band/cache-row';
import type { CompactBy } from '../cache/events';
import { nextStartMs } from '../cache/habits';
import { WARM_HOURS } from '../cache/keep-warm';
import { takesPings } from '../cache/pings';
import { cacheKeyOf } from '../conversation/caches';
import { wait } from '../host/async';
import { isOn } from '../host/environment';
import { Fault } from '../host/faults';
import type { Takes } from '../live/mod';
import { labelOf } from '../pricing/model-id';
import { ttlSchema } from '../pricing/tokens';
import { modeWords } from '../settings/schema';
import { duration, HOUR_MS } from '../text/format';

type Given = Takes<
  | 'host'
  | 'settings'
  | 'environment'
  | 'attempt'
  | 'billing'
  | 'history'
  | 'turns'
  | 'tracker'
  | 'carrier'
  | 'planner'
  | 'timer'
  | 'compactor'
>;

const MAX_HOURS = 24;
const USUAL_START = /^(?:until )?(?:my |the )?usual(?: start)?$/;

/** Until when these words ask for the cache to be kept. */
function untilMsOf({ history }: Given, words: string, nowMs: number) {
  if (USUAL_START.test(words)) return nextStartMs(history.totals(), nowMs);
  const hours = words === '' ? WARM_HOURS[0] : Number(/^(\d+) ?(?:h|hours?)$/.exec(words)?.[1]);
  return hours >= 1 && hours <= MAX_HOURS ? nowMs + hours * HOUR_MS : undefined;
}

/** What is cached where there is no pause to plan for: in a new conversation, after a compact, or after a resume. */
export async function unplannedCacheWords({
  host,
  billing,
  tracker,
  carrier,
  turns,
}: Takes<'host' | 'billing' | 'tracker' | 'carrier' | 'turns'>) {
  const [{ context }, name, nowMs] = await Promise.all([host.usage(), host.model(), host.now()]);
  if (!context.tokens) return 'Your model has nothing of this conversation in its cache yet';
  await carrier.begin(context.tokens);
  const { caches, requests } = tracker.conversation();
  const home = billing.target({ model: name, effort: turns.last()?.home.effort });
  const entry = home && caches[cacheKeyOf(home)];
  const next = requests === 0 ? '. Pings can begin after your next prompt' : '';
  return entry && !entry.isAssumed
    ? `Your model last cached this conversation ${duration(nowMs - entry.atMs)} ago${next}`
    : `What is cached is not known until the next request${next}`;
}

export async function warm(given: Given, words: string) {
  const { host, settings, billing, tracker, planner, timer } = given;
  const untilMs = untilMsOf(given, words, await host.now());
  if (words !== 'stop' && !untilMs)
    throw new Fault(`Say warm, warm usual, warm stop, or a time from 1h to ${MAX_HOURS}h.`);
  if (settings.cache === 'off') return 'The setting cache is off, so no pings are sent.';
  const refusal = modeWords(settings)?.warm;
  if (refusal) return refusal;
  const home = tracker.currentCache()?.target.model;
  if (home && billing.catalog().uncached.includes(home.family))
    return 'Caching is off for your model, so there is nothing to keep warm.';
  if (home && !takesPings(home))
    return `${labelOf(home.key)} refuses a request for one token, so it cannot be kept warm.`;
  const order = untilMs ? { untilMs, isUntried: true } : undefined;
  const pause = planner.pause();
  if (pause) planner.changePause(pause, () => ({ order, over: order ? undefined : 'stopped' }));
  await timer.replan();

  const status = timer.status();
  if (!status) return `${await unplannedCacheWords(given)}.`;
  const { text, detail } = cacheWords(status);
  const endsAtMs = status.plan.kind === 'ping' ? status.plan.warmUntilMs : status.expiresAtMs;
  const isCapped = order && !status.pause.over && status.plan.kind !== 'cold' && endsAtMs < order.untilMs;
  return [text, detail, isCapped && 'More pings would cost more than a cold cache']
    .flatMap((part) => (part ? `${part}.` : []))
    .join(' ');
}

/** Claude Code refuses a compact from inside the hook that answers a command. */
export const startCompact = ({ host, attempt, compactor }: Given, by: CompactBy) =>
  host.finishBeforeExit(wait(host, 0).then(() => attempt(() => compactor.compact(by))));

export async function compactNow(given: Given) {
  if (isOn(given.environment.variables.noCompact)) return 'DISABLE_COMPACT is set, so Claude Code does not compact.';
  if (given.compactor.isCompacting()) return 'A compact is under way.';
  startCompact(given, 'press');
  return 'Compacting, with the goal, the state, the decisions and your instructions kept.';
}

export async function dismissAdvice({ planner, timer }: Takes<'planner' | 'timer'>) {
  const advice = timer.status()?.advice;
  if (advice) planner.dismiss(advice);
  await timer.replan();
}

export async function chooseLife({ cacheLife, isActive }: Takes<'cacheLife' | 'isActive'>, words: string) {
  const typed = words.replace(/^(\d+) ?([hm])(?:ours?|in(?:utes?)?)?$/, '$1$2');
  const ttl = ttlSchema.safeParse(typed).data;
  if (!ttl && words !== 'default') throw new Fault('Say cache 1h, cache 5m or cache default.');
  if (ttl && cacheLife.isUsersOwn())
    throw new Fault("Your environment or promptCacheTtl sets the cache's life, so change it there.");
  if (ttl && !isActive('cache')) throw new Fault('That needs the setting cache to be on, and mode to be act.');
  await cacheLife.choose(ttl);
  if (!ttl) return 'The cache has the life that Claude Code gives it.';
  return `The cache ${ttl === '1h' ? 'lives an hour from the next new, cold or compacted conversation on' : 'now lives 5 minutes'}, in later sessions too. /rightsize cache default ends that.`;
}
