import * as z from 'zod/mini';
import { MAIN, type Memory } from '../host/memory';
import { listOf } from '../text/shapes';
import { helperTurnSchema, jobKindOf, type MainTurn, mainTurnSchema, type Turn } from './turn';

const MAX_JOBS = 10;

export type Turns = ReturnType<typeof createTurns>;

/** Holds the facts of each running turn, and of the ended ones that a helper or the user can still add to. */
export function createTurns(memory: Memory) {
  const running = memory.keepPerTurn<Turn>('turns', z.discriminatedUnion('type', [mainTurnSchema, helperTurnSchema]));
  /** The latest jobs, whose helpers may outlive a `/clear`, and then the main chat's last turn. */
  const process = memory.keep('turns', 'process', { ended: listOf(mainTurnSchema) });
  const state = memory.keep('turns', 'conversation', { lastId: z.optional(z.string()) });

  const all = (): Turn[] => Object.values(running.all());
  const byId = (id: string | undefined): Readonly<Turn> | undefined =>
    [...all(), ...process().ended].find((turn) => turn.id === id);
  const last = (): Readonly<MainTurn> | undefined => process().ended.find(({ id }) => id === state().lastId);

  return {
    of: (chat: string): Readonly<Turn> | undefined => running.of(chat),
    all,
    byId,
    last,
    job(id: string | undefined) {
      const turn = byId(id);
      return turn && jobKindOf(turn) && turn;
    },
    /** The turn that the band is about. While Claude takes up a helper's report, that is still the job. */
    shown: (): Readonly<Turn> | undefined => (running.of(MAIN)?.parent ? undefined : running.of(MAIN)) ?? last(),
    open: running.open,
    set: running.set,
    change: (id: string, fields: Partial<MainTurn>) => void Object.assign(byId(id) ?? {}, fields),
    /** Marks a turn, along with those of its helpers and reports that are running. */
    mark(id: string, fields: Pick<MainTurn, 'isTakenBack' | 'hasPushed'>) {
      for (const turn of [byId(id) ?? {}, ...all().filter(({ parent }) => parent === id)]) Object.assign(turn, fields);
    },
    /** With no turn, the band has none to show. */
    setLast(turn?: MainTurn) {
      const jobs = process().ended.filter((other) => jobKindOf(other) && other.id !== turn?.id);
      if (turn) process().ended = [...jobs.slice(-MAX_JOBS), turn];
      state().lastId = turn?.id;
    },
  };
}
