import { MAIN } from '../host/memory';
import type { Rating } from '../rater/rating';
import { likelyRoute } from '../turn/prepare';
import type { Mod } from './mod';
import { rateAhead } from './prompt';

/** Each change of signature adds a reminder to the conversation, which a turn that only reads has no use for. */
const onlyReads = (rating: Rating | undefined, edits = 0) =>
  rating?.risk === 0 && rating.kind !== 'chore' && edits === 0;

/** The model of a chat's next request, where rightsize may have chosen it. */
async function routedModel(mod: Mod, chat: string, interrupt: AbortSignal) {
  const { host, settings, preferences, choices, inbox, additions, routes, books } = mod;
  const [turn, record] = [routes.of(chat), books.running(chat)];
  if (turn) return onlyReads(record?.rated?.rating, record?.work.edits) ? turn.home.model : turn.route.model;
  const mayMove = settings.routing === 'on' && settings.mode === 'act' && !choices.override();
  if (chat !== MAIN || !mayMove) return undefined;

  const opening = await inbox.settleStarting(additions.peek(MAIN), interrupt, (prompt) =>
    rateAhead(mod, prompt, interrupt, false),
  );
  if (opening?.kind !== 'prompt' || preferences.isOff() || onlyReads(opening.prepared?.verdict.rating))
    return undefined;
  const [model, atMs] = await Promise.all([host.model(), host.now()]);
  return likelyRoute(mod, opening.prompt, opening.prepared, model, atMs)?.model;
}

/** Claude Code asks for this text before each request. One that the user has set stands. */
export async function signedText(mod: Mod, text: string, interrupt: AbortSignal) {
  const { host, billing, choices, homeKeeper, signature } = mod;
  if (!text || choices.limits().hasOwnSignature) return text;
  const chat = signature.chat();
  const model = (await routedModel(mod, chat, interrupt)) ?? (homeKeeper.isAstray() ? await host.model() : '');
  return signature.sign(chat, text, billing.find(model)?.key);
}
