import type { SessionCompacted, SessionCompactInput, SessionCompactResult, SessionMessage } from 'claude-code';
import * as z from 'zod/mini';
import { createQueue, twice } from '../host/async';
import type { Uses } from '../settings/uses';
import { counter, flag } from '../text/shapes';
import type { CompactBy } from './events';
import { keptIn, keptWords, typedWords } from './kept-words';
import { COMPACT_INSTRUCTIONS, isWrapUpPrompt, type WrapUps } from './wrap-up';

/** What Claude Code says of a compact that it has made. */
type Compacted = Pick<SessionCompacted, 'usage' | 'tokensAfter'>;

/** Each is called before a compact, and returns a function to call after it. A failed compact has no result. */
export type CompactBooks = {
  ours(by: CompactBy): (result: Compacted | undefined, hasWords: boolean) => Promise<unknown>;
  theirs(e: SessionCompactInput): (result: Compacted) => Promise<unknown>;
};

/** A compact of ours, from when it is asked of Claude Code. It has a `result` only if its event has reached this mod. */
type Running = {
  by: CompactBy;
  book: ReturnType<CompactBooks['ours']>;
  words?: string;
  isMidTurn: boolean;
  stage: 'asked' | 'begun' | 'ended';
  result?: Compacted;
};
type RunCompact = (e: SessionCompactInput) => Promise<SessionCompactResult>;

type Calls = 'runCommand' | 'lastMessages' | 'lastRequest' | 'addNote' | 'compactWindow' | 'setCompactWindow';
type Given = Uses<Calls, never, 'preferences' | 'attempt'> & {
  wrapUps: WrapUps;
  compactBooks: CompactBooks;
  hasCompactHook(): boolean;
};

/** The smallest window that Claude Code accepts. With it, a conversation of over 67K tokens is compacted. */
const NARROW_TOKENS = '100000';

/**
 * Has Claude Code compact before its next request, by narrowing the window that it compacts at. That holds for every chat
 * of the process, so the user's own value is put back on every way out.
 */
function createWindow({ host, memory }: Uses<'compactWindow' | 'setCompactWindow'>) {
  const state = memory.keep('window', 'process', { narrowed: z.optional(z.object({ was: z.optional(z.string()) })) });
  const inOrder = createQueue();

  return {
    isNarrowed: () => state().narrowed !== undefined,
    narrow: () =>
      inOrder(async () => {
        state().narrowed ??= { was: await host.compactWindow() };
        await host.setCompactWindow(NARROW_TOKENS);
      }),
    restore: () =>
      inOrder(async () => {
        const { narrowed } = state();
        if (narrowed) await twice(() => host.setCompactWindow(narrowed.was));
        state().narrowed = undefined;
      }),
  };
}

/** The most transcript rows that Claude Code hands to a mod. */
const ALL_ROWS = 4096;

export type Compactor = ReturnType<typeof createCompactor>;

/** Runs rightsize's compacts, between turns or within one, and carries the user's words over them. */
export function createCompactor(given: Given) {
  const { host, memory, preferences, attempt, wrapUps, compactBooks } = given;
  const window = createWindow(given);
  let running: Running | undefined;
  let isPreparing = false;
  let prompts = 0;

  const context = memory.keep('compactor', 'context', { joinedPrompts: counter });
  /** An organisation may keep the events of the user's own hooks from mods. */
  const process = memory.keep('compactor', 'process', { hearsHooks: flag });

  async function wordsOf(rows: readonly SessionMessage[]) {
    const { messages, joined } = typedWords(rows, await host.lastRequest(), isWrapUpPrompt);
    // A prompt that joined a turn and cannot be found may have withdrawn any of the others, so then none is kept.
    return joined < context().joinedPrompts ? undefined : keptWords(messages);
  }

  /** The words are read now, since an organisation may keep the compact's own event from mods. */
  async function begin(by: CompactBy, isMidTurn: boolean): Promise<Running> {
    const words = await wordsOf(await host.lastMessages(ALL_ROWS));
    return { by, words, isMidTurn, stage: 'asked', book: compactBooks.ours(by) };
  }

  const pending = () => (running?.stage === 'asked' ? running : undefined);

  /** Drops the words that were read, since the user has typed more. The compact's event, if it comes, reads them again. */
  function outdateWords() {
    const ours = pending();
    if (ours) ours.words = undefined;
  }

  /** Between turns a compact runs as `/compact`. Only by its event can the user's hook be told that it is automatic. */
  const mayStartBetweenTurns = () => process().hearsHooks === true || !given.hasCompactHook();

  async function end({ book, words, result, stage }: Running) {
    running = undefined;
    const isDone = result !== undefined || stage === 'ended';
    if (isDone && !result && words) await host.addNote(words);
    await book(isDone ? (result ?? {}) : undefined, Boolean(words));
  }

  /** Takes back a compact in mid-turn that has not begun. */
  async function callOff() {
    if (pending()?.isMidTurn) running = undefined;
    await window.restore();
  }

  const withWords = (result: SessionCompacted, text: string | undefined): SessionCompacted =>
    text ? { ...result, messages: result.messages.toSpliced(1, 0, { role: 'user', text, toolUses: [] }) } : result;

  async function runOurs(ours: Running, e: SessionCompactInput, run: RunCompact) {
    if (pending()) ours.stage = 'begun';
    // A step may have been booked since it was asked for.
    if (ours.isMidTurn) ours.book = compactBooks.ours(ours.by);
    ours.words = await attempt(() => wordsOf(e.messages));
    const result = await run(ours.isMidTurn ? { ...e, instructions: COMPACT_INSTRUCTIONS } : e);
    if (result.skip !== undefined) return result;
    ours.result = result;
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

    /** Runs before the user's `PreCompact` hooks. True if they should see this `/compact` as an automatic one. */
    async beforeCompactHooks() {
      await window.restore();
      if (running && pending()) running.stage = 'begun';
      return running !== undefined && running.by !== 'press';
    },

    /** Runs before each request of the main chat and at its turn's end, when a mid-turn compact has run or never will. */
    async endMidTurn(wasDue: boolean) {
      const ours = running?.isMidTurn ? running : undefined;
      await window.restore();
      if (ours && (wasDue || ours.stage === 'ended')) await end(ours);
      else if (ours) running = undefined;
    },

    /** The main chat's conversation has been replaced. */
    async noteEnded() {
      if (running) running.stage = 'ended';
      await window.restore();
    },

    /** Every compact passes through here, whoever asked for it, unless an organisation keeps this event from mods. */
    async pass(e: SessionCompactInput, run: RunCompact): Promise<SessionCompactResult> {
      const isMain = !e.agentId && e.trigger !== 'precompute';
      const isByWindow = window.isNarrowed() && e.trigger !== 'manual';
      if (!isMain && isByWindow) {
        await attempt(callOff);
        return { skip: 'The window was narrowed for the main chat alone.' };
      }
      if (isMain && window.isNarrowed()) await attempt(window.restore);
      if (isMain && running && !running.result) return runOurs(running, e, run);

      const book = compactBooks.theirs(e);
      // Words that a compact of ours has kept stay kept.
      const words = !e.agentId && e.messages.some(keptIn) ? await attempt(() => wordsOf(e.messages)) : undefined;
      const result = await run(e);
      if (result.skip !== undefined || preferences.isOff()) return result;
      await attempt(() => book(result));
      return withWords(result, words);
    },
  };
}
