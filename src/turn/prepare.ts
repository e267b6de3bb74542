import type { Situation } from '../conversation/estimate';
import { helperUsd } from '../conversation/hand-off';
import { HAND_OFF_NOTE, RESEARCH_NOTE, summaryNote } from '../helpers/notes';
import { isResearchOn, type Research } from '../helpers/research';
import { MAIN } from '../host/memory';
import { namesOf, type Target } from '../pricing/models';
import type { Prompt } from '../rater/prompts';
import type { Rating } from '../rater/rating';
import type { Rated } from '../rater/verdict';
import { needsJudgement } from '../rater/work';
import { type Barred, chooseRoute, type Job, worthOfRating } from '../router/choose';
import type { Decision } from '../router/decision';
import { cheaperEffort } from '../router/roster';
import { savedEffort, targetAt } from '../settings/limits';
import { counted, type Parts, situationOf } from './parts';
import type { Outset } from './running';
import { mayDelegate, mayRunTests } from './tools-allowed';

// A note reaches a turn's first request only if it is added before the turn starts, so a prompt is rated here where it can be.
// Claude Code does not show the effort until that request, so the route itself is chosen there.

/** A reply, a prompt and its reminders. */
const BLOCKS_BETWEEN_TURNS = 3;

/** `isDeclined` where the user has just said no to a cheaper model. */
type Help = { handOff?: Decision; research?: Research; isDeclined?: boolean; note?: string };

/** What was settled as a prompt entered the conversation. */
export type Prepared = Rated & Omit<Help, 'note'> & { waitMs: number; contextTokens: number };

/** Takes a research prompt's reading out of the main chat. */
async function planResearch(
  parts: Parts,
  situation: Situation,
  rating: Rating,
  query: string,
  hasHelpers: boolean,
  interrupt: AbortSignal,
): Promise<Help | undefined> {
  const { settings, endpoint, router, choices, consent } = parts;
  if (!isResearchOn(settings) || rating.kind !== 'research' || needsJudgement(rating)) return undefined;
  const hasEndpoint = await endpoint.mayAsk();
  const summary = hasEndpoint && (await endpoint.ask(query, interrupt));
  if (summary) return { note: summaryNote(summary), research: { endpoint: 'answered' } };

  const research: Research | undefined = hasEndpoint ? { endpoint: 'failed' } : undefined;
  const limits = choices.limits();
  const model = router.available(settings.researchModel, situation.nowMs);
  const isHeld = choices.pin() === 'off' || limits.isSubagentModelFixed || choices.isEffortPicked(situation.home);
  if (!model || !hasHelpers || interrupt.aborted || isHeld || consent.needFor('cheaperModel') === 'no')
    return research && { research };
  const effort = limits.isEffortFixed ? situation.home.effort : cheaperEffort(situation.home, settings.minEffort);
  const target = targetAt(model, effort, limits);
  if (!(await router.askAboutResearch(situation, rating, target))) return { research, isDeclined: true };
  const helper = { ...namesOf(target), usd: helperUsd(situation, target, rating.steps) };
  return { note: RESEARCH_NOTE, research: { ...research, helper } };
}

async function planHandOff({ router, history, settings }: Parts, situation: Situation, job: Job): Promise<Help> {
  if (chooseRoute(router.factsOf(situation), job).route.kind !== 'hand-off') return {};
  await history.ready();
  const decision = await router.decide(situation, job);
  if (decision.route.kind !== 'hand-off') return { isDeclined: true };
  return { handOff: decision, note: settings.mode === 'act' ? HAND_OFF_NOTE : undefined };
}

/** With the effort that the turn will most likely come with. */
function expectedHome({ tracker, billing, choices }: Parts, name: string): Target | undefined {
  const [last, model] = [tracker.home(), billing.find(name)];
  if (!model || (last && last.model !== name)) return undefined;
  return { model, effort: last ? last.effort : savedEffort(model, choices.limits().savedEfforts) };
}

export const mayRoute = ({ settings, choices }: Parts) => settings.routing === 'on' && !choices.override();

/** A command has its own order of work, and a go-ahead or a commit needs none. */
export const mayGetNote = ({ wish, local, commandKey }: Prompt) =>
  !wish && !commandKey && (!local || local.kind === 'demanding');

/** Rates a prompt, and adds whatever Claude is to be told along with it. Nothing where the rating is left to the first step. */
export async function prepare(parts: Parts, prompt: Prompt, model: string, { atMs, seen, interrupt }: Outset) {
  const { host, attempt, tracker, router, rater, playbooks, endpoint } = parts;
  const home = expectedHome(parts, model);
  if (!home) return undefined;

  parts.homecoming.expect(tracker.isNew(seen));
  const position = tracker.conversation().position + BLOCKS_BETWEEN_TURNS;
  const size = { atMs, position, seen, added: prompt.tokens, canWait: !prompt.local };
  const contextTokens = await tracker.sizeUp(home, size);
  const situation = situationOf(parts, home, atMs, position);
  if (router.usersDecision(situation, prompt)) return undefined;
  const mayNote = mayGetNote(prompt);
  const hasHelpers = mayNote && (await mayDelegate(parts));
  const barred: Barred = hasHelpers ? {} : { handOff: false };
  const isWanted = mayNote && (await endpoint.mayAsk());
  const rated = await rater.rate(prompt, worthOfRating(router.factsOf(situation, barred), isWanted), interrupt);
  const { verdict } = rated;
  if (verdict.by === 'nobody' && verdict.why === 'no-effect') return undefined;

  const waitMs = verdict.by === 'local' ? 0 : (await host.now()) - atMs;
  if (!mayNote || interrupt.aborted) return { ...rated, waitMs, contextTokens } satisfies Prepared;
  const research =
    verdict.rating && (await planResearch(parts, situation, verdict.rating, prompt.ask, hasHelpers, interrupt));
  const { note, ...help }: Help =
    research ?? (verdict.rating && hasHelpers ? await planHandOff(parts, situation, verdict) : {});
  const playbook = () => playbooks.noteForPrompt(verdict.rating, prompt.local, () => mayRunTests(parts));
  const notes = interrupt.aborted ? [] : [note, await playbook()];
  for (const each of notes) if (each) await attempt(() => host.addNote(counted(parts, MAIN, each)));
  return { ...rated, waitMs, contextTokens, ...help } satisfies Prepared;
}

/** Where a prompt's first request will go, unless a question or an effort that shows only then has its say. */
export function likelyRoute(parts: Parts, prompt: Prompt, prepared: Prepared | undefined, model: string, atMs: number) {
  const { router, tracker } = parts;
  const home = expectedHome(parts, model);
  if (!home || prepared?.handOff || prepared?.research) return undefined;
  const situation = situationOf(parts, home, atMs, tracker.conversation().position + BLOCKS_BETWEEN_TURNS);
  const verdict = prepared?.verdict;
  const usersOwn = router.usersDecision(situation, prompt);
  return (usersOwn ?? (verdict?.rating && router.withoutAsking(situation, verdict, { handOff: false })))?.route;
}
