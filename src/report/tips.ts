import { LARGE_TOKENS } from '../account/sums';
import { allLevers } from '../bills/saving';
import { lifeAdvice } from '../cache/life';
import { LIVES } from '../pricing/tokens';
import { dollars, tokenCount } from '../text/format';
import { type Report, savedIn, wouldHaveSavedUsd } from './figures';

export const HABITS = [
  'Send /clear between unrelated tasks: every request reads the whole conversation again.',
  'Compact before a long break, while the cache is still warm.',
  'Say how the work can be checked. Low effort is safe where a test proves the result.',
  'Write "ultrathink" or "use opus" in a prompt, and rightsize does not make that turn cheaper.',
];

const MIN_USD = 1;
/** A compact leaves at most this share of a large conversation. */
const LEFT_SHARE = 0.3;

/** The one or two changes with the most money in them, by the user's own figures. */
export function changesWorthMaking(report: Report) {
  const { totals, session } = report;
  if (!session) return [];
  const { settings, ttl, isSubscription, doesCompact } = session;
  const { sums, coldReturns } = totals;
  const { byLever } = savedIn(report);
  const coldUsd = coldReturns.reduce((sum, { usd, compactUsd }) => sum + Math.max(0, usd - compactUsd), 0);
  const life = ttl && !isSubscription ? lifeAdvice(sums, ttl) : undefined;
  const candidates = [
    !doesCompact && {
      usd: sums.largeReadsUsd * (1 - LEFT_SHARE),
      text: `Set autoCompact to "when it pays": reading conversations over ${tokenCount(LARGE_TOKENS)} cost ${dollars(sums.largeReadsUsd)}.`,
    },
    settings.beforeCold !== 'compact' && {
      usd: coldUsd,
      text: `Set beforeCold to "compact": before the breaks in which the cache went cold, that would have saved ${dollars(coldUsd)}.`,
    },
    life && {
      usd: life.savedUsd,
      text: `A ${LIVES[life.ttl]} cache (promptCacheTtl) would have saved ${dollars(life.savedUsd)}.`,
    },
    settings.mode === 'watch only' && { usd: wouldHaveSavedUsd(report), text: 'Set mode to "act".' },
    settings.mode === 'act' &&
      settings.routing === 'on' && {
        usd: -allLevers({ ...byLever, warm: 0, compact: 0, stronger: 0, raises: 0 }),
        text: 'Set routing to "off": on your work it has cost more than it saved.',
      },
  ];
  const worthwhile = candidates.flatMap((each) => (each && each.usd >= MIN_USD ? [each] : []));
  return worthwhile
    .sort((a, b) => b.usd - a.usd)
    .slice(0, 2)
    .map(({ text }) => text);
}
