import type { TurnStepInput } from 'claude-code';
import { spentUsd } from '../pricing/spend';
import { type Setting, stay } from '../router/decision';
import { type App, updateLoop } from '../session/app';
import { keepAgain } from '../session/history';
import { openLoop } from '../session/loop';
import { targetOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';
import type { RunRecord } from '../store/records';
import { isUnsure } from './notes';

// A job is a turn for which rightsize asked for helpers. In a terminal they run in the background: the turn ends first,
// and each report opens a turn of its own, in which Claude checks it and may start another. All that is still the job.

export type Jobs = {
  /** The latest jobs whose own turn has ended. */
  turns: readonly RunRecord[];
  /** Their helpers. */
  helpers: readonly { agentId: string; turnId: string }[];
};

const MAX_TURNS = 10;
const MAX_HELPERS = 100;

export function roleIn({ decision, research, isWatched }: RunRecord) {
  if (isWatched) return undefined;
  return decision.route.kind === 'hand-off' ? 'hand-off' : research?.helper && 'research';
}

function jobById({ session }: App, id: string | undefined) {
  return [session.loops[MAIN]?.record, ...session.jobs.turns].find((turn) => turn && turn.id === id && roleIn(turn));
}

/** The job that a turn of the main chat is working on. */
export const jobOf = (app: App, { record, reportFor }: Loop) => jobById(app, record.id) ?? jobById(app, reportFor);

/** The job of a helper that has run before, and has been sent more to do. */
export const jobOfHelper = (app: App, id: string | undefined) =>
  jobById(app, app.session.jobs.helpers.find(({ agentId }) => agentId === id)?.turnId);

/** A notification names the agent that it is about. */
export const turnReportedOn = ({ session }: App, notification: string) =>
  session.jobs.helpers.findLast(({ agentId }) => notification.includes(agentId))?.turnId;

type Helped = NonNullable<RunRecord['helped']>;

/** Changes what a turn knows of its helpers, wherever its record is by now. */
async function enter(
  app: App,
  id: string | undefined,
  setting: Setting | undefined,
  change: (helped: Helped) => Partial<Helped>,
) {
  const entered = (turn: RunRecord): RunRecord => {
    if (turn.id !== id) return turn;
    const helped = { count: 0, usd: 0, wasUnsure: false, model: '', ...turn.helped, ...setting };
    return { ...turn, helped: { ...helped, ...change(helped) } };
  };
  const { last, jobs } = app.session;
  const turns = jobs.turns.map(entered);
  updateLoop(app, MAIN, ({ record }) => ({ record: entered(record) }));
  app.update({ last: last && entered(last), jobs: { ...jobs, turns } });
  const ended = turns.find((turn) => turn.id === id);
  if (ended) await keepAgain(app, ended);
}

const isOurs = ({ role }: RunRecord) => role === 'hand-off' || role === 'research';

export async function noteHelperOpen(app: App, agentId: string, helper: RunRecord) {
  const { parent: turnId, decision } = helper;
  if (!turnId || !isOurs(helper)) return;
  const { jobs } = app.session;
  app.update({ jobs: { ...jobs, helpers: [...jobs.helpers, { agentId, turnId }].slice(-MAX_HELPERS) } });
  const { model, effort } = decision.route;
  await enter(
    app,
    turnId,
    { model: targetOf(app, { model })?.model.key ?? model, effort },
    ({ count, running = 0 }) => ({ count: count + 1, running: running + 1 }),
  );
}

/** Enters a finished helper in the turn that started it, for the band, the account and the count of reworks. */
export async function noteHelperEnd(app: App, helper: RunRecord, report: string) {
  const seen = helper.spend.findLast(({ purpose }) => purpose === 'step');
  const setting = seen && { model: seen.model, effort: seen.effort };
  const spent = spentUsd(helper.spend);
  if (isOurs(helper)) {
    await enter(app, helper.parent, setting, ({ usd, running = 1, wasUnsure }) => ({
      usd: usd + spent,
      running: running - 1,
      wasUnsure: wasUnsure || isUnsure(report),
    }));
  } else if (seen && !helper.isWatched && helper.decision.route.kind !== 'stay' && !jobById(app, helper.parent)) {
    await enter(app, helper.parent, setting, ({ count, usd }) => ({ count: count + 1, usd: usd + spent }));
  }
}

export async function noteTurnEnd(app: App, turn: RunRecord) {
  const { jobs } = app.session;
  if (roleIn(turn)) app.update({ jobs: { ...jobs, turns: [...jobs.turns, turn].slice(-MAX_TURNS) } });
  if (turn.parent) await enter(app, turn.parent, undefined, ({ usd }) => ({ usd: usd + spentUsd(turn.spend) }));
}

/** The turn in which Claude takes up a report runs at home, and its cost is the job's. */
export function openReportTurn(app: App, e: TurnStepInput, blank: RunRecord, reportFor: string) {
  const job = jobById(app, reportFor);
  const decision = stay(blank.home, { kind: 'report' });
  openLoop(app, e, job ? { ...blank, decision, parent: job.id, role: roleIn(job) } : blank);
  updateLoop(app, MAIN, () => ({ reportFor }));
}
