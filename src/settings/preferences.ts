import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import type { Store } from '../store/store';
import { flag } from '../text/shapes';

const FILE = '/store.json';
const fileOf = (fields: z.core.$ZodShape) => z.object({ preferences: z.prefault(z.object(fields), {}) });

export type Preferences = ReturnType<typeof createPreferences>;

/** What the user has chosen outside Claude Code's settings. It holds across sessions, and each part has fields of its own. */
export function createPreferences(store: Pick<Store, 'read' | 'change'>, memory: Memory) {
  /** `isOff` is set while `/rightsize off` could not be stored. */
  const here = memory.keep('preferences', 'process', { isOff: flag, isPaused: flag });
  let all: z.core.$ZodShape = {};
  let schema = fileOf(all);
  /** The preferences as they were last read from the store. */
  let stored = {};

  function own<T extends z.core.$ZodShape>(fields: T) {
    const defaults = z.object(fields).parse({});
    type Own = typeof defaults;
    all = { ...all, ...fields };
    schema = fileOf(all);
    stored = { ...defaults, ...stored };
    return {
      get: () => stored as Own,
      async change(change: (now: Own) => Partial<Own>) {
        const changed = await store.change(FILE, schema, ({ preferences }) => ({
          preferences: { ...preferences, ...change(preferences as Own) },
        }));
        stored = changed.preferences;
      },
    };
  }
  const power = own({ isOff: z._default(z.boolean(), false) });

  return {
    own,
    isOff: () => here().isOff === true || here().isPaused === true || power.get().isOff,
    isPaused: () => here().isPaused === true,
    pause: (isPaused: boolean) => here.set({ isPaused }),
    /** Reads the store again, since another session may have changed it. */
    async read() {
      stored = (await store.read(FILE, schema)).preferences;
    },
    /** Switching off takes effect in this session at once, even if the write fails. */
    async switchTo(isOff: boolean) {
      here.set({ isOff, isPaused: false });
      await power.change(() => ({ isOff }));
      here().isOff = false;
    },
  };
}
