import type { TurnRecord } from '../account/records';
import { savingOf } from '../account/saving';
import { watchedSaving, watchedUsd } from '../account/sums';
import { type Saving, worthOf } from '../bills/saving';
import type { Turn } from '../facts/turn';
import { labelOf } from '../pricing/model-id';
import { modelWords } from '../pricing/models';
import type { Decision } from '../router/decision';
import { explanationOf, reasonWords } from './reasons';
import {
  aboutWords,
  amountForms,
  bothBills,
  costOf,
  costWords,
  netForms,
  type Showing,
  savingForms,
} from './turn-money';
import { hasActed, namedBeside, whatAndWhy } from './turn-words';

/** All that the band, the status and the log say of a turn. The costs are absent until the turn is over. */
export type Told = {
  /** It is worth a line in the band unasked. */
  isNews: boolean;
  /** What ran and why, in a short and a long form. */
  words: { short: string; long: string };
  bills?: string;
  /** The band's figure, from its shortest form up. */
  figures: string[];
  /** For the log: a remark on where it ran, and the reason in full. */
  remark?: string;
  explanation: string;
  next?: { label: string; short?: string; command: string };
  isStay?: boolean;
};

function asItRan(record: TurnRecord, showing: Showing): Told {
  const [usd, { helped, decision }] = [costOf(record), record];
  return {
    isNews: !record.wouldHave && hasActed(record),
    words: { short: whatAndWhy(record, true), long: whatAndWhy(record, false) },
    bills: usd === undefined ? undefined : bothBills(record, usd, showing),
    figures: usd === undefined ? [] : savingForms(record, usd, showing),
    remark: helped && `with a helper on ${labelOf(helped.model)}`,
    explanation: explanationOf(record),
    next: decision.reason.kind === 'compare' ? { label: 'Stop comparing', command: 'set compare off' } : undefined,
  };
}

function asItWouldHave(record: TurnRecord, decision: Decision, showing: Showing): Told {
  const [usd, { route }, { factors }] = [costOf(record), decision, showing];
  const savedUsd = watchedUsd(watchedSaving(record), factors) - worthOf(savingOf(record), factors).usd;
  const used = (isShort: boolean) =>
    `${route.kind === 'hand-off' ? 'a helper on ' : ''}${namedBeside(route, record.home, isShort)}`;
  const words = (isShort: boolean) =>
    whatAndWhy(record, isShort, `Would have used ${used(isShort)}: ${reasonWords(record)}`);
  return {
    isNews: true,
    words: { short: words(true), long: words(false) },
    bills:
      usd === undefined
        ? undefined
        : `${costWords(record, usd, showing)}; ${aboutWords(usd - savedUsd, showing)} had it acted`,
    figures: usd === undefined ? [] : netForms(usd, savedUsd < 0 ? 'would add' : 'would save', savedUsd, showing),
    remark: 'watched only',
    explanation: `${explanationOf({ ...record, decision })}; it would have used ${modelWords(route)}`,
    next: { label: 'Let it act', command: 'set mode act' },
  };
}

export function tell(record: TurnRecord, showing: Showing) {
  const { wouldHave } = record;
  return wouldHave && wouldHave.route.kind !== 'stay'
    ? asItWouldHave(record, wouldHave, showing)
    : asItRan(record, showing);
}

/** During a stay, the figure is the whole conversation's and the button ends the stay. */
export function duringStay(told: Told, { home, end }: Turn, saving: Saving, showing: Showing): Told {
  const { usd } = worthOf(saving, showing.factors);
  const [least = '', ...fuller] = amountForms(usd < 0 ? 'lost' : 'saved', usd, showing, ' so far');
  const forms = [
    least.replace(/(?: \(API\))?$/, ' so far$&'),
    ...fuller.with(-1, `this conversation has ${fuller.at(-1)}`),
  ];
  const figures = !end && usd === 0 ? [] : forms;
  return {
    ...told,
    figures,
    isStay: true,
    next: { label: `Back to ${labelOf(home.model)}`, short: 'Back', command: 'home' },
  };
}
