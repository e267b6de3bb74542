import * as z from 'zod/mini';
import { limitAtMs, limitName, PACE_MS, type UsageWindow } from '../pricing/windows';
import type { Uses } from '../settings/uses';
import { amount, byName, counter, flag, listOf } from '../text/shapes';
import { type ContextReading, contextLegend, contextPiece, fillingPiece } from './context-meter';
import type { Piece } from './fit';
import type { Line } from './spans';
import { type Metered, usageGroups, usagePiece } from './usage-meter';

const TOAST_PERCENTS = [80, 95];
/** A filling context is mentioned from this tenth on. */
const FIRST_TENTH = 4;

/** The usage meter with its toasts, and the context meter. */
export function createMeters({ host, memory, preferences }: Uses<'toast' | 'redraw', never, 'preferences'>) {
  /** While `usageMeter` is unset, the meter shows on a subscription. */
  const stored = preferences.own({ usageMeter: flag, contextMeter: z._default(z.boolean(), false) });
  const process = memory.keep('meters', 'process', {
    /** By usage window, the highest percentage that a toast has told of. */
    warnedAt: byName(amount),
    /** The 5-hour window over the last hour, a minute apart at least. */
    readings: listOf(z.object({ atMs: amount, percentUsed: amount })),
  });
  /** The last tenth that was mentioned, and the percentage while its mention shows. */
  const filling = memory.keep('meters', 'context', { tenth: counter, percent: z.optional(amount) });
  const state = memory.hold<{ context: ContextReading }>('conversation');

  /** One toast at each threshold, for each window until it resets. */
  function warnOfUsage(windows: readonly UsageWindow[]) {
    if (stored.get().usageMeter === false || preferences.isOff()) return;
    const { warnedAt } = process();
    for (const { kind, percentUsed } of windows) {
      const level = TOAST_PERCENTS.findLast((percent) => percentUsed >= percent) ?? 0;
      const isHigher = level > (warnedAt[kind] ?? 0);
      if (isHigher) host.toast(`${Math.floor(percentUsed)}% of your ${limitName(kind)} is used.`);
      if (isHigher || level === 0) warnedAt[kind] = level;
    }
  }

  function withForecast(window: UsageWindow, nowMs: number): Metered {
    const readings = window.kind === 'five_hour' ? process().readings : [];
    const earlier = readings.find(({ atMs }) => nowMs - atMs <= PACE_MS.most && nowMs - atMs >= PACE_MS.least);
    return { ...window, limitAtMs: limitAtMs(window, nowMs, earlier) };
  }

  return {
    showsUsage: () => stored.get().usageMeter,
    showsContext: () => stored.get().contextMeter,
    toggleUsage: (isShownByDefault: boolean) =>
      stored.change(({ usageMeter = isShownByDefault }) => ({ usageMeter: !usageMeter })),
    toggleContext: () => stored.change(({ contextMeter }) => ({ contextMeter: !contextMeter })),
    reset: () => stored.change(() => ({ usageMeter: undefined, contextMeter: false })),

    showContext(context: ContextReading) {
      state().context = context;
      host.redraw();
    },

    warnOfUsage,

    /** After each request. */
    noteWindows(windows: readonly UsageWindow[], atMs: number) {
      warnOfUsage(windows);
      const { percentUsed } = windows.find(({ kind }) => kind === 'five_hour') ?? {};
      if (percentUsed === undefined) return;
      const readings = process().readings.filter(
        (each) => atMs - each.atMs <= PACE_MS.most && each.percentUsed <= percentUsed,
      );
      process.set({
        readings: atMs - (readings.at(-1)?.atMs ?? 0) < 60_000 ? readings : [...readings, { atMs, percentUsed }],
      });
    },

    /** After a turn. `share` is of the size at which Claude Code compacts. */
    noteFilling(share: number) {
      const tenth = Math.floor(10 * share);
      if (tenth >= FIRST_TENTH && tenth > filling().tenth) filling.set({ tenth, percent: Math.floor(100 * share) });
    },
    endMention: () => filling.set({ percent: undefined }),

    /** The windows in a sentence. */
    words: (windows: readonly UsageWindow[], nowMs: number) =>
      usageGroups(
        windows.map((window) => withForecast(window, nowMs)),
        nowMs,
        false,
      )
        .map((spans) => spans.flatMap((span) => ('text' in span ? span.text : [])).join(' '))
        .join('; '),

    /** The meters that are on: as `pieces` that share the band, as full `lines`, and the `rows` that they may take. */
    shown(all: readonly UsageWindow[], nowMs: number) {
      const { usageMeter = true, contextMeter } = stored.get();
      const metered = all.map((window) => withForecast(window, nowMs));
      const [budget, limits] = [metered.filter(({ usd }) => usd), metered.filter(({ usd }) => !usd && usageMeter)];
      const [context, { percent }] = [contextMeter ? state().context : undefined, filling()];
      const [size, legend] = context ? [contextPiece(context), contextLegend(context)] : [];
      const pieces: Piece[] = [
        ...(percent ? [fillingPiece(percent)] : []),
        ...[budget, limits].flatMap((windows) => (windows.length > 0 ? usagePiece(windows, nowMs) : [])),
        ...(size && legend ? [size, { forms: [...size.forms.map(() => []), legend.flat()] }] : []),
      ];
      const lines: Line[] = [
        usageGroups([...budget, ...limits], nowMs, true),
        size?.forms.slice(-1) ?? [],
        legend ?? [],
      ];
      return { pieces, lines: lines.filter((line) => line.length > 0), rows: context ? 2 : Math.min(1, pieces.length) };
    },
  };
}
