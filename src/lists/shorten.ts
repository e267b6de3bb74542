import { DAY_MS } from '../text/format';

// Claude Code lists every skill and agent in a conversation's first request, and so in all that follow.

/** The attachments that hold those lists. */
export const LISTS = /^(?:skill_listing|agent_listing_delta)$/;
/** What has been used within this time keeps its whole description. */
export const USED_WITHIN_MS = 30 * DAY_MS;
/** About one sentence, which is most often the one that says what a skill does. */
const DESCRIPTION_CHARS = 100;

/** An agent's description may hold a list of its own, so its entry ends only with its tools. */
const AGENT_ENTRY = /^- .+?: [\s\S]*? \(Tools: .*\)$/gm;
const SKILL_ENTRY = /^- .+(?:\n(?!- |<\/).+)*/gm;
const TOOLS = / \(Tools: (?!.* \(Tools: ).*\)$/;

/** The entry's name, and the entry with its description cut at a word. */
function shortEntry(entry: string, hasTools: boolean) {
  const [head, name = ''] = /^- (.+?): /.exec(entry) ?? [entry];
  const tools = (hasTools && TOOLS.exec(entry)?.[0]) || '';
  const description = entry.slice(head.length, entry.length - tools.length);
  const kept = description
    .slice(0, DESCRIPTION_CHARS)
    .replace(/\s+\S{0,20}$/, '')
    .replace(/\s+/g, ' ');
  return { name, short: description.length > DESCRIPTION_CHARS ? `${head}${kept.toWellFormed()}…${tools}` : entry };
}

function changeEntries(
  list: string,
  isOfAgents: boolean,
  change: (name: string, short: string, whole: string) => string,
) {
  const hasTools = isOfAgents && list.includes(' (Tools: ');
  return list.replace(hasTools ? AGENT_ENTRY : SKILL_ENTRY, (whole) => {
    const { name, short } = shortEntry(whole, hasTools);
    return change(name, short, whole);
  });
}

/** How a name is compared. A command is typed with a slash. */
export const useName = (name: string) => name.trim().replace(/^\//, '').toLowerCase();

/** A plugin's skill may be called without the plugin's name. */
export const isAmong = (isUsed: (name: string) => boolean, name: string) =>
  isUsed(useName(name)) || isUsed(useName(name.slice(name.lastIndexOf(':') + 1)));

export const shortList = (list: string, isOfAgents: boolean, isUsed: (name: string) => boolean) =>
  changeEntries(list, isOfAgents, (name, short, whole) => (isAmong(isUsed, name) ? whole : short));

/** By name, how many characters each entry would lose. */
export function cutsIn(list: string, isOfAgents: boolean) {
  const cuts: [name: string, chars: number][] = [];
  changeEntries(list, isOfAgents, (name, short, whole) => {
    if (short !== whole) cuts.push([name, whole.length - short.length]);
    return '';
  });
  return cuts;
}
export type Cuts = ReturnType<typeof cutsIn>;
