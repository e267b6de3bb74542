import type { CommandRunInput, CommandRunResult } from 'claude-code';
import { describeFault } from '../host/faults';
import type { Mod } from '../live/mod';
import { welcomeOf } from '../live/show';
import { VERSION } from '../settings/schema';
import { layOut, type Page, page, table, widthIn } from '../text/page';
import { answer } from './answer';
import { compactNow, warm } from './cache';
import { prices } from './prices';
import { log, report, tips } from './report';
import { askToReset, set, showSettings } from './settings';
import { status } from './status';
import { pause, route, switchTo, toggleContext, toggleUsage } from './switches';
import { bringHome, dismiss, retry, takeTurnBack, thumb, toggleMenu } from './turn';

/** `words` is the rest of the line in lower case, and `typed` the same as it was typed. An empty answer shows nothing. */
type Run = (mod: Mod, words: string, typed: string) => Promise<string | Page>;

export const COMMANDS: readonly { usage: string; does: string; run: Record<string, Run> }[] = [
  {
    usage: 'settings',
    does: 'the settings; also with no word at all',
    run: { '': showSettings, settings: showSettings },
  },
  { usage: 'set NAME VALUE', does: 'change one setting', run: { set } },
  { usage: 'status', does: 'what it is doing, and why', run: { status } },
  {
    usage: 'report [VIEW] [json]',
    does: 'what you spent and saved; VIEW is today, session, projects, details or history',
    run: { report },
  },
  { usage: 'log [all]', does: 'the last decisions, and why', run: { log } },
  { usage: 'route [auto|heavy|light|off]', does: 'hold one model, or end model changes', run: { route } },
  { usage: 'takeback', does: 'send running work back to your model', run: { takeback: takeTurnBack } },
  { usage: 'home', does: 'keep this conversation on your model', run: { home: bringHome } },
  { usage: 'retry', does: 'get the last prompt back, to run unchanged', run: { retry } },
  { usage: 'good, bad', does: 'judge the last cheaper turn', run: { good: thumb('good'), bad: thumb('bad') } },
  { usage: 'warm [2h|8h|usual|stop]', does: 'keep the cache warm through a break', run: { warm } },
  { usage: 'compact', does: 'compact now, keeping what matters', run: { compact: compactNow } },
  { usage: 'usage, context', does: 'show or hide a meter', run: { usage: toggleUsage, context: toggleContext } },
  { usage: 'yes, no', does: "answer the band's question", run: { yes: answer('yes'), no: answer('no') } },
  { usage: 'menu, dismiss', does: "open the band's menu; hide its rows", run: { menu: toggleMenu, dismiss } },
  { usage: 'prices', does: "read Anthropic's pricing page", run: { prices } },
  {
    usage: 'welcome, tips',
    does: 'what is on; ways to spend less',
    run: { welcome: async (mod) => mod.screen.look().then(() => welcomeOf(mod)), tips },
  },
  {
    usage: 'pause, resume',
    does: 'stop or start it in this session',
    run: { pause: pause(true), resume: pause(false) },
  },
  { usage: 'on, off', does: 'start or stop everything', run: { on: switchTo(false), off: switchTo(true) } },
  { usage: 'reset', does: 'restore the defaults, keep the history', run: { reset: askToReset } },
];

const RUNS = new Map(COMMANDS.flatMap(({ run }) => Object.entries(run)));

const help = () => page('After /rightsize, type:', table(COMMANDS.map(({ usage, does }) => [usage, does])));

async function reply(mod: Mod | undefined, args: string) {
  const [, name = '', typed = ''] = /^(\S*)\s*(.*)$/s.exec(args.trim()) ?? [];
  const run = RUNS.get(name.toLowerCase());
  if (!run) return help();
  if (!mod) return `Version ${VERSION} is not running in this process: RIGHTSIZE=off is set, or it could not start.`;
  return run(mod, typed.toLowerCase().replace(/\s+/g, ' '), typed).catch(describeFault).finally(mod.host.redraw);
}

/** The answer is for the user alone, so it adds nothing to the conversation or its bill. */
export async function runCommand(
  mod: Mod | undefined,
  { args, presentation }: CommandRunInput,
): Promise<CommandRunResult> {
  const answer = await reply(mod, args);
  const text = typeof answer === 'string' ? answer : layOut(answer, widthIn(presentation.columns));
  return text ? { text, isTextDisplayOnly: true } : {};
}

export const press = async (mod: Mod, command: string) => mod.panes.showText(await reply(mod, command));
