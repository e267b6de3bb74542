import type { SessionAppendInput } from 'claude-code';
import * as z from 'zod/mini';
import { MAIN, type Memory } from '../host/memory';
import { labelOf, parseModelId } from '../pricing/model-id';
import { byName, flag } from '../text/shapes';

// Claude Code tells Claude to sign commits with the session's model, whichever takes the request.

const SIGNER = /(?<=^Co-Authored-By: Claude )\w+ [\d.]+(?: \(1M context\))?/m;

/** The attachment that tells Claude of a changed signature. */
const REMINDER = 'remote_session_change';

export function createSignature(memory: Memory) {
  const state = memory.keep('signature', 'conversation', {
    /** `usual` is Claude Code's own signature, and `given` has rightsize's replacement for each chat. */
    usual: z._default(z.string(), ''),
    given: byName(z.string()),
    hasChanged: flag,
  });
  /** Claude Code asks for a signature without naming the chat: right after its last row, or as a subagent starts. */
  let lastChat = MAIN;

  function signedBy(text: string, modelKey: string) {
    const [name, label] = [SIGNER.exec(text)?.[0], labelOf(modelKey)];
    return name && parseModelId(label) && labelOf(name) !== label ? text.replace(SIGNER, label) : text;
  }

  return {
    isForMainChat: () => lastChat === MAIN,

    noteHelperStart(chat: string) {
      lastChat = chat;
    },
    /** Returns true if the row is a reminder that rightsize's change of signature has caused. */
    noteMainRow({ message }: SessionAppendInput) {
      lastChat = MAIN;
      const isOurs = message.name === REMINDER && state().hasChanged === true;
      if (isOurs) state().hasChanged = false;
      return isOurs;
    },

    forMainChat(usual: string, modelKey = '') {
      const { given } = state();
      const text = signedBy(usual, modelKey);
      const own = text === usual ? '' : text;
      state.set({ usual, hasChanged: state().hasChanged || own !== (given[MAIN] ?? '') });
      given[MAIN] = own;
      return text;
    },

    /** Claude Code gives a subagent its signature before its route is chosen, so a change takes a note. */
    noteForHelper(chat: string, homeKey: string, modelKey: string) {
      const { usual, given } = state();
      const text = signedBy(usual, modelKey);
      if (text === (given[chat] ?? signedBy(usual, homeKey))) return undefined;
      given[chat] = text;
      return `rightsize: this work now runs on ${labelOf(modelKey)}. Where you would sign a commit, sign it with: ${text}`;
    },
  };
}
