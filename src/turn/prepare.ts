import { sizeUp } from '../cache/track';
import { HAND_OFF_NOTE } from '../helpers/notes';
import { mayAskEndpoint, planResearch } from '../helpers/research';
import { countNote, hasPlaybooks } from '../playbooks/overhead';
import { playbookFor, playbookNote } from '../playbooks/playbooks';
import type { Situation } from '../pricing/estimate';
import type { Prepared, Prompt } from '../rater/prompts';
import { rate } from '../rater/rate';
import type { Rating } from '../rater/rating';
import type { Job } from '../router/choose';
import { chooseRoute } from '../router/choose';
import { savedEffort } from '../router/roster';
import { confirmRoute, factsOf, usersDecision } from '../router/route';
import { type App, attempt, updateConversation } from '../session/app';
import { mayAct } from '../session/refresh';
import { situationOf, targetOf } from '../session/situation';
import { MAIN } from '../session/state';

// A note reaches a turn's first request only if it is added before the turn starts, so a prompt that may get one is rated here.
// Claude Code does not show the effort until that request, so the route itself is chosen there.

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
  const research = await planResearch(app, situation, job.rating, prompt.ask, interrupt);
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

/** The effort that the turn will most likely come with. */
function expectedHome(app: App, model: string) {
  const { home } = app.session.conversation;
  const known = targetOf(app, { model });
  if (!known || (home && home.model !== model)) return undefined;
  return { ...known, effort: home ? home.effort : savedEffort(known.model, app.limits.savedEfforts) };
}

/** Nothing where the rating is left to the first step. */
async function rateWithNotes(
  app: App,
  prompt: Prompt,
  nowMs: number,
  interrupt: AbortSignal,
): Promise<Prepared | undefined> {
  const [model, usage] = await Promise.all([app.host.model(), app.host.usage(), app.live.recalling]);
  const home = expectedHome(app, model);
  if (!home) return undefined;

  const position = app.session.conversation.position + BLOCKS_BETWEEN_TURNS;
  const contextTokens = await sizeUp(app, home, { atMs: nowMs, position }, usage.context.tokens, {
    addedTokens: prompt.tokens,
    canWait: !prompt.local,
  });
  const situation = situationOf(app, home, nowMs, position);
  if (usersDecision(app, situation, prompt)) return undefined;
  const facts = { ...factsOf(app, situation), isRatingWanted: await mayAskEndpoint(app) };
  const rated = await rate(app, prompt, facts, interrupt, app.session);
  const { verdict } = rated;
  if (verdict.by === 'nobody' && verdict.why === 'no-effect') return undefined;

  const waitMs = (await app.host.now()) - nowMs;
  const { note, ...help } =
    verdict.rating && !interrupt.aborted ? await planHelp(app, situation, verdict, prompt, interrupt) : ({} as Help);
  const notes = interrupt.aborted ? [] : [note, playbookNoteFor(app, prompt, verdict.rating)];
  for (const each of notes) if (each) await attempt(app, () => app.host.addNote(each));
  return { ...rated, waitMs, contextTokens, ...help };
}

/** Rates a prompt, and adds whatever Claude is to be told along with it. Gives the prompt with what was settled. */
export async function prepare(app: App, prompt: Prompt, interrupt: AbortSignal): Promise<Prompt> {
  const mayGetNote = !prompt.wish && (!prompt.local || prompt.local.kind === 'demanding');
  if (!mayGetNote || app.settings.routing === 'off' || app.session.hold) return prompt;
  const nowMs = await app.host.now();
  if (!(await mayAct(app, nowMs))) return prompt;
  return { ...prompt, isChecked: true, prepared: await rateWithNotes(app, prompt, nowMs, interrupt) };
}
