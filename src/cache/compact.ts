import type { SessionCompacted, SessionCompactInput, SessionCompactResult, SessionMessage } from 'claude-code';
import type { Conversation } from '../conversation/conversation';
import type { Ledger } from '../pricing/ledger';
import type { Uses } from '../settings/uses';
import { counter, flag } from '../text/shapes';
import type { CompactBooks, CompactBy, Compacted } from './compact-books';
import { keptIn, keptWords } from './kept-words';
import type { Tracker } from './tracker';
import { typedWords } from './typed-words';
import { createWindow } from './window';
import { COMPACT_INSTRUCTIONS, isWrapUpPrompt, type WrapUps } from './wrap-up';

/** One of ours, from when it is asked of Claude Code. `compacted` is there once its event has come here with a result. */
type Running = {
  by: CompactBy;
  before: Conversation;
  ledger: Ledger;
  words?: string;
  isMidTurn: boolean;
  hasBegun?: boolean;
  hasEnded?: boolean;
  compacted?: Compacted;
};

type Calls = 'runCommand' | 'lastMessages' | 'lastRequest' | 'addNote' | 'compactWindow' | 'setCompactWindow';
type Given = Uses<Calls, never, 'preferences' | 'billing' | 'attempt'> & {
  tracker: Tracker;
  wrapUps: WrapUps;
  compactBooks: CompactBooks;
  readLedger(): Ledger;
  hasCompactHook(): boolean;
};

/** The most rows that Claude Code gives. */
const ALL_ROWS = 4096;

export type Compactor = ReturnType<typeof createCompactor>;

/** Runs rightsize's compacts, between turns or within one, and carries the user's words over them. */
export function createCompactor(given: Given) {
  const { host, memory, preferences, billing, tracker, attempt, wrapUps, compactBooks, readLedger } = given;
  const window = createWindow(given);
  let running: Running | undefined;
  let isPreparing = false;
  let prompts = 0;

  const context = memory.keep('compactor', 'context', { joinedPrompts: counter });
  /** An organisation may keep the events of the user's own hooks from mods. */
  const process = memory.keep('compactor', 'process', { hearsHooks: flag });

  async function wordsOf(rows: readonly SessionMessage[]) {
    const { messages, joined } = typedWords(rows, await host.lastRequest(), isWrapUpPrompt);
    // One that was seen to come and cannot be found may have withdrawn any of the others.
    return joined < context().joinedPrompts ? undefined : keptWords(messages);
  }

  /** The words are read now, since an organisation may keep the compact's own event from mods. */
  async function begin(by: CompactBy, isMidTurn: boolean): Promise<Running> {
    const words = await wordsOf(await host.lastMessages(ALL_ROWS));
    return { by, words, isMidTurn, before: tracker.conversation(), ledger: readLedger() };
  }

  /** It has been asked for, and Claude Code has not taken it up. */
  const pending = () => (running?.hasBegun || running?.hasEnded ? undefined : running);

  /** The user has typed more since they were read. Where the compact's own event comes, they are read again. */
  function outdateWords() {
    const ours = pending();
    if (ours) ours.words = undefined;
  }

  /** Between turns a compact goes by the command, and the user's hook can be told that it is automatic only through its event. */
  const mayStartBetweenTurns = () => process().hearsHooks === true || !given.hasCompactHook();

  async function end(ended: Running) {
    const { by, before, words, compacted, hasEnded } = ended;
    running = undefined;
    const charge = await ended.ledger();
    if (!compacted && !hasEnded) return compactBooks.failed(by, before, charge);
    if (!compacted && words) await host.addNote(words);
    return compactBooks.ours(by, before, compacted ?? {}, charge, Boolean(words));
  }

  /** Takes back a compact in mid-turn that has not begun. */
  async function callOff() {
    if (pending()?.isMidTurn) running = undefined;
    await window.restore();
  }

  const withWords = (result: SessionCompacted, text: string | undefined): SessionCompacted =>
    text ? { ...result, messages: result.messages.toSpliced(1, 0, { role: 'user', text, toolUses: [] }) } : result;

  async function runOurs(
    ours: Running,
    e: SessionCompactInput,
    run: (e: SessionCompactInput) => Promise<SessionCompactResult>,
  ) {
    ours.hasBegun = true;
    // A step may have been booked since it was asked for.
    if (ours.isMidTurn) Object.assign(ours, { before: tracker.conversation(), ledger: readLedger() });
    ours.words = await attempt(() => wordsOf(e.messages));
    const result = await run(ours.isMidTurn ? { ...e, instructions: COMPACT_INSTRUCTIONS } : e);
    if (result.skip !== undefined) return result;
    ours.compacted = result;
    return withWords(result, ours.words);
  }

  return {
    callOff,
    mayStartBetweenTurns,
    noteHookEvent: () => process.set({ hearsHooks: true }),
    noteTypedInTurn() {
      context().joinedPrompts += 1;
      outdateWords();
    },
    isCompacting: () => isPreparing || running !== undefined,
    notePrompt() {
      prompts += 1;
      outdateWords();
    },
    hasHadSeveralPrompts: () => prompts > 1,

    /** Compacts through Claude Code's own command, which works on every surface. It must not be called from inside a hook. */
    async compact(by: CompactBy, { withHandoff = false, isWanted = (): boolean => true } = {}) {
      if (isPreparing || running || (by !== 'press' && !mayStartBetweenTurns())) return;
      isPreparing = true;
      try {
        const theirs = await (withHandoff ? wrapUps.saveHandoff : wrapUps.followWhatsnext)(isWanted);
        const ours = await begin(by, false);
        if (!isWanted()) return;
        running = ours;
        await host.runCommand('compact', theirs ?? COMPACT_INSTRUCTIONS).catch(() => undefined);
        await end(ours);
      } finally {
        isPreparing = false;
      }
    },

    /** Has Claude Code compact before the running turn's next request, unless that is called off first. */
    async compactAtNextStep(isWanted: () => boolean) {
      if (isPreparing || running) return;
      const ours = await begin('when-it-pays', true);
      if (!isWanted()) return;
      running = ours;
      if (!process().hearsHooks) await window.narrow();
    },

    /** The user's hooks inherit the window, so it is narrowed only once the last of them before the compact has run. */
    async afterToolHooks() {
      if (pending()?.isMidTurn) await window.narrow();
    },

    /** Before the user's `PreCompact` hooks. True where they are to take a compact by the command as automatic. */
    async beforeCompactHooks() {
      await window.restore();
      if (running) running.hasBegun = true;
      return running !== undefined && running.by !== 'press';
    },

    /** Before each request of the main chat, and when its turn ends. A compact in mid-turn has run by then, or will not. */
    async endMidTurn(wasDue: boolean) {
      const ours = running?.isMidTurn ? running : undefined;
      await window.restore();
      if (ours && (wasDue || ours.hasEnded)) await end(ours);
      else if (ours) running = undefined;
    },

    /** The main chat's conversation has been replaced. */
    async noteEnded() {
      if (running) running.hasEnded = true;
      await window.restore();
    },

    /** Every compact passes through here, whoever asked for it, unless an organisation keeps this event from mods. */
    async watch(
      e: SessionCompactInput,
      run: (e: SessionCompactInput) => Promise<SessionCompactResult>,
    ): Promise<SessionCompactResult> {
      const isMain = !e.agentId && e.trigger !== 'precompute';
      const isByWindow = window.isNarrowed() && e.trigger !== 'manual';
      if (!isMain && isByWindow) {
        await attempt(callOff);
        return { skip: 'The window was narrowed for the main chat alone.' };
      }
      if (isMain && window.isNarrowed()) await attempt(window.restore);
      if (isMain && running && !running.compacted) return runOurs(running, e, run);

      const [before, names] = [tracker.conversation(), tracker.home()];
      // Words that a compact of ours has kept stay kept.
      const words = !e.agentId && e.messages.some(keptIn) ? await attempt(() => wordsOf(e.messages)) : undefined;
      const result = await run(e);
      if (result.skip !== undefined || preferences.isOff()) return result;
      await attempt(() => compactBooks.theirs(e, before, names && billing.target(names), result));
      return withWords(result, words);
    },
  };
}
