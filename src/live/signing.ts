import { MAIN } from '../host/memory';
import type { Rating } from '../rater/rating';
import { likelyRoute } from '../turn/assess';
import type { Takes } from './mod';

type Given = Parameters<typeof likelyRoute>[0] &
  Takes<'host' | 'isActive' | 'preferences' | 'routes' | 'turns' | 'inbox' | 'additions' | 'signature' | 'isOffHome'>;

/** Each change of signature adds a reminder to the conversation, which a turn that only reads has no use for. A stay keeps one throughout. */
const onlyReads = (rating: Rating | undefined, edits = 0) =>
  rating?.risk === 0 && rating.kind !== 'chore' && edits === 0;

/** The model that is to sign for a running turn. */
function signerOf({ routes, turns }: Given, chat: string) {
  const [course, turn] = [routes.of(chat), turns.of(chat)];
  return (
    course &&
    (onlyReads(turn?.rated?.rating, turn?.work.edits) && !course.route.isStay ? course.home : course.route).model
  );
}

/** The same for a turn that is about to make its first request. */
async function firstSigner(given: Given) {
  const { host, isActive, choices, preferences, inbox, additions } = given;
  const trigger = inbox.starting(additions.peek(MAIN));
  if (!isActive('routing') || choices.override() || preferences.isOff() || trigger?.kind !== 'prompt') return undefined;
  const { prompt, assessment } = trigger;
  const route = likelyRoute(given, prompt, assessment, ...(await Promise.all([host.model(), host.now()])));
  return assessment?.kind === 'rated' && onlyReads(assessment.verdict.rating) && !route?.isStay
    ? undefined
    : route?.model;
}

/** Claude Code asks for this text before each request of the main chat. One that the user has set stands. */
export async function signedText(given: Given, text: string) {
  const { host, billing, choices, isOffHome, signature } = given;
  if (!text || choices.limits().hasOwnSignature || !signature.isForMainChat()) return text;
  const model = signerOf(given, MAIN) ?? (await firstSigner(given)) ?? (isOffHome() ? await host.model() : '');
  return signature.forMainChat(text, billing.find(model)?.key);
}

/** After a helper's tool call. */
export function signatureNote(given: Given, chat: string) {
  const [home, signer] = [given.routes.of(chat)?.home.model, signerOf(given, chat)].map((name) =>
    given.billing.find(name ?? ''),
  );
  return home && signer && given.signature.noteForHelper(chat, home.key, signer.key);
}
