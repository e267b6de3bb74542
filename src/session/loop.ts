import type { TurnStepInput } from 'claude-code';
import { NO_EFFECTS } from '../cache/effects';
import { freshEvidence } from '../effort/evidence';
import { isEffort } from '../pricing/effort';
import { addSpend, type Spend } from '../pricing/spend';
import { type Setting, stay } from '../router/decision';
import { changesIn } from '../settings/schema';
import type { MoveCause, RunRecord } from '../store/records';
import type { App } from './app';
import { type Loop, MAIN } from './state';

export const loopIdOf = ({ agentId }: { agentId?: string }) => agentId ?? MAIN;

/** An effort given as a number is on no ladder of ours, and is left as it is. */
export const homeOf = ({ model, effort }: TurnStepInput): Setting => ({
  model,
  effort: isEffort(effort) ? effort : undefined,
});

export const isSameSetting = (a: Setting, b: Setting) => a.model === b.model && a.effort === b.effort;

/** The record of a turn about which nothing has been decided or seen. */
export async function blankRecord(app: App, e: TurnStepInput): Promise<RunRecord> {
  const [session, atMs] = await Promise.all([app.host.sessionId(), app.host.now()]);
  const home = homeOf(e);
  return {
    type: e.agentId ? 'helper' : 'turn',
    id: e.turnId,
    session,
    atMs,
    isWatched: app.settings.mode === 'watch only',
    home,
    contextTokens: 0,
    decision: stay(home, { kind: 'not-a-prompt' }),
    waitMs: 0,
    moves: [],
    work: { progress: 0, edits: 0 },
    spend: [],
    cacheUsd: NO_EFFECTS,
    atHomeUsd: 0,
    notesUsd: 0,
    settings: changesIn(app.settings),
  };
}

export function openLoop(app: App, e: TurnStepInput, record: RunRecord) {
  const { home, decision, isWatched } = record;
  const isLeftAlone = decision.reason.kind === 'override' && !['new-home', 'retry'].includes(decision.reason.by);
  const isControlled = !isWatched && !isLeftAlone && app.settings.routing === 'on';
  const loop: Loop = {
    record,
    home,
    route: isWatched || decision.route.kind === 'hand-off' ? { kind: 'stay', ...home } : decision.route,
    hasInput: true,
    steps: 0,
    tokens: record.contextTokens,
    startPosition: e.messageCount,
    control: isControlled ? { evidence: freshEvidence(0), raises: 0, hasOverrun: false } : undefined,
  };
  app.update({ loops: { ...app.session.loops, [loopIdOf(e)]: loop } });
}

export function sendHome(loop: Loop, cause: MoveCause): Partial<Loop> {
  return isSameSetting(loop.route, loop.home) ? {} : { route: { kind: 'stay', ...loop.home }, cause };
}

export const withSpend = (record: RunRecord, ...spends: Spend[]): RunRecord => ({
  ...record,
  spend: spends.reduce(addSpend, record.spend),
});
