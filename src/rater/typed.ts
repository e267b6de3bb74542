// A prompt holds more than its author typed. No pattern here looks back, so a megabyte costs one pass.

/** A block that an editor or the SDK puts around a prompt. An unclosed block stays in the user's text. */
const EDITOR_BLOCK = /<(ide_\w+|system-reminder)(?: [^<>\n]*)?>[\s\S]*?(<\/\1>|$)/g;

/** Claude Code closes a long paste with the attributes that it opened it with. */
const TAGGED = /(?:^[ \t]*<([a-z][\w-]*)|<([a-z]+[_-][\w-]+))( [^<>\n]*)?>[\s\S]*?(?:<\/\1\2\3?>|$(?![\s\S]))/gim;
const FENCED = /(`{3,}|~{3,}|"{3})[\s\S]*?(?:\1|$)/g;
const QUOTED_LINE = /^[ \t]*>.*/gm;

/** Stands in the typed text for each thing that was pasted or quoted. */
export const PASTE = '\uFFFC';

/** Changes only the closed pastes, since an unclosed tag or fence may be followed by the user's own words. */
export const withClosedPastes = (ask: string, change: (paste: string) => string) =>
  ask
    .replace(TAGGED, (paste, atStart, inLine) => (paste.includes(`</${atStart ?? inLine}`) ? change(paste) : paste))
    .replace(FENCED, (paste, fence) => (paste.length > fence.length && paste.endsWith(fence) ? change(paste) : paste));

/** Claude Code puts what nobody typed in a tag of its own. */
export const isNotTyped = (text: string) =>
  /^\s*(?:<(?:command-|local-command-|task-notification|bash-|teammate-|system-reminder)|\[Request interrupted)/.test(
    text,
  );

/** Splits a prompt. The `ask` is all that the user sent, and `typed` is that with a mark for each paste. */
export function partsOf(prompt: string) {
  const blocks: string[] = [];
  const ask = prompt
    .replace(/\r\n?/g, '\n')
    .replace(EDITOR_BLOCK, (block, _, closer) => {
      if (!closer) return block;
      blocks.push(block);
      return '';
    })
    .trim();
  const typed = ask.replace(TAGGED, PASTE).replace(FENCED, PASTE).replace(QUOTED_LINE, PASTE);
  return { editor: blocks.join('\n'), ask, typed };
}

/** The command in a row that Claude Code wrote for one, as it was typed. */
export function commandIn(row: string) {
  const name = row.startsWith('<command-') ? /<command-name>(\/[^<\n]*)</.exec(row)?.[1] : undefined;
  return name && { name, args: /<command-args>([\s\S]*)<\/command-args>/.exec(row)?.[1]?.trim() ?? '' };
}
