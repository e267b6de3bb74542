import { endOfDay } from 'date-fns';
import * as z from 'zod/mini';
import type { Bills } from '../conversation/bills';
import { addEffects, type Effects } from '../conversation/effects';
import { type Lever, NO_SAVING, type Saving } from '../conversation/saving';
import { workAfter } from '../effort/evidence';
import type { Outcome } from '../effort/outcome';
import { MAIN } from '../host/memory';
import type { Reading } from '../pricing/ledger';
import type { ModelEffort } from '../pricing/models';
import { addSpend, otherSpend, type Spend, spentUsd } from '../pricing/spend';
import { sum } from '../pricing/sum';
import type { Move } from '../router/routes';
import { changesIn, type SettingKey } from '../settings/schema';
import type { Uses } from '../settings/uses';
import { counter, flag, listOf } from '../text/shapes';
import { createBalance } from './balance';
import type { History } from './history';
import { projectNameOf } from './project';
import {
  type AccountEvent,
  type Feedback,
  type HelperRecord,
  jobKindOf,
  type RunRecord,
  runSchema,
  type TurnRecord,
  turnSchema,
} from './records';
import { savingOf } from './saving';

type Helped = NonNullable<TurnRecord['helped']>;

type Added = { saving: Saving; cacheUsd: Partial<Effects> };

const MAX_JOBS = 10;

type Given = Uses<'now' | 'sessionId' | 'projectRoot', SettingKey, 'billing' | 'preferences'>;

export type Books = ReturnType<typeof createBooks>;

/** Keeps the record of each running turn, and of those that a later word or helper can still change. All spend enters here. */
export function createBooks({ host, memory, settings, billing, preferences }: Given, history: History) {
  const running = memory.keepPerTurn<RunRecord>('books', runSchema);
  /** The main chat's last finished turn. */
  const state = memory.keep('books', 'conversation', { last: z.optional(turnSchema) });
  const process = memory.keep('books', 'process', {
    /** The latest jobs whose own turn has ended. */
    jobs: listOf(turnSchema),
    /** How many turns ran while the store could not be used, and whether the latest turn ran with no record. */
    unrecordedTurns: counter,
    isAside: flag,
  });
  const balance = createBalance(memory, billing.inLedger);

  const main = () => running.of(MAIN) as TurnRecord | undefined;
  const job = (id: string | undefined) =>
    [main(), ...process().jobs].find((turn) => turn && turn.id === id && jobKindOf(turn));

  function add(record: RunRecord, spends: readonly Spend[], { saving, cacheUsd }: Partial<Added> = {}) {
    record.spend = spends.reduce(addSpend, record.spend);
    if (saving && saving !== NO_SAVING) record.saving = sum(record.saving, saving);
    if (cacheUsd) record.cacheUsd = addEffects(record.cacheUsd, cacheUsd);
  }

  /** A rating is rightsize's call, so Claude Code has it under no helper. */
  function addTo(chat: string, spends: readonly Spend[], added?: Partial<Added>) {
    const record = running.of(chat);
    if (!record) return undefined;
    balance.noteBooked(spends, spends[0]?.purpose === 'rating' ? MAIN : chat);
    add(record, spends, added);
    return record;
  }

  async function stamped(event: AccountEvent, latestMs = Infinity) {
    const [session, root, nowMs] = await Promise.all([host.sessionId(), host.projectRoot(), host.now()]);
    const stamp = {
      id: crypto.randomUUID(),
      session,
      project: projectNameOf(root),
      atMs: Math.min(nowMs, latestMs),
      settings: changesIn(settings),
    };
    await history.keep({ ...event, ...stamp });
  }

  /** A reload makes two copies of a job that is also the last turn. */
  const copiesOf = (id: string) =>
    [...new Set([main(), state().last, ...process().jobs])].filter((turn): turn is TurnRecord => turn?.id === id);

  /** Changes what a turn knows of its helpers, wherever its record is by now. */
  async function enter(id: string, ranOn: ModelEffort | undefined, added: (helped: Helped) => Partial<Helped>) {
    for (const turn of copiesOf(id)) {
      const helped = { count: 0, usd: 0, wasUnsure: false, model: '', ...turn.helped, ...ranOn };
      turn.helped = { ...helped, ...added(helped) };
    }
    await keepEndedJob(id);
  }

  async function keepEndedJob(id: string) {
    const ended = process().jobs.find((turn) => turn.id === id);
    if (ended) await history.keepAgain(ended);
  }

  const withMoneyOf = (record: RunRecord, { usd, saving = NO_SAVING }: Helped) => ({
    usd: usd + spentUsd(record.spend),
    saving: sum(saving, savingOf(record)),
  });

  /** Enters a finished helper in the turn that started it, for the band, the account and the count of reworks. */
  function enterHelper(helper: HelperRecord, isUnsure: boolean) {
    const { parent, role, spend } = helper;
    const seen = spend.findLast(({ purpose }) => purpose === 'step');
    const ranOn = seen && { model: seen.model, effort: seen.effort };
    if (role === 'hand-off' || role === 'research')
      return enter(parent, ranOn, (helped) => ({
        ...withMoneyOf(helper, helped),
        running: (helped.running ?? 1) - 1,
        wasUnsure: helped.wasUnsure || isUnsure,
      }));
    const wasMoved = seen && !helper.isWatched && helper.decision.route.kind !== 'stay' && !job(parent);
    return wasMoved && enter(parent, ranOn, (helped) => ({ ...withMoneyOf(helper, helped), count: helped.count + 1 }));
  }

  function enterTurn(turn: TurnRecord) {
    if (jobKindOf(turn)) process().jobs = [...process().jobs, turn].slice(-MAX_JOBS);
    // The band goes on showing the turn that a helper's report belongs to.
    if (turn.parent) return enter(turn.parent, undefined, (helped) => withMoneyOf(turn, helped));
    state().last = turn;
    return undefined;
  }

  return {
    job,
    turn: (id: string): Readonly<TurnRecord> | undefined => copiesOf(id)[0],
    /** Marks a turn, with those of its helpers and reports that are running. */
    mark(id: string, fields: Pick<TurnRecord, 'isTakenBack' | 'hasPushed'>) {
      const parts = Object.values(running.all()).filter(({ parent }) => parent === id);
      for (const record of [...copiesOf(id), ...parts]) Object.assign(record, fields);
      return keepEndedJob(id);
    },
    running: (chat: string): Readonly<RunRecord> | undefined => running.of(chat),
    last: () => state().last,
    /** The turn that is running, or else the last one. */
    shown: () => (main()?.parent ? undefined : main()) ?? state().last,
    resume: (last: TurnRecord) => state.set({ last }),
    forgetLast: () => state.set({ last: undefined }),
    unrecordedTurns: () => process().unrecordedTurns,
    /** For a turn that rightsize keeps out of. Nothing is booked of it. */
    standAside(isUnrecorded: boolean) {
      state().last = undefined;
      process.set({ isAside: true, unrecordedTurns: process().unrecordedTurns + Number(isUnrecorded) });
    },

    open(chat: string, record: RunRecord) {
      running.open(chat, { ...record });
      balance.noteBooked(record.spend);
      if (chat === MAIN) process().isAside = false;
      else balance.openHelper(chat);
    },
    addSpend: addTo,
    addStep(chat: string, bills: Bills, move: Move | undefined) {
      const record = addTo(chat, [bills.spend], bills);
      if (!record) return;
      record.notesUsd += bills.notesUsd;
      if (bills.wouldSave) record.wouldSave = sum(bills.wouldSave, record.wouldSave);
      if (move) record.moves = [...record.moves, move];
    },
    /** For a charge that the ledger brings by itself. Its turn may be over by now. */
    async addLateLoss(chat: string, id: string, saving: Saving) {
      if (running.of(chat)?.id === id) addTo(chat, [], { saving });
      else await stamped({ type: 'other', spend: [], saving });
    },
    addOutcome(chat: string, outcome: Outcome) {
      const record = running.of(chat);
      if (record) record.work = workAfter(record.work, outcome);
    },
    addHelper: (jobId: string, ranOn: ModelEffort) =>
      enter(jobId, ranOn, ({ count, running = 0 }) => ({ count: count + 1, running: running + 1 })),
    notePrefixCosts: (prefix: TurnRecord['prefix']) => running.set(MAIN, { prefix }),
    /** The main chat's turn has started a helper that rightsize asked for, and from here on only checks on it. */
    noteHandedOver: (madeFor: Lever) => running.set(MAIN, { madeFor }),

    keepEvent(event: AccountEvent) {
      if ('spend' in event) balance.noteBooked(event.spend);
      return stamped(event);
    },
    /** For a turn that was withdrawn before it ran. */
    keepUnopened(record: RunRecord) {
      balance.noteBooked(record.spend);
      return history.keep(record);
    },
    /** Stores a running turn as it stands, in case the process is killed. */
    async keepRunning(chat: string) {
      const record = running.of(chat);
      if (record) await history.keepUnfinished(record);
    },

    startLedger: balance.startFrom,
    /** What `settle` has booked in this process. */
    sideUsd: balance.takenUsd,
    /** Books what Claude Code's ledger has and no record does: to the helper, to the running turn, or by itself. */
    async settle(chat: string, { usage, helperUsd }: Reading) {
      const owed: [string, number][] = [
        [chat, helperUsd === undefined ? 0 : balance.unbookedOf(chat, helperUsd)],
        [MAIN, balance.unbooked(usage)],
      ];
      const storing = owed.map(([to, usd]) => {
        const record = usd === 0 ? undefined : running.of(to);
        if (record) add(record, [otherSpend(usd)]);
        if (record) return history.keepUnfinished(record);
        const isBooked = usd !== 0 && !process().isAside && !preferences.isOff();
        return isBooked && stamped({ type: 'other', spend: [otherSpend(usd)] });
      });
      await Promise.all(storing);
    },

    /** Takes a record that has its end. */
    close: (record: RunRecord, isUnsure: boolean) =>
      Promise.all([record.type === 'turn' ? enterTurn(record) : enterHelper(record, isUnsure), history.keep(record)]),
    /** Stores what the turns that are still open have spent. The main chat's will not go on. */
    keepOpenTurns() {
      const keep = (record: RunRecord) => (record === main() ? history.keep : history.keepUnfinished)(record);
      return Promise.all(Object.values(running.all()).map(keep));
    },

    /** Enters what the user, or the next prompt, made of a turn. False if the turn is neither on trial nor compared. */
    async giveFeedback(turn: TurnRecord, verdict: Feedback['verdict']) {
      const { trustKey: key, comparison } = turn.decision;
      if ((!key && !comparison) || turn.isWatched) return false;
      if (verdict === 'retry') turn.isUndone = true;
      // It is dated to its turn's day, whose totals it changes.
      await stamped({ type: 'feedback', turn: turn.id, key, verdict }, endOfDay(turn.atMs).getTime());
      return true;
    },
  };
}
