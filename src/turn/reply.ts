import { NO_REPLY, replyWith } from '../rater/request';
import { unratedAfter } from '../rater/task';
import { type App, attempt } from '../session/app';

// What Claude has said since the user's last prompt, which is what a "yes" says yes to.

const LAST_MESSAGES = 20;

/** A turn of rightsize's own is no reply to the user. */
export function noteReply(app: App, text: string) {
  if (text && !app.session.errand) app.update({ reply: replyWith(app.session.reply, text) });
}

/** After a resume, a branch or a rewind, the conversation is on work that was not rated here. Its last reply can be read. */
export function recallConversation(app: App) {
  app.update({ task: unratedAfter(app.session.task), reply: NO_REPLY });
  app.live.recalling = attempt(app, async () => {
    const rows = await app.host.lastMessages(LAST_MESSAGES);
    const spoken = rows.filter(({ text }) => text.trim());
    const end = spoken.findLastIndex(({ role }) => role === 'assistant') + 1;
    const start = spoken.slice(0, end).findLastIndex(({ role }) => role === 'user') + 1;
    const reply = spoken
      .slice(start, end)
      .map(({ text }) => text)
      .reduce(replyWith, NO_REPLY);
    app.update(rows.length > 0 ? { reply } : { task: undefined });
  });
}
