import * as z from 'zod/mini';
import type { RunRecord } from '../account/records';
import { MIN_COLD_USD } from '../cache/keep-warm';
import type { CacheStatus } from '../cache/planner';
import type { MeasuredFactors } from '../pricing/effort';
import { bar } from '../text/format';
import { flag } from '../text/shapes';
import { afterAction, takeBackAction } from './actions';
import { cacheNotice, cacheWords } from './cache-row';
import { cut, fit, type Piece } from './fit';
import { menuLines } from './menu';
import { savingForms } from './money';
import { type Offer, offerWords } from './offers';
import { type Action, dim, type Group, type Line, plain } from './spans';
import { hasActed, whatAndWhy, wouldHaveActed } from './words';

/** What the user has done with the band since the last prompt. */
export const viewSchema = z.object({ isMenuOpen: flag, isDismissed: flag, isAnswered: flag });
export type View = z.infer<typeof viewSchema>;

/** What the other parts know. `meters` has them as they share the band, and in full. */
export type Shown = {
  turn?: RunRecord;
  canTakeBack: boolean;
  cache?: CacheStatus;
  usualStartMs: number;
  offer?: Offer;
  meters: { pieces: Piece[]; lines: Line[]; rows: number };
  factors: MeasuredFactors;
  isSubscription: boolean;
};

/** `key` is the one that reaches the buttons, where there is a keyboard for that. */
export type Place = { columns: number; key?: string; isWorking: boolean };
type State = View & { isAlways: boolean; progressPercent?: number };

/** For a turn, its buttons and the meters together. A notice or a question comes on top. */
const ORDINARY_ROWS = 2;
const MORE = { label: 'More', command: 'menu' };
const TITLE: Piece = { forms: [[], [], [], [], [], [], [{ text: 'rightsize', isBold: true }]] };

const piece = (forms: readonly string[], style = plain): Piece => ({
  forms: forms.map((text) => (text ? [style(text)] : [])),
});

/** The figure stays beside the words wherever their shortest forms fit on one line. */
function turnPieces(turn: RunRecord, { factors, isSubscription }: Shown, columns: number): Piece[] {
  const [short, long] = [cut(whatAndWhy(turn, true), columns), whatAndWhy(turn)];
  const figures = savingForms(turn, factors, isSubscription);
  const [least, ...fuller] = figures;
  if (!least || `${short}  ${least}`.length > columns) return [piece([short, short, short, long]), piece(figures, dim)];
  const beside = (words: string) => (figure: string) => [plain(words), dim(` ${figure}`)];
  return [{ forms: [...[least, least, fuller[0] ?? least].map(beside(short)), ...figures.map(beside(long))] }];
}

const buttons = (actions: readonly Action[], { key }: Place): Group => [...actions, MORE, ...(key ? [dim(key)] : [])];

/** The action is in the menu too, so it can give way. */
function controls(action: Action | undefined, place: Place): Piece {
  const short = action ? [{ ...action, label: action.short ?? action.label }] : [];
  return { forms: [[], short, short, action ? [action] : []].map((actions) => buttons(actions, place)) };
}

function questionOf(offer: Offer, isSubscription: boolean) {
  const { question, yes, no, isPriced = true } = offerWords(offer);
  const note = isSubscription && isPriced ? ' Dollars are API-equivalent.' : '';
  // These may replace one another at any moment, so each button names its question.
  const about = 'question' in offer ? ` ${offer.kind}` : '';
  const answers = [
    { label: yes, command: `yes${about}` },
    { label: no, command: `no${about}` },
    ...(about && offer.kind !== 'helper' ? [{ label: 'Not now', command: 'dismiss question' }] : []),
  ];
  return { line: [[plain(question + note)]], answers };
}

export function bandLines(shown: Shown, state: State, place: Place): Line[] {
  const { cache, meters, canTakeBack, isSubscription } = shown;
  const { columns, isWorking } = place;
  const { isAlways, progressPercent } = state;
  const isLasting = shown.offer && 'question' in shown.offer;
  const offer = isWorking && !isLasting ? undefined : shown.offer;
  const progress: Line[] =
    progressPercent === undefined
      ? []
      : [[[dim('Reading past sessions'), plain(`${bar(progressPercent / 100, 20)} ${progressPercent}%`)]]];
  const question = offer && questionOf(offer, isSubscription);
  if (state.isMenuOpen) {
    const asked = question ? [question.line, [question.answers]] : [];
    return [
      ...menuLines(shown, [{ ...MORE, label: 'Less' }], state.isAnswered),
      ...asked,
      ...meters.lines,
      ...progress,
    ];
  }

  const isNews = shown.turn && (isAlways || hasActed(shown.turn) || wouldHaveActed(shown.turn));
  const turn = isNews && !state.isDismissed ? shown.turn : undefined;
  const said = turn ? turnPieces(turn, shown, columns) : [];
  if (question && !isLasting)
    return [
      ...fit([...said, ...meters.pieces], columns, 1),
      ...progress,
      question.line,
      [buttons(question.answers, place)],
    ];

  const idle = isWorking ? undefined : cache;
  const notice = idle && cacheNotice(idle);
  const aboutCache = notice?.forms ?? (isAlways && idle ? ['', '', cacheWords(idle).text] : []);
  const action =
    turn && canTakeBack
      ? takeBackAction(turn)
      : (notice?.action ?? (turn && !state.isAnswered ? afterAction(turn) : undefined));
  // Beside a meter there is room for the menu, which can keep a large conversation warm.
  const hasMenu = turn || notice || (meters.rows > 0 && idle && idle.prices.coldUsd >= MIN_COLD_USD);
  const pieces = [
    ...(turn || notice ? [TITLE] : []),
    ...said,
    piece(aboutCache),
    ...(hasMenu ? [controls(action, place)] : []),
    ...meters.pieces,
  ];
  const rows = turn || notice ? ORDINARY_ROWS + Number(Boolean(turn && notice)) : Math.max(1, meters.rows);
  const key = hasMenu || !place.key ? [] : [dim(place.key)];
  const asked: Line[] = question ? [question.line, [[...question.answers, ...key]]] : [];
  return [...fit(pieces, columns, rows), ...progress, ...asked];
}
