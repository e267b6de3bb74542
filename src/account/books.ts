import * as z from 'zod/mini';
import type { Bills } from '../conversation/conversation';
import type { Effects } from '../conversation/effects';
import { workAfter } from '../effort/evidence';
import type { Outcome } from '../effort/outcome';
import { MAIN, type Memory } from '../host/memory';
import type { ModelEffort } from '../pricing/models';
import { addSpend, type Spend, spentUsd } from '../pricing/spend';
import type { Move } from '../router/routes';
import { counter, listOf } from '../text/shapes';
import type { History } from './history';
import {
  type Feedback,
  type HelperRecord,
  jobKindOf,
  type RunRecord,
  runSchema,
  type TurnRecord,
  turnSchema,
} from './records';
import { changeOf } from './saving';
import { sum } from './sum';

type Helped = NonNullable<TurnRecord['helped']>;

const MAX_JOBS = 10;

/** Keeps the record of each running turn, and of those that a later word or helper can still change. */
export function createBooks(memory: Memory, history: History) {
  const running = memory.keepPerTurn<RunRecord>('books', runSchema);
  /** The main chat's last finished turn, and the turn that the user has asked to run again. */
  const state = memory.keep('books', 'conversation', { last: z.optional(turnSchema), undone: z.optional(z.string()) });
  /** The latest jobs whose own turn has ended, and how many turns ran while the store could not be used. */
  const process = memory.keep('books', 'process', { jobs: listOf(turnSchema), unrecordedTurns: counter });

  const main = () => running.of(MAIN) as TurnRecord | undefined;
  const job = (id: string | undefined) =>
    [main(), ...process().jobs].find((turn) => turn && turn.id === id && jobKindOf(turn));

  function change(chat: string, changed: (record: RunRecord) => Partial<RunRecord>) {
    const record = running.of(chat);
    if (record) Object.assign(record, changed(record));
  }

  /** Changes what a turn knows of its helpers, wherever its record is by now. */
  async function enter(id: string, ranOn: ModelEffort | undefined, added: (helped: Helped) => Partial<Helped>) {
    const ended = process().jobs.find((turn) => turn.id === id);
    // A reload makes two copies of a job that is also the last turn.
    for (const turn of new Set([main(), state().last, ended])) {
      const helped = { count: 0, usd: 0, wasUnsure: false, model: '', ...turn?.helped, ...ranOn };
      if (turn?.id === id) turn.helped = { ...helped, ...added(helped) };
    }
    if (ended) await history.keepAgain(ended);
  }

  /** Enters a finished helper in the turn that started it, for the band, the account and the count of reworks. */
  function enterHelper(helper: HelperRecord, isUnsure: boolean) {
    const { parent, role, spend } = helper;
    const seen = spend.findLast(({ purpose }) => purpose === 'step');
    const ranOn = seen && { model: seen.model, effort: seen.effort };
    const spent = spentUsd(spend);
    if (role === 'hand-off' || role === 'research')
      return enter(parent, ranOn, ({ usd, running = 1, wasUnsure }) => ({
        usd: usd + spent,
        running: running - 1,
        wasUnsure: wasUnsure || isUnsure,
      }));
    const wasMoved = seen && !helper.isWatched && helper.decision.route.kind !== 'stay' && !job(parent);
    return wasMoved && enter(parent, ranOn, ({ count, usd }) => ({ count: count + 1, usd: usd + spent }));
  }

  function enterTurn(turn: TurnRecord) {
    if (jobKindOf(turn)) process().jobs = [...process().jobs, turn].slice(-MAX_JOBS);
    // The band goes on showing the turn that a helper's report belongs to.
    if (turn.parent) return enter(turn.parent, undefined, ({ usd }) => ({ usd: usd + spentUsd(turn.spend) }));
    state().last = turn;
    return undefined;
  }

  return {
    job,
    running: (chat: string): Readonly<RunRecord> | undefined => running.of(chat),
    last: () => state().last,
    /** The turn that is running, or else the last one. */
    shown: () => (main()?.parent ? undefined : main()) ?? state().last,
    forgetLast: () => state.set({ last: undefined }),
    unrecordedTurns: () => process().unrecordedTurns,
    noteUnrecorded: () => process.set({ unrecordedTurns: process().unrecordedTurns + 1 }),

    open: (chat: string, record: RunRecord) => running.open(chat, { ...record }),
    addSpend: (chat: string, spends: readonly Spend[], cacheUsd?: Partial<Effects>) =>
      change(chat, (record) => ({
        spend: spends.reduce(addSpend, record.spend),
        cacheUsd: sum(record.cacheUsd, cacheUsd),
      })),
    addStep(chat: string, bills: Bills, notes: { usd: number; writeUsd: number }, move: Move | undefined) {
      const record = running.of(chat);
      if (!record) return;
      record.spend = addSpend(record.spend, bills.spend);
      record.cacheUsd = sum(record.cacheUsd, bills.cacheUsd);
      // Staying would not have written our notes.
      record.cacheUsd.shared -= Math.min(bills.cacheUsd.shared, notes.writeUsd);
      record.atHomeUsd += bills.atHomeUsd;
      record.notesUsd += notes.usd;
      if (move) record.moves = [...record.moves, move];
    },
    addOutcome: (chat: string, outcome: Outcome) =>
      change(chat, (record) => ({ work: workAfter(record.work, outcome) })),
    addHelper: (jobId: string, ranOn: ModelEffort) =>
      enter(jobId, ranOn, ({ count, running = 0 }) => ({ count: count + 1, running: running + 1 })),

    /** Takes a record that has its end. */
    close: (record: RunRecord, isUnsure: boolean) =>
      Promise.all([record.type === 'turn' ? enterTurn(record) : enterHelper(record, isUnsure), history.keep(record)]),
    /** Stores what the turns that are still open have spent. The main chat's will not go on. */
    keepOpenTurns() {
      const keep = (record: RunRecord) => (record === main() ? history.keep : history.keepUnfinished)(record);
      return Promise.all(Object.values(running.all()).map(keep));
    },

    /** Enters what the user, or the next prompt, made of a turn. False if the turn took no route that is on trial. */
    async giveFeedback(turn: TurnRecord, verdict: Feedback['verdict']) {
      const key = turn.decision.trustKey;
      if (!key || turn.isWatched) return false;
      // A turn that has to be run again has saved nothing, and what it cost is lost.
      const isUndone = verdict === 'retry' && state().undone !== turn.id;
      const before = isUndone && turn.end ? changeOf(turn) : undefined;
      if (isUndone) state().undone = turn.id;
      if (isUndone && main()?.id === turn.id) running.set(MAIN, { isUndone });
      const withdrawn = before && {
        lever: before.lever,
        usd: Math.max(0, before.baselineUsd - turn.cacheUsd.shared),
        lossUsd: changeOf({ ...turn, isUndone })?.lossUsd ?? 0,
        earlierLossUsd: before.lossUsd,
      };
      await history.keepEvent({ type: 'feedback', turn: turn.id, key, verdict, withdrawn });
      return true;
    },
  };
}
