import type { CommandRunResult } from 'claude-code';
import { WELCOME } from '../band/band';
import { describeFault } from '../host/faults';
import type { Mod } from '../live/mod';
import { table } from '../text/format';
import { answer } from './answer';
import { compactNow, warm } from './cache';
import { prices } from './prices';
import { report, tips } from './report';
import { route } from './route';
import { askToReset, set, showSettings } from './settings';
import { status } from './status';
import { pause, switchTo, toggleContext, toggleUsage } from './switches';
import { dismiss, retry, thumb, toggleMenu } from './turn';

/** `words` is the rest of the line in lower case, and `typed` the same as it was typed. An empty answer shows nothing. */
type Run = (mod: Mod, words: string, typed: string) => Promise<string>;

export const COMMANDS: readonly { usage: string; does: string; run: Record<string, Run> }[] = [
  {
    usage: 'settings',
    does: 'the settings; also with no word at all',
    run: { '': showSettings, settings: showSettings },
  },
  { usage: 'set NAME VALUE', does: 'change one setting', run: { set } },
  { usage: 'status', does: 'what it is doing, and why', run: { status } },
  { usage: 'report [details|history|json]', does: 'what it saved or lost', run: { report } },
  { usage: 'route [auto|heavy|light|off]', does: 'pin a model, or end model changes', run: { route } },
  { usage: 'retry', does: 'get the last prompt back, to run unchanged', run: { retry } },
  { usage: 'good, bad', does: 'judge the last route', run: { good: thumb('good'), bad: thumb('bad') } },
  { usage: 'warm [2h|8h|stop]', does: 'keep the cache warm through a break', run: { warm } },
  { usage: 'compact', does: 'compact now, keeping what matters', run: { compact: compactNow } },
  { usage: 'usage, context', does: 'show or hide a meter', run: { usage: toggleUsage, context: toggleContext } },
  { usage: 'yes, no', does: "answer the band's question", run: { yes: answer(true), no: answer(false) } },
  { usage: 'menu, dismiss', does: "open the band's menu; hide its rows", run: { menu: toggleMenu, dismiss } },
  { usage: 'prices', does: "read Anthropic's pricing page", run: { prices } },
  { usage: 'welcome, tips', does: 'what it does; ways to spend less', run: { welcome: async () => WELCOME, tips } },
  {
    usage: 'pause, resume',
    does: 'stop or start it in this session',
    run: { pause: pause(true), resume: pause(false) },
  },
  { usage: 'on, off', does: 'start or stop everything', run: { on: switchTo(false), off: switchTo(true) } },
  { usage: 'reset', does: 'restore the defaults, keep the history', run: { reset: askToReset } },
];

const RUNS = new Map(COMMANDS.flatMap(({ run }) => Object.entries(run)));

const help = () => `After /rightsize, type:\n${table(COMMANDS.map(({ usage, does }) => [usage, does]))}`;

async function reply(mod: Mod | undefined, args: string) {
  const [, name = '', typed = ''] = /^(\S*)\s*(.*)$/s.exec(args.trim()) ?? [];
  const run = RUNS.get(name.toLowerCase());
  if (!run) return help();
  if (!mod) return 'Not running in this process: RIGHTSIZE=off is set, or it could not start.';
  return run(mod, typed.toLowerCase(), typed).catch(describeFault).finally(mod.host.redraw);
}

/** The answer is for the user alone, so it adds nothing to the conversation or its bill. */
export async function runCommand(mod: Mod | undefined, args: string): Promise<CommandRunResult> {
  const text = await reply(mod, args);
  return text ? { text, isTextDisplayOnly: true } : {};
}

export const press = async (mod: Mod, command: string) => mod.panes.showText(await reply(mod, command));
