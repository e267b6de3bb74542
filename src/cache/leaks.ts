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

const runSchema = z.object({
  chat: z.string(),
  requests: amount,
  usd: amount,
  causes: listOf(z.string()),
  wasSaid: flag,
});

/** `causes` are Claude Code's, which it has for the main chat alone, and only at the first miss of a run. */
type Leaked = NonNullable<Rewrite> & { causes?: readonly string[] };

function causeOf(causes: readonly string[], { hadExpired }: Leaked) {
  const named = causes.map((cause) => CAUSE_WORDS[cause] ?? cause.replaceAll('_', ' ')).join(', ');
  if (named) return `Claude Code gives the cause as: ${named}.`;
  return hadExpired ? 'It expires between the requests.' : 'Claude Code gives no cause.';
}

/** Tells the user, once for each chat, when it keeps rewriting its cache. */
export function createLeakNotice({ host, memory, settings }: Uses<'log', 'cache'>) {
  const state = memory.keep('leaks', 'conversation', { runs: listOf(runSchema) });

  return (chat: string, rewrite: Leaked | undefined) => {
    let run = state().runs.find((each) => each.chat === chat);
    if (!rewrite) return void Object.assign(run ?? {}, { requests: 0, usd: 0, causes: [] });
    if (!run) {
      run = { chat, requests: 0, usd: 0, causes: [] };
      state().runs = [...state().runs, run].slice(-MAX_CHATS);
    }
    run.requests += 1;
    run.usd += rewrite.usd;
    if (rewrite.causes?.length) run.causes = [...rewrite.causes];
    if (run.requests < LEAK_REQUESTS || run.wasSaid || settings.cache === 'off') return;
    run.wasSaid = true;
    const who = chat === MAIN ? 'This conversation' : 'A subagent';
    host.log(
      `${who} has written its cache again on ${run.requests} requests running, for ${dollars(run.usd)} so far. ${causeOf(run.causes, rewrite)}`,
    );
  };
}
