import type { PromptSubmitInput } from 'claude-code';
import { sizeUp } from '../cache/track';
import { HAND_OFF_NOTE } from '../helpers/notes';
import { isResearchOn, planResearch } from '../helpers/research';
import { countNote, hasPlaybooks } from '../playbooks/overhead';
import { playbookFor, playbookNote } from '../playbooks/playbooks';
import type { Situation } from '../pricing/estimate';
import { enqueue, type Prepared, type Prompt, readPrompt } from '../rater/prompts';
import { rate } from '../rater/rate';
import type { Rating } from '../rater/rating';
import type { Job } from '../router/choose';
import { chooseRoute } from '../router/choose';
import { confirmRoute, factsOf, usersDecision } from '../router/route';
import { type App, attempt, updateConversation } from '../session/app';
import { keepEvent } from '../session/history';
import { situationOf, targetOf } from '../session/situation';
import { MAIN } from '../session/state';
import { refresh } from './open';

// A note reaches a turn's first request only if it comes with the prompt, so a prompt that may get one is rated here.
// Claude Code does not show the effort until that request, so the route itself is chosen there.

const RATED_ORIGINS = ['composer', 'bridge', 'sdk'];
/** A reply, a prompt and its reminders. */
const BLOCKS_BETWEEN_TURNS = 3;

type Help = Pick<Prepared, 'handOff' | 'research' | 'isDeclined'> & { note?: string };

async function planHelp(
  app: App,
  situation: Situation,
  job: Job,
  prompt: Prompt,
  interrupt: AbortSignal,
): Promise<Help> {
  const research = await planResearch(app, situation, job.rating, prompt.excerpt, interrupt);
  if (research) return research;
  if (chooseRoute(factsOf(app, situation), job).route.kind !== 'hand-off') return {};
  const decision = await confirmRoute(app, situation, job);
  if (decision.route.kind !== 'hand-off') return { isDeclined: true };
  return { handOff: decision, note: app.settings.mode === 'act' ? HAND_OFF_NOTE : undefined };
}

function playbookNoteFor(app: App, { local }: Prompt, rating: Rating | undefined) {
  const due = hasPlaybooks(app) && playbookFor(rating, local, app.session.conversation.playbooks ?? []);
  if (!due) return undefined;
  updateConversation(app, { playbooks: due.given });
  return countNote(app, MAIN, playbookNote(due.playbook));
}

async function prepare(app: App, prompt: Prompt, interrupt: AbortSignal) {
  if (app.settings.routing === 'off' || app.session.hold) return undefined;
  const [nowMs, model, usage] = await Promise.all([app.host.now(), app.host.model(), app.host.usage(), refresh(app)]);
  const { conversation, preferences } = app.session;
  const known = targetOf(app, { model });
  const home = known && {
    ...known,
    effort: conversation.home ? conversation.home.effort : known.model.effort?.default,
  };
  if (!home || preferences.isOff || (conversation.home && conversation.home.model !== model)) return undefined;

  const position = conversation.position + BLOCKS_BETWEEN_TURNS;
  const contextTokens = await sizeUp(app, home, { atMs: nowMs, position }, usage.context.tokens, {
    addedTokens: prompt.tokens,
    canWait: !prompt.local,
  });
  const situation = situationOf(app, home, nowMs, position);
  if (usersDecision(app, situation, prompt)) return undefined;
  const facts = {
    ...factsOf(app, situation),
    isRatingWanted: isResearchOn(app) && app.settings.researchEndpoint !== '',
  };
  const { verdict, spend } = await rate(app, prompt, facts, interrupt);
  if (verdict.by === 'nobody' && verdict.why === 'no-effect') return undefined;

  const waitMs = (await app.host.now()) - nowMs;
  const { note, ...help } =
    verdict.rating && !interrupt.aborted ? await planHelp(app, situation, verdict, prompt, interrupt) : ({} as Help);
  return {
    prepared: { verdict, spend, waitMs, contextTokens, ...help },
    notes: [note, interrupt.aborted ? undefined : playbookNoteFor(app, prompt, verdict.rating)].flatMap(
      (each) => each ?? [],
    ),
  };
}

/** Takes in a prompt, and gives it back with whatever Claude is to be told along with it. */
export async function preparePrompt(
  app: App,
  e: PromptSubmitInput,
  interrupt: AbortSignal,
): Promise<PromptSubmitInput> {
  if (!RATED_ORIGINS.includes(e.origin.kind) || e.command || e.isMeta) return e;
  const queued = e.turnId ? (e.wait ? 'waits' : 'joins') : undefined;
  const prompt: Prompt = { ...readPrompt(e.text, e.attachments?.length), queued };
  const mayGetNote = !queued && !prompt.wish && (!prompt.local || prompt.local.kind === 'demanding');
  const { prepared, notes = [] } =
    (mayGetNote ? await attempt(app, () => prepare(app, prompt, interrupt)) : undefined) ?? {};
  if (interrupt.aborted) {
    if (prepared?.spend.length) await attempt(app, () => keepEvent(app, { type: 'rating', spend: prepared.spend }));
    return e;
  }
  app.update({ queue: enqueue(app.session.queue, { ...prompt, prepared }) });
  return notes.length > 0 ? { ...e, context: [...(e.context ?? []), ...notes] } : e;
}
