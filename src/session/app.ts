import type { ModelUsage, Timer } from 'claude-code';
import type { Pause } from '../cache/keep-warm';
import type { Digest } from '../report/digest';
import type { Limits } from '../router/roster';
import type { SettingKey, Settings } from '../settings/schema';
import { StoreFault, wasInterrupted } from '../store/documents';
import type { Preferences } from '../store/preferences';
import type { createQueue } from '../store/queue';
import type { Store } from '../store/store';
import type { HomeKeeper } from './home';
import type { Host } from './host';
import type { Conversation, Learned, Loop, Session } from './state';
import type { Surroundings } from './surroundings';

/** What every flow is handed. */
export type App = Surroundings & {
  host: Host;
  /** As of the last prompt. */
  limits: Limits;
  homeKeeper: HomeKeeper;
  settings: Settings;
  /** The settings that the user made. */
  chosen: readonly SettingKey[];
  store: Store;
  readonly session: Session;
  update(change: Partial<Session>, base?: Session): void;
  /** Hands the session to the host, where it outlives a reload. */
  remember(): Promise<void>;
  /** What the store's last 30 days come to. */
  history: { digest: Digest; loading?: Promise<unknown> };
  live: Live;
};

/** Work in flight. It ends with the module, so it is no part of the session value. */
type Live = {
  /** By loop: what to call when Claude Code is about to retry a request on a model that rightsize chose. */
  onRetry: Map<string, () => void>;
  onErrandEnd?: (wasAnswered: boolean) => void;
  /** For questions to the user. */
  oneAtATime: ReturnType<typeof createQueue>;
  /** The storing of the turn that ended last. */
  closing?: Promise<unknown>;
  /** Of the prompt that is being submitted. */
  interrupt?: AbortSignal;
  /** The reading of a conversation that was there before this session. */
  recalling?: Promise<unknown>;
  /** While past sessions are being replayed. */
  replayPercent?: number;
  timer?: Timer & { atMs: number };
  /** The status line as last set. */
  status?: string;
  compaction?: { isRunning?: boolean; usage?: ModelUsage };
};

export const learn = (app: App, change: Partial<Learned>) =>
  app.update({ learned: { ...app.session.learned, ...change } });

export function adoptPreferences(app: App, stored: Preferences) {
  const preferences = app.session.learned.isOffHere ? { ...stored, isOff: true } : stored;
  app.update({ preferences });
  return preferences;
}

export const prefer = async (app: App, change: (stored: Preferences) => Partial<Preferences>) =>
  adoptPreferences(app, await app.store.changePreferences(change));

export const updateConversation = (app: App, change: Partial<Conversation>) =>
  app.update({ conversation: { ...app.session.conversation, ...change } });

/** Does nothing once the loop has ended, so a result that comes late is dropped. */
export function updateLoop(app: App, id: string, change: (loop: Loop) => Partial<Loop>) {
  const { loops } = app.session;
  const loop = loops[id];
  if (loop) app.update({ loops: { ...loops, [id]: { ...loop, ...change(loop) } } });
}

/** Does nothing once that pause has ended. */
export function updatePause(app: App, { sinceMs }: Pause, change: (pause: Pause) => Partial<Pause>) {
  const { pause } = app.session;
  if (pause?.sinceMs === sinceMs) app.update({ pause: { ...pause, ...change(pause) } });
}

function sayOnce(app: App, line: string) {
  const { said } = app.session.learned;
  if (said.includes(line)) return;
  learn(app, { said: [...said, line] });
  app.host.log(line);
}

export const describeFault = (error: unknown) =>
  error instanceof StoreFault ? error.message : `An error of its own (${String(error)}) left a step unchanged.`;

/** Runs work of rightsize's own. A fault in it is reported once and never reaches the user's turn. */
export async function attempt<T>(app: App, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    // A call to the host that the user's interrupt cut off is no fault.
    if (!wasInterrupted(error)) sayOnce(app, describeFault(error));
    return undefined;
  }
}
