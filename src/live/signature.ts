import type { SessionAppendInput } from 'claude-code';
import * as z from 'zod/mini';
import { chatOf, MAIN, type Memory } from '../host/memory';
import { labelOf, parseModelId } from '../pricing/model-id';
import { byName } from '../text/shapes';

// Claude Code tells Claude to sign commits with the session's model, whichever takes the request.

const SIGNER = /(?<=^Co-Authored-By: Claude )\w+ [\d.]+(?: \(1M context\))?/m;

/** The attachment that tells Claude of a changed signature. */
const REMINDER = 'remote_session_change';

export function createSignature(memory: Memory) {
  /** By chat, the name that rightsize has put in, if any. */
  const state = memory.keep('signature', 'conversation', {
    names: byName(z.string()),
    changedIn: z.optional(z.string()),
  });
  /** The event does not say whose it is. It follows that chat's last row at once, and a wrong guess lasts one step. */
  let lastChat = MAIN;

  return {
    chat: () => lastChat,

    /** True for a reminder that rightsize has caused. */
    noteRow(e: SessionAppendInput) {
      lastChat = chatOf(e);
      const isOurs = e.message.name === REMINDER && state().changedIn === lastChat;
      if (isOurs) state().changedIn = undefined;
      return isOurs;
    },

    sign(chat: string, text: string, modelKey: string | undefined) {
      const [given, label] = [SIGNER.exec(text)?.[0], labelOf(modelKey ?? '')];
      const name = given && parseModelId(label) && labelOf(given) !== label ? label : '';
      if (name !== (state().names[chat] ?? ''))
        state.set({ changedIn: chat, names: { ...state().names, [chat]: name } });
      return name ? text.replace(SIGNER, name) : text;
    },
  };
}
