import * as z from 'zod/mini';
import type { Rewrite } from '../conversation/conversation';
import { MAIN } from '../host/memory';
import type { Uses } from '../settings/uses';
import { dollars } from '../text/format';
import { amount, flag, listOf } from '../text/shapes';

const LEAK_REQUESTS = 3;
const MAX_CHATS = 100;

const CAUSE_WORDS: Record<string, string> = {
  ttl_expired_5m: 'its 5-minute life ran out',
  ttl_expired_1h: 'its 1-hour life ran out',
  likely_server_side: 'likely on the server',
};

const streakSchema = z.object({
  chat: z.string(),
  requests: amount,
  usd: amount,
  causes: listOf(z.string()),
  wasSaid: flag,
});

/** `causes` are Claude Code's, which it has for the main chat alone, and only at the first miss of a streak. */
type Leak = NonNullable<Rewrite> & { causes?: readonly string[] };

function causeOf(causes: readonly string[], { hadExpired }: Leak) {
  const named = causes.map((cause) => CAUSE_WORDS[cause] ?? cause.replaceAll('_', ' ')).join(', ');
  if (named) return `Claude Code gives the cause as: ${named}.`;
  return hadExpired ? 'It expires between the requests.' : 'Claude Code gives no cause.';
}

/** Tells the user, once for each chat, when it keeps rewriting its cache. */
export function createLeakNotice({ host, memory, settings }: Uses<'log', 'cache'>) {
  const state = memory.keep('leaks', 'conversation', { runs: listOf(streakSchema) });

  return (chat: string, rewrite: Leak | undefined) => {
    let streak = state().runs.find((each) => each.chat === chat);
    if (!rewrite) return void (streak?.requests && Object.assign(streak, { requests: 0, usd: 0, causes: [] }));
    if (!streak) {
      streak = { chat, requests: 0, usd: 0, causes: [] };
      state().runs = [...state().runs, streak].slice(-MAX_CHATS);
    }
    streak.requests += 1;
    streak.usd += rewrite.usd;
    if (rewrite.causes?.length) streak.causes = [...rewrite.causes];
    if (streak.requests < LEAK_REQUESTS || streak.wasSaid || settings.cache === 'off') return;
    streak.wasSaid = true;
    const who = chat === MAIN ? 'This conversation' : 'A subagent';
    host.log(
      `${who} has written its cache again on ${streak.requests} requests running, for ${dollars(streak.usd)} so far. ${causeOf(streak.causes, rewrite)}`,
    );
  };
}
