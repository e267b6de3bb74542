import * as z from 'zod/mini';
import { MIN_COLD_USD } from '../cache/keep-warm';
import type { Told } from '../report/turn';
import { bar } from '../text/format';
import { flag } from '../text/shapes';
import { cacheNotice, cacheWords } from './cache-row';
import { cut, fit, type Piece } from './fit';
import { actionFor, type MenuFacts, menuLines } from './menu';
import { type BandQuestion, isLasting, questionRows } from './question';
import { type Action, dim, type Group, type Line, plain } from './spans';

/** What the user has done with the band since the last prompt. */
export const viewSchema = z.object({ isMenuOpen: flag, isDismissed: flag, isAnswered: flag });
export type View = z.infer<typeof viewSchema>;

/** What the other parts know. `meters` has them as they share the band, and in full. */
export type Shown = MenuFacts & {
  question?: BandQuestion;
  meters: { pieces: Piece[]; lines: Line[]; rows: number };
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
function turnPieces({ words, figures }: Told, columns: number): Piece[] {
  const [short, long] = [cut(words.short, columns), words.long];
  const [least, ...fuller] = figures;
  if (!least || `${short}  ${least}`.length > columns) return [piece([short, short, short, long]), piece(figures, dim)];
  const beside = (words: string) => (figure: string) => [plain(words), dim(` ${figure}`)];
  return [
    {
      forms: [
        ...[least, least, fuller[0] ?? least].map(beside(short)),
        ...(fuller.length > 0 ? fuller : figures).map(beside(long)),
      ],
    },
  ];
}

const buttons = (actions: readonly Action[], { key }: Place): Group => [...actions, MORE, ...(key ? [dim(key)] : [])];

/** The action is in the menu too, so it can give way. */
function controls(action: Action | undefined, place: Place): Piece {
  const short = action ? [{ ...action, label: action.short ?? action.label }] : [];
  return { forms: [[], short, short, action ? [action] : []].map((actions) => buttons(actions, place)) };
}

export function bandLines(shown: Shown, state: State, place: Place): Line[] {
  const { cache, meters, isSubscription } = shown;
  const { columns, isWorking } = place;
  const { isAlways, progressPercent } = state;
  const doesLast = shown.question && isLasting(shown.question);
  const progress: Line[] =
    progressPercent === undefined
      ? []
      : [[[dim('Reading past sessions'), plain(`${bar(progressPercent / 100, 20)} ${progressPercent}%`)]]];
  const question =
    shown.question && (doesLast || !isWorking) ? questionRows(shown.question, isSubscription) : undefined;
  if (state.isMenuOpen) {
    const asked = question ? [question.line, [question.answers]] : [];
    return [
      ...menuLines(shown, [{ ...MORE, label: 'Less' }], state.isAnswered),
      ...asked,
      ...meters.lines,
      ...progress,
    ];
  }

  const turn = (isAlways || shown.turn?.isNews) && !state.isDismissed ? shown.turn : undefined;
  const said = turn ? turnPieces(turn, columns) : [];
  if (question && !doesLast)
    return [
      ...fit([...said, ...meters.pieces], columns, 1),
      ...progress,
      question.line,
      [buttons(question.answers, place)],
    ];

  const idle = isWorking ? undefined : cache;
  const notice = idle && cacheNotice(idle);
  const aboutCache = notice?.forms ?? (isAlways && idle ? ['', '', cacheWords(idle).text] : []);
  const ofTurn =
    turn && (turn.canTakeBack || !(notice || (state.isAnswered && !turn.isStay))) ? actionFor(turn) : undefined;
  // Beside a meter there is room for the menu, which can keep a large conversation warm.
  const hasMenu = turn || notice || (meters.rows > 0 && idle && idle.prices.coldUsd >= MIN_COLD_USD);
  const pieces = [
    ...(turn || notice ? [TITLE] : []),
    ...said,
    piece(aboutCache),
    ...(hasMenu ? [controls(ofTurn ?? notice?.action, place)] : []),
    ...meters.pieces,
  ];
  const rows = turn || notice ? ORDINARY_ROWS + Number(Boolean(turn && notice)) : Math.max(1, meters.rows);
  const key = hasMenu || !place.key ? [] : [dim(place.key)];
  const asked: Line[] = question ? [question.line, [[...question.answers, ...key]]] : [];
  return [...fit(pieces, columns, rows), ...progress, ...asked];
}
