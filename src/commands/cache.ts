import { warmLine } from '../band/cache-row';
import { dismissalOf } from '../cache/advice';
import { compact } from '../cache/compact';
import { homeCacheOf } from '../cache/outlook';
import { replan } from '../cache/scheduler';
import { type App, attempt, updateConversation, updatePause } from '../session/app';

const DEFAULT_HOURS = 2;
const MAX_HOURS = 24;

export async function warm(app: App, word: string) {
  const hours = word === '' ? DEFAULT_HOURS : Number(/^(\d+) ?(?:h|hours?)$/.exec(word)?.[1]);
  if (word !== 'stop' && !(hours >= 1 && hours <= MAX_HOURS))
    return `Say warm, warm stop, or a time from 1h to ${MAX_HOURS}h.`;
  if (app.settings.cache === 'off') return 'The setting cache is off, so no pings are sent.';
  if (app.settings.mode === 'watch only') return 'In watch-only mode no pings are sent.';
  if (app.catalog.uncached.some((family) => family === homeCacheOf(app)?.home.model.family))
    return 'Caching is off for your model, so there is nothing to keep warm.';
  const untilMs = (await app.host.now()) + hours * 3_600_000;
  const order = word === 'stop' ? undefined : { untilMs, isUntried: true };
  if (app.session.pause) updatePause(app, app.session.pause, () => ({ order, over: order ? undefined : 'stopped' }));
  await replan(app);

  const { outlook, pause } = app.session;
  if (!outlook || !pause) return 'Your model has nothing of this conversation in its cache yet.';
  const { text, detail } = warmLine(outlook, pause);
  const isCapped = order && !pause.over && outlook.plan.kind === 'nothing' && outlook.expiresAtMs < untilMs;
  return [text, detail, isCapped && 'More pings would cost more than that']
    .flatMap((part) => (part ? `${part}.` : []))
    .join(' ');
}

export async function compactNow(app: App) {
  if (app.live.compaction) return 'A compact is under way.';
  // Claude Code refuses a compact from inside the hook that answers a command.
  const done = new Promise((resolve) => app.host.after(0, () => resolve(attempt(app, () => compact(app, 'press')))));
  app.host.finishBeforeExit(done);
  return 'Compacting, with the goal, the state, the decisions and your instructions kept.';
}

export async function dismissAdvice(app: App) {
  const { outlook, conversation } = app.session;
  if (outlook?.advice) updateConversation(app, { dismissal: dismissalOf(outlook.advice, conversation.dismissal) });
  await replan(app);
}
