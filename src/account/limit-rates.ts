import * as z from 'zod/mini';
import { succeeds } from '../host/async';
import { median, sum } from '../pricing/sum';
import { type UsageWindow, WINDOW_MS } from '../pricing/windows';
import type { Uses } from '../settings/uses';
import { dayOf } from '../store/calendar';
import { type Readable, readIfThere } from '../store/record-files';
import { DAY_MS } from '../text/format';
import { amount, byName, flag, listOf } from '../text/shapes';
import type { Archive } from './archive';

// Anthropic publishes no formula for a subscription's limits. So what a dollar uses of each is learned, from stretches
// over which a window's percentage rose while the store's sessions spent.

const FILE = '/limits.json';
/** Percentages come in whole points, so a shorter stretch says too little. */
const STRETCH_POINTS = 3;
const STRETCHES = { least: 3, most: 8 };
/** A limit weighs tokens otherwise than prices do, so stretches of different work differ by this much even with no use elsewhere. */
const TOLERANCE = { points: 0.5, share: 0.25 };
const MIN_AGREEING_SHARE = 2 / 3;
/** Plans and limits change. */
const VALID_MS = 30 * DAY_MS;

const stretchSchema = z.object({ points: amount, usd: amount });
/** `usd` is what the store's sessions had spent on that day. */
const readingSchema = z.object({ atMs: amount, resetsAtMs: amount, percent: amount, usd: amount });
const learnedSchema = z.object({
  last: z.optional(readingSchema),
  /** The last reading came just as the percentage rose. Any other lies somewhere within its point, and begins no stretch. */
  isAtRise: flag,
  open: z._default(stretchSchema, { points: 0, usd: 0 }),
  stretches: listOf(stretchSchema),
});
type Learned = z.infer<typeof learnedSchema>;
const fileSchema = z.object({ windows: byName(learnedSchema) });
export const NOTHING_LEARNED = learnedSchema.parse({});

export function afterReading(learned: Learned, now: z.infer<typeof readingSchema>): Learned {
  const { last, isAtRise, stretches } = learned;
  // Two sessions' readings may arrive out of order, but a larger drop is a reset or another account.
  const isSameRun =
    last &&
    dayOf(last.atMs) === dayOf(now.atMs) &&
    now.atMs < last.resetsAtMs &&
    now.percent >= last.percent - 1 &&
    now.percent < 100;
  if (!isSameRun) return { ...learned, last: now, isAtRise: false };
  if (now.percent <= last.percent) return learned;
  if (!isAtRise) return { ...learned, last: now, isAtRise: true };
  const open = sum(learned.open, { points: now.percent - last.percent, usd: now.usd - last.usd });
  return open.points < STRETCH_POINTS
    ? { last: now, isAtRise, open, stretches }
    : { last: now, isAtRise, open: NOTHING_LEARNED.open, stretches: [...stretches, open].slice(-STRETCHES.most) };
}

/** The points that a dollar uses. Nothing unless most stretches agree on it, the latest among them. */
export function rateOf({ stretches }: Learned) {
  const usual = median(stretches.map(({ points, usd }) => usd / points)) ?? 0;
  const agreeing = stretches.filter(
    ({ points, usd }) => Math.abs(points - usd / usual) <= TOLERANCE.points + TOLERANCE.share * points,
  );
  const isSteady =
    usual > 0 &&
    agreeing.length >= Math.max(STRETCHES.least, MIN_AGREEING_SHARE * stretches.length) &&
    agreeing.at(-1) === stretches.at(-1);
  const { points, usd } = agreeing.reduce(sum, NOTHING_LEARNED.open);
  return isSteady ? points / usd : undefined;
}

/** By kind of window, the percentage points that a dollar uses. */
export type LimitRates = Partial<Record<string, number>>;

const ratesIn = ({ windows }: z.infer<typeof fileSchema>, nowMs: number): LimitRates =>
  Object.fromEntries(
    Object.entries(windows).map(([kind, each]) => [
      kind,
      nowMs - (each.last?.atMs ?? 0) < VALID_MS ? rateOf(each) : undefined,
    ]),
  );

export const readLimitRates = async (store: Readable, nowMs: number) =>
  ratesIn((await readIfThere(store, FILE, fileSchema)) ?? { windows: {} }, nowMs);

export function createLimitRates(
  { host, billing }: Uses<'now' | 'redraw' | 'finishBeforeExit', never, 'billing'>,
  archive: Archive,
) {
  let rates: LimitRates = {};
  /** The day and the whole percentages that were last noted. */
  let noted = '';

  async function learn(windows: readonly UsageWindow[], atMs: number, ownUsd: number) {
    await archive.readOthers(atMs);
    const usd = ownUsd + archive.othersUsd(atMs);
    const changed = await archive.store.change(FILE, fileSchema, (file) => {
      for (const { kind, percentUsed: percent, resetsAt = '' } of windows)
        file.windows[kind] = afterReading(file.windows[kind] ?? NOTHING_LEARNED, {
          atMs,
          resetsAtMs: Date.parse(resetsAt) || atMs,
          percent,
          usd,
        });
      return file;
    });
    rates = ratesIn(changed, atMs);
    host.redraw();
  }

  return {
    /** None for a session that is billed by the token. */
    rates: () => (billing.isPerToken() ? {} : rates),
    async load() {
      rates = await readLimitRates(archive.store, await host.now());
    },
    /** Call this before a request is booked: its percentages were sent ahead of its reply, and so do not have it yet. */
    noteWindows(atMs: number) {
      const windows = billing.reportedWindows().filter(({ kind }) => Object.hasOwn(WINDOW_MS, kind));
      const now = [dayOf(atMs), ...windows.map(({ percentUsed }) => Math.floor(percentUsed))].join();
      if (windows.length > 0 && now !== noted)
        host.finishBeforeExit(succeeds(learn(windows, atMs, archive.ownUsd(atMs))));
      noted = now;
    },
  };
}
