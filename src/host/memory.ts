import * as z from 'zod/mini';
import { parseJson } from '../text/shapes';
import type { Host } from './host';

/** A turn runs in a chat: the main one, or a helper's, which is named by its agent id. */
export const MAIN = 'main';
export const chatOf = ({ agentId }: { agentId?: string }) => agentId ?? MAIN;

/**
 * How long a state lasts, if not for one turn. The `context` is what Claude remembers, and ends with a compact or a
 * rewind. The `conversation` ends with `/clear` or a resume.
 */
type Lifetime = 'context' | 'conversation' | 'process';
type Cell = { name?: string; lifetime: Lifetime | 'turn'; value: object; fresh(): object };

export type Memory = ReturnType<typeof createMemory>;

/**
 * Gives each part a state that only it can reach, and replaces that state when its lifetime ends. A late result writes
 * to the replaced object, and so is dropped. `saved` is the snapshot from before a reload.
 */
export function createMemory(saved: Readonly<Record<string, unknown>> = {}, onUse?: () => void) {
  const cells: Cell[] = [];

  function add<T extends object>(lifetime: Cell['lifetime'], fresh: () => T, name?: string, value = fresh()) {
    const cell = { name, lifetime, value, fresh };
    cells.push(cell);
    const get = () => {
      onUse?.();
      return cell.value;
    };
    return Object.assign(get, { set: (fields: Partial<T>) => void Object.assign(get(), fields) });
  }

  function parsed<T extends object>(part: string, lifetime: Cell['lifetime'], schema: z.ZodMiniType<T>) {
    const name = `${part} ${lifetime}`;
    return add(lifetime, () => schema.parse({}), name, schema.safeParse(saved[name]).data);
  }

  function endTurn(chat: string) {
    for (const { lifetime, value } of cells) if (lifetime === 'turn') Reflect.deleteProperty(value, chat);
  }

  return {
    keep: <T extends z.core.$ZodShape>(part: string, lifetime: Lifetime, fields: T) =>
      parsed(part, lifetime, z.object(fields)),
    /** A state for each turn that is running, by its chat. */
    keepPerTurn<T extends object>(part: string, turn: z.ZodMiniType<T>) {
      const all = parsed(part, 'turn', z.record(z.string(), turn));
      return {
        all,
        of: (chat: string) => all()[chat],
        open: (chat: string, state: T) => all.set({ [chat]: state }),
        /** Does nothing once the turn has ended. */
        set: (chat: string, fields: Partial<T>) => void Object.assign(all()[chat] ?? {}, fields),
      };
    },
    /** A state that is left out of the snapshot, for work in flight that a reload ends anyway. */
    hold: <T extends object>(lifetime: Lifetime) => add<Partial<T>>(lifetime, () => ({})),

    endTurn,
    /** The end of a conversation is also that of its context and of the main chat's turn. Helpers run on. */
    end(lifetime: 'context' | 'conversation') {
      for (const cell of cells)
        if (cell.lifetime === lifetime || cell.lifetime === 'context') cell.value = cell.fresh();
      if (lifetime === 'conversation') endTurn(MAIN);
    },
    snapshot: () => Object.fromEntries(cells.flatMap(({ name, value }) => (name ? [[name, value]] : []))),
  };
}

const SAVE_AFTER_MS = 500;

/** A changed setting reloads the module, so the host gets a snapshot after each change. Other versions ignore it. */
export async function recallMemory(host: Pick<Host, 'recall' | 'remember' | 'after'>, version: string) {
  const snapshots = z.record(z.string(), z.record(z.string(), z.unknown()));
  let saved = await host.recall();
  const recalled = snapshots.safeParse(parseJson(saved ?? '')).data?.[version];
  let isDue = false;
  const memory = createMemory(recalled, () => {
    if (!isDue) host.after(SAVE_AFTER_MS, () => void remember().catch(() => undefined));
    isDue = true;
  });

  async function remember() {
    isDue = false;
    const text = JSON.stringify({ [version]: memory.snapshot() });
    if (text !== saved) await host.remember(text);
    saved = text;
  }
  return { memory, remember, wasReloaded: recalled !== undefined };
}
