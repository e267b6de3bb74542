import { MAIN } from '../host/memory';
import type { Rating } from '../rater/rating';
import { likelyRoute } from '../turn/assess';
import type { Mod } from './mod';

/** Each change of signature adds a reminder to the conversation, which a turn that only reads has no use for. */
const onlyReads = (rating: Rating | undefined, edits = 0) =>
  rating?.risk === 0 && rating.kind !== 'chore' && edits === 0;

/** The model that is to sign for a running turn. */
function signerOf({ routes, turns }: Mod, chat: string) {
  const [course, turn] = [routes.of(chat), turns.of(chat)];
  return course && (onlyReads(turn?.rated?.rating, turn?.work.edits) ? course.home : course.route).model;
}

/** The same for a turn that is about to make its first request. */
async function firstSigner(mod: Mod) {
  const { host, isActive, choices, preferences, inbox, additions } = mod;
  const trigger = inbox.starting(additions.peek(MAIN));
  if (!isActive('routing') || choices.override() || preferences.isOff() || trigger?.kind !== 'prompt') return undefined;
  const { prompt, assessment } = trigger;
  if (assessment?.kind === 'rated' && onlyReads(assessment.verdict.rating)) return undefined;
  return likelyRoute(mod, prompt, assessment, ...(await Promise.all([host.model(), host.now()])))?.model;
}

/** Claude Code asks for this text before each request of the main chat. One that the user has set stands. */
export async function signedText(mod: Mod, text: string) {
  const { host, billing, choices, homeKeeper, signature } = mod;
  if (!text || choices.limits().hasOwnSignature || !signature.isForMainChat()) return text;
  const model = signerOf(mod, MAIN) ?? (await firstSigner(mod)) ?? (homeKeeper.isOffHome() ? await host.model() : '');
  return signature.forMainChat(text, billing.find(model)?.key);
}

/** After a helper's tool call. */
export function signatureNote(mod: Mod, chat: string) {
  const [home, signer] = [mod.routes.of(chat)?.home.model, signerOf(mod, chat)].map((name) =>
    mod.billing.find(name ?? ''),
  );
  return home && signer && mod.signature.noteForHelper(chat, home.key, signer.key);
}
