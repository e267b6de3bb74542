import { MAIN } from '../host/memory';
import type { Rating } from '../rater/rating';
import { likelyRoute, mayRoute } from '../turn/prepare';
import type { Mod } from './mod';

/** Each change of signature adds a reminder to the conversation, which a turn that only reads has no use for. */
const onlyReads = (rating: Rating | undefined, edits = 0) =>
  rating?.risk === 0 && rating.kind !== 'chore' && edits === 0;

/** The model that is to sign for a running turn. */
function signerOf({ routes, books }: Mod, chat: string) {
  const [turn, record] = [routes.of(chat), books.running(chat)];
  return turn && (onlyReads(record?.rated?.rating, record?.work.edits) ? turn.home : turn.route).model;
}

/** The same for a turn that is about to make its first request. */
async function firstSigner(mod: Mod) {
  const { host, settings, preferences, inbox, additions } = mod;
  const opening = inbox.starting(additions.peek(MAIN));
  const isActing = mayRoute(mod) && settings.mode === 'act' && !preferences.isOff();
  if (!isActing || opening?.kind !== 'prompt' || onlyReads(opening.prepared?.verdict.rating)) return undefined;
  const [model, atMs] = await Promise.all([host.model(), host.now()]);
  return likelyRoute(mod, opening.prompt, opening.prepared, model, atMs)?.model;
}

/** Claude Code asks for this text before each request of the main chat. One that the user has set stands. */
export async function signedText(mod: Mod, text: string) {
  const { host, billing, choices, homeKeeper, signature } = mod;
  if (!text || choices.limits().hasOwnSignature || !signature.isForMainChat()) return text;
  const model = signerOf(mod, MAIN) ?? (await firstSigner(mod)) ?? (homeKeeper.isAstray() ? await host.model() : '');
  return signature.forMainChat(text, billing.find(model)?.key);
}

/** After a helper's tool call. */
export function signatureNote(mod: Mod, chat: string) {
  const [home, signer] = [mod.routes.of(chat)?.home.model, signerOf(mod, chat)].map((name) =>
    mod.billing.find(name ?? ''),
  );
  return home && signer && mod.signature.noteForHelper(chat, home.key, signer.key);
}
