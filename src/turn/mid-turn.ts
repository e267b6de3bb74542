import type { SessionAppendInput, SkillPromptInput, ToolCallInput, ToolCallResult } from 'claude-code';
import { turnReportedOn } from '../helpers/jobs';
import { isWeaker, parseModelId } from '../pricing/model-id';
import { unratedAfter } from '../rater/task';
import { type App, updateConversation, updateLoop } from '../session/app';
import { loopIdOf, sendHome } from '../session/loop';
import { hostModeOf } from '../session/situation';
import { MAIN } from '../session/state';
import { textOf } from './intake';
import { noteReply } from './reply';

// What can enter a turn after its route was chosen, and end that route.

/** Words that nobody rated have entered a running turn, so nothing of it may stay cheaper. A pin is for every prompt. */
function noteUnratedWords(app: App, id: string) {
  if (id === MAIN) app.update({ task: unratedAfter(app.session.task) });
  updateLoop(app, id, (loop) => {
    const [home, routed] = [loop.home, loop.route].map(({ model }) => parseModelId(model)?.family);
    const isUp = home && routed && isWeaker(home, routed);
    const isKept = isUp || loop.route.kind === 'stay' || loop.record.decision.reason.kind === 'pin';
    return isKept ? {} : sendHome(loop, { kind: 'joined' });
  });
}

/** Something enters a turn that is running: a prompt, a message from another agent or session, or a notification. */
export function noteDelivery(app: App, e: SessionAppendInput) {
  const id = loopIdOf(e);
  if (id === MAIN) app.update({ submitted: undefined });
  if (e.origin.kind !== 'task-notification') {
    noteUnratedWords(app, id);
    // A new effort goes out with it.
    updateLoop(app, id, () => ({ hasInput: true }));
    return;
  }
  const reportFor = turnReportedOn(app, textOf(e));
  if (reportFor && id === MAIN) updateLoop(app, MAIN, () => ({ reportFor }));
}

/** What the user adds to a yes in a permission dialog stands beside the result, and what they add to a no is in it. */
export function noteAmendment(app: App, e: SessionAppendInput) {
  const hasWords = e.message.content.some(
    (block) => block.type === 'text' || (block.is_error === true && /the user said:/.test(String(block.content))),
  );
  if (hasWords) noteUnratedWords(app, loopIdOf(e));
}

const beginPlanning = (app: App) =>
  updateLoop(app, MAIN, (loop) => ({ ...sendHome(loop, { kind: 'plan' }), control: undefined }));

/** The user's answer in a dialog is a go-ahead too, and the plan or the question is part of what Claude has said. */
export function noteDialog(app: App, e: ToolCallInput, result: ToolCallResult) {
  if (e.tool === 'EnterPlanMode' && !e.agentId && !result.isError) beginPlanning(app);
  if (!['AskUserQuestion', 'ExitPlanMode'].includes(e.tool)) return;
  const id = loopIdOf(e);
  if (id === MAIN) noteReply(app, 'plan' in e && typeof e.plan === 'string' ? e.plan : (result.text ?? ''));
  if (hostModeOf(app) !== 'plan') noteUnratedWords(app, id);
}

export function notePlanMode(app: App, { agentId, message: { name } }: SessionAppendInput) {
  if (agentId) return;
  const isPlanning = name !== 'plan_mode_exit';
  updateConversation(app, { isPlanning });
  if (isPlanning) beginPlanning(app);
}

export function noteSkill(app: App, { frontmatter }: SkillPromptInput) {
  const isOwnChoice = [frontmatter.model, frontmatter.effort].some((value) => value && value !== 'inherit');
  if (!isOwnChoice) return;
  if (app.session.loops[MAIN])
    updateLoop(app, MAIN, (loop) => ({ ...sendHome(loop, { kind: 'user' }), control: undefined }));
  else app.update({ hold: 'skill' });
}
