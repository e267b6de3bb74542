import * as z from 'zod/mini';
import { leverBetween } from '../bills/requests';
import { NO_SAVING, pricedAs } from '../bills/saving';
import { type Effects, NO_EFFECTS } from '../conversation/effects';
import type { Turn } from '../facts/turn';
import type { Turns } from '../facts/turns';
import { MAIN, type Memory } from '../host/memory';
import type { Target } from '../pricing/models';
import { addSpend, type Spend, spendSchema, spentUsd } from '../pricing/spend';
import { addTo, sum } from '../pricing/sum';
import { byName } from '../text/shapes';
import type { Balance } from './balance';
import type { History } from './history';
import { figuresSchema, helpersMoneySchema, type TurnRecord } from './records';
import { savingOf } from './saving';
import type { Tally } from './tally';

const moneySchema = z.object({
  spend: z.array(spendSchema),
  figures: z.extend(figuresSchema, { helpers: helpersMoneySchema }),
});
type Money = z.infer<typeof moneySchema>;
/** What a request adds to its turn. */
type Entered = Partial<Omit<Money['figures'], 'cacheUsd'>>;

const noMoney = (): Money => ({
  spend: [],
  figures: { cacheUsd: { ...NO_EFFECTS }, saving: NO_SAVING, notesUsd: 0, helpers: { usd: 0 } },
});

type Given = { memory: Memory; turns: Turns; history: History; balance: Balance; tally: Tally };

export type Books = ReturnType<typeof createBooks>;

/** Keeps the money of each turn. With the turn's facts, that makes its record. */
export function createBooks({ memory, turns, history, balance, tally }: Given) {
  const state = memory.keep('books', 'process', { byTurn: byName(moneySchema) });

  function recordOf(turn: Turn) {
    const { spend, figures } = state().byTurn[turn.id] ?? noMoney();
    const { saving, wouldSave, notesUsd, prefix, helpers } = figures;
    // This alone is added to in place, at every request.
    const cacheUsd = { ...figures.cacheUsd };
    const helped = turn.helped && { ...turn.helped, ...helpers };
    return Object.assign({}, turn, { cacheUsd, saving, wouldSave, notesUsd, prefix, spend, helped }) as TurnRecord;
  }

  function enter({ id }: Turn, spends: readonly Spend[], added?: Entered, cacheUsd?: Partial<Effects>) {
    const { byTurn } = state();
    const money = byTurn[id] ?? noMoney();
    byTurn[id] = money;
    money.spend = spends.reduce(addSpend, money.spend);
    addTo(money.figures.cacheUsd, cacheUsd);
    if (added) money.figures = sum(money.figures, added as Money['figures']);
  }

  /** An ended job is stored again whenever a helper or the user adds to it. */
  async function revise(id: string) {
    const job = turns.job(id);
    if (job?.end) await history.keepAgain(recordOf(job));
  }

  return {
    recordOf,
    revise,
    /** `ratings` were bought before the turn began. */
    open(turn: Turn, ratings: readonly Spend[]) {
      const { byTurn } = state();
      for (const id in byTurn) if (id === turn.id || !turns.byId(id)) delete byTurn[id];
      balance.noteBooked(ratings);
      enter(turn, ratings);
    },
    /** Takes up the last turn of an earlier process. */
    resume(record: TurnRecord) {
      const helpers = helpersMoneySchema.parse(record.helped ?? { usd: 0 });
      state().byTurn[record.id] = { spend: record.spend, figures: { ...figuresSchema.parse(record), helpers } };
    },

    /** Adds to a chat's running turn. Claude Code's ledger has a rating under the main chat, whichever chat it was for. */
    add(chat: string, spends: readonly Spend[], added?: Entered, cacheUsd?: Partial<Effects>) {
      const turn = turns.of(chat);
      if (!turn) return;
      balance.noteBooked(spends, spends[0]?.purpose === 'rating' ? MAIN : chat);
      enter(turn, spends, added, cacheUsd);
    },

    /** What is paid to a model that we chose and that gave no answer is a loss. Call this before its turn goes home. */
    lossOn(chat: string, usual: Target | undefined, ran: Target | undefined) {
      const turn = turns.of(chat);
      const isOurs = usual && ran && turn?.decision.route.kind !== 'pinned';
      const lever = isOurs && (turn?.madeFor ?? leverBetween(usual, ran, turn?.type === 'helper'));
      return (usd: number) => (lever ? pricedAs({ [lever]: -usd }) : undefined);
    },

    /** Stores a running turn as it stands, in case the process is killed. */
    save: async (turn: Turn | undefined) => turn && history.keepUnfinished(recordOf(turn)),
    /** Stores a turn that will not go on. Its money also counts in the turn that it `worksFor`. */
    close(turn: Turn, worksFor?: Turn) {
      const record = recordOf(turn);
      tally.add(record);
      if (worksFor) enter(worksFor, [], { helpers: { usd: spentUsd(record.spend), saving: savingOf(record) } });
      return Promise.all([worksFor && revise(worksFor.id), history.keep(record)]);
    },
  };
}
