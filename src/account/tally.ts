import * as z from 'zod/mini';
import { allLevers, NO_SAVING, savingSchema } from '../bills/saving';
import type { Tracker } from '../cache/tracker';
import type { Memory } from '../host/memory';
import { sum } from '../pricing/sum';
import { counter } from '../text/shapes';
import type { AnyRecord } from './records';
import { savingOf } from './saving';

/** What the conversation has saved, and the priced part of that since its stay began. */
export const tallySchema = z.object({ saving: z._default(savingSchema, NO_SAVING), stayUsd: counter });

export type Tally = ReturnType<typeof createTally>;

/** Adds up this conversation's records as they are stored. */
export function createTally(memory: Memory, tracker: Tracker) {
  const state = memory.keep('tally', 'conversation', tallySchema.shape);
  return {
    soFar: (): z.infer<typeof tallySchema> => state(),
    resume: state.set,
    add(record: AnyRecord) {
      const saving = savingOf(record);
      state.set({
        saving: sum(state().saving, saving),
        stayUsd: tracker.conversation().stay ? state().stayUsd + allLevers(saving.priced) : 0,
      });
    },
  };
}
