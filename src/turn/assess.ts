import { COMPACT } from '../conversation/compacts';
import type { Situation } from '../conversation/estimate';
import { HELPER_START_TOKENS, helperUsd } from '../conversation/hand-off';
import { HAND_OFF_NOTE, RESEARCH_NOTE, summaryNote } from '../helpers/notes';
import type { Research } from '../helpers/research';
import { MAIN } from '../host/memory';
import { namesOf, type Target } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import type { Prompt } from '../rater/prompts';
import { needsJudgement, type Rating } from '../rater/rating';
import type { Before, Rated, Verdict } from '../rater/verdict';
import { calibrated, chooseRoute, type Job, openRoutes, worthOfRating } from '../router/choose';
import type { Decision } from '../router/decision';
import { cheaperTarget } from '../router/roster';
import { savedEffort } from '../settings/limits';
import type { Parts } from './parts';
import { mayDelegate, mayRunTests } from './tools-allowed';

// The first stage of a turn: how large the conversation is, and what work the prompt asks for. A note for Claude reaches
// the first request only if it is added before the turn starts, so a prompt is assessed as it enters wherever it can be.

/** A reply, a prompt and its reminders. */
const BLOCKS_BETWEEN_TURNS = 3;

/** When a turn is about to make its first request, and what can cut it short. `seen` is Claude Code's size of the last request. */
export type Arrival = { atMs: number; seen?: number; interrupt: AbortSignal };

/** Help that Claude has been asked to use. `isDeclined` says that the user has just refused a cheaper model. */
type Help = { handOff?: Decision; research?: Research; isDeclined?: boolean };

/** Either the user has said where the prompt runs, or the rater has been asked what it is. */
export type Assessment = { situation: Situation; spend: Spend[]; waitMs: number } & (
  | { kind: 'users-choice'; decision: Decision }
  | ({ kind: 'rated' } & Rated & Help)
);

export const isNewConversation = ({ tracker }: Parts, seen?: number) => !seen && !tracker.conversation().lastAtMs;

/** The conversation's size without the prompt. A new or just compacted one has none until its first request, and counting it is slow. */
export async function sizeOf({ host, tracker }: Parts, seen: number | undefined, mayCount: boolean) {
  const counted = seen || (mayCount ? (await host.breakdown())?.totalTokens : undefined);
  return (
    counted ?? (tracker.conversation().requests > 0 ? COMPACT.firstTokens + COMPACT.keptTokens : HELPER_START_TOKENS)
  );
}

/** Takes a research prompt's reading out of the main chat. */
async function planResearch(
  parts: Parts,
  situation: Situation,
  rating: Rating,
  query: string,
  hasHelpers: boolean,
  interrupt: AbortSignal,
) {
  const { settings, isActive, endpoint, router, choices, consent } = parts;
  if (!isActive('research') || rating.kind !== 'research' || needsJudgement(rating)) return undefined;
  const hasEndpoint = await endpoint.mayAsk();
  const summary = hasEndpoint && (await endpoint.ask(query, interrupt));
  if (summary) return { note: summaryNote(summary), research: { endpoint: 'answered' } as const };

  const research: Research | undefined = hasEndpoint ? { endpoint: 'failed' } : undefined;
  const [limits, model] = [choices.limits(), router.available(settings.researchModel, situation.nowMs)];
  const target = model && cheaperTarget(model, situation.home, limits);
  const isHeld = choices.pin() === 'off' || limits.isSubagentModelFixed || choices.isEffortPicked(situation.home);
  if (!target || !hasHelpers || interrupt.aborted || isHeld || consent.needFor('cheaperModel') === 'no')
    return research && { research };
  if (!(await router.askAboutResearch(situation, rating, target))) return { research, isDeclined: true };
  const helper = { ...namesOf(target), usd: helperUsd(situation, target, rating.steps) };
  return { note: RESEARCH_NOTE, research: { ...research, helper } };
}

async function planHandOff({ router, history, isActive }: Parts, situation: Situation, job: Job) {
  const facts = router.factsOf(situation);
  const isOpen =
    facts.permits.handOff &&
    openRoutes(facts, { ...job, rating: calibrated(facts, job.rating) }).some(({ kind }) => kind === 'hand-off');
  if (!isOpen || chooseRoute(facts, job).route.kind !== 'hand-off') return {};
  await history.ready();
  const decision = await router.decide(situation, job);
  if (decision.route.kind !== 'hand-off') return { isDeclined: true };
  return { handOff: decision, note: isActive('routing') ? HAND_OFF_NOTE : undefined };
}

/** Tells Claude to use helpers where that pays, and gives it the playbook for the work. */
async function addNotes(
  parts: Parts,
  prompt: Prompt,
  verdict: Verdict,
  situation: Situation,
  canDelegate: boolean,
  interrupt: AbortSignal,
): Promise<Help> {
  const { host, attempt, router, playbooks, ownNote } = parts;
  // A helper's report is taken up at home, so a conversation that belongs on the light model gets none.
  const hasHelpers =
    canDelegate &&
    !(
      verdict.rating &&
      router.belongsOnLight(situation) &&
      router.withoutAsking(situation, verdict, { handOff: false }).route.isStay
    );
  const research =
    verdict.rating && (await planResearch(parts, situation, verdict.rating, prompt.ask, hasHelpers, interrupt));
  const { note, ...help }: Help & { note?: string } =
    research ?? (verdict.rating && hasHelpers ? await planHandOff(parts, situation, verdict) : {});
  if (interrupt.aborted) return help;
  const playbook = await playbooks.noteForPrompt(verdict.rating, prompt.local, () => mayRunTests(parts));
  for (const each of [note, playbook]) if (each) await attempt(() => host.addNote(ownNote(MAIN, each)));
  return help;
}

/** A rating that could not have paid at one effort may pay at another. */
const hingesOnEffort = (verdict: Verdict) => verdict.by === 'nobody' && verdict.why === 'no-effect';

/** A command has its own order of work, and a go-ahead or a commit needs none. */
export const mayGetNote = ({ wish, local, commandKey }: Prompt) =>
  !wish && !commandKey && (!local || local.kind === 'demanding');

/** `before` is what the prompt follows, and is given only once its turn has started. By then it is too late for a note. */
export async function assess(
  parts: Parts,
  prompt: Prompt,
  situation: Situation,
  interrupt: AbortSignal,
  before?: Before,
): Promise<Assessment> {
  const { host, router, rater, endpoint } = parts;
  const decision = router.usersDecision(situation, prompt);
  if (decision) return { kind: 'users-choice', decision, situation, spend: [], waitMs: 0 };

  const mayNote = !before && mayGetNote(prompt);
  const hasHelpers = mayNote && (await mayDelegate(parts));
  const worth = worthOfRating(
    router.factsOf(situation, hasHelpers ? {} : { handOff: false }),
    mayNote && (await endpoint.mayAsk()),
  );
  const rated = await rater.rate(prompt, worth, interrupt, before);
  const { verdict } = rated;
  const waitMs = verdict.by === 'local' ? 0 : (await host.now()) - situation.nowMs;
  const isNoted = mayNote && !interrupt.aborted && !hingesOnEffort(verdict);
  return {
    kind: 'rated',
    situation,
    waitMs,
    ...rated,
    ...(isNoted && (await addNotes(parts, prompt, verdict, situation, hasHelpers, interrupt))),
  };
}

/** Claude Code shows the effort only at the first request, so until then the last one, or the saved one, is expected. */
function expectedHome(
  { tracker, billing, choices }: Pick<Parts, 'tracker' | 'billing' | 'choices'>,
  name: string,
): Target | undefined {
  const [last, model] = [tracker.home(), billing.find(name)];
  if (!model || (last && last.model !== name)) return undefined;
  return { model, effort: last ? last.effort : savedEffort(model, choices.limits().savedEfforts) };
}

/** Assesses a prompt as it enters the conversation. It gives nothing just after the model has changed. */
export async function assessOnEntry(parts: Parts, prompt: Prompt, model: string, { atMs, seen, interrupt }: Arrival) {
  const { tracker, endChance } = parts;
  const home = expectedHome(parts, model);
  if (!home) return undefined;
  const position = tracker.conversation().position + BLOCKS_BETWEEN_TURNS;
  endChance.expect(isNewConversation(parts, seen));
  const tokens = (await sizeOf(parts, seen, !prompt.local)) + prompt.tokens;
  tracker.expect(home, { nowMs: atMs, position, seen, tokens, added: prompt.tokens });
  return assess(parts, prompt, parts.situation(home, atMs, position), interrupt);
}

/** One that bought no rating, for a reason that the real effort may change, is made again at the first step. */
export const isFinal = (assessment: Assessment | undefined) =>
  assessment?.kind === 'rated' && !hingesOnEffort(assessment.verdict);

/** Where a prompt's first request will go, unless a question or another effort than the expected one changes that. */
export function likelyRoute(
  parts: Pick<Parts, 'router' | 'tracker' | 'billing' | 'choices' | 'situation'>,
  prompt: Prompt,
  assessment: Assessment | undefined,
  model: string,
  atMs: number,
) {
  const [{ router }, home] = [parts, expectedHome(parts, model)];
  const { verdict, handOff, research } = assessment?.kind === 'rated' ? assessment : {};
  if (!home || handOff || research) return undefined;
  const situation = assessment?.situation ?? parts.situation(home, atMs);
  const decision =
    verdict?.rating && (router.leftAlone(home) ?? router.withoutAsking(situation, verdict, { handOff: false }));
  return (decision ?? router.usersDecision(situation, prompt))?.route;
}
