import type { CommandRunInput, CommandRunResult } from 'claude-code';
import { describeFault } from '../host/faults';
import type { Mod } from '../live/mod';
import { welcomeOf } from '../live/show';
import { VERSION } from '../settings/schema';
import { layOut, type Page, page, table, widthIn } from '../text/page';
import { answer } from './answer';
import { chooseLife, compactNow, warm } from './cache';
import { prices } from './prices';
import { log, report, tips } from './report';
import { askToReset, set, showSettings } from './settings';
import { status } from './status';
import { pause, route, switchTo, toggleContext, toggleUsage } from './switches';
import { bringHome, dismiss, retry, takeTurnBack, thumb, toggleMenu } from './turn';

/** `words` is the rest of the line in lower case, and `typed` the same as it was typed. An empty answer shows nothing. */
type Run = (mod: Mod, words: string, typed: string) => Promise<string | Page>;

/** The commands that people type. */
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
    does: 'what you spent and saved; VIEW is today, session, days, models, projects, details or history',
    run: { report },
  },
  { usage: 'tips', does: 'the changes that would save you most', run: { tips } },
  { usage: 'log [all]', does: 'the last decisions, and why', run: { log } },
  { usage: 'route [auto|heavy|light|off]', does: 'hold one model, or end model changes', run: { route } },
  { usage: 'home', does: 'keep this conversation on your model', run: { home: bringHome } },
  { usage: 'retry', does: 'get the last prompt back, to run unchanged', run: { retry } },
  { usage: 'warm [2h|8h|usual|stop]', does: 'keep the cache warm through a break', run: { warm } },
  { usage: 'cache 1h|5m|default', does: "choose the cache's life", run: { cache: chooseLife } },
  { usage: 'compact', does: 'compact now, keeping what matters', run: { compact: compactNow } },
  { usage: 'usage, context', does: 'show or hide a meter', run: { usage: toggleUsage, context: toggleContext } },
  { usage: 'yes, no', does: "answer the band's question", run: { yes: answer('yes'), no: answer('no') } },
  { usage: 'prices', does: "read Anthropic's pricing page", run: { prices } },
  {
    usage: 'welcome',
    does: 'what is on, and how to turn it off',
    run: { welcome: async (mod) => mod.screen.look().then(() => welcomeOf(mod)) },
  },
  {
    usage: 'pause, resume',
    does: 'stop or start it in this session',
    run: { pause: pause(true), resume: pause(false) },
  },
  { usage: 'on, off', does: 'start or stop everything', run: { on: switchTo(false), off: switchTo(true) } },
  { usage: 'reset', does: 'restore the defaults, keep the history', run: { reset: askToReset } },
];

/** These are the band's buttons. They can be typed too, but help leaves them out. */
const BUTTONS: Record<string, Run> = {
  takeback: takeTurnBack,
  good: thumb('good'),
  bad: thumb('bad'),
  menu: toggleMenu,
  dismiss,
};

const RUNS = new Map([...COMMANDS.map(({ run }) => run), BUTTONS].flatMap((runs) => Object.entries(runs)));

const help = () => page('After /rightsize, type:', table(COMMANDS.map(({ usage, does }) => [usage, does])));

async function reply(mod: Mod | undefined, args: string): Promise<{ answer: string | Page; isRefused?: boolean }> {
  const [, name = '', typed = ''] = /^(\S*)\s*(.*)$/s.exec(args.trim()) ?? [];
  const run = RUNS.get(name.toLowerCase());
  if (!run) return { answer: help(), isRefused: !/^-*h(?:elp)?$/i.test(name) };
  if (!mod)
    return {
      answer: `Version ${VERSION} is not running in this process: RIGHTSIZE=off is set, or it could not start.`,
      isRefused: true,
    };
  return run(mod, typed.toLowerCase().replace(/\s+/g, ' '), typed)
    .then(
      (answer) => ({ answer }),
      (error) => ({ answer: describeFault(error), isRefused: true }),
    )
    .finally(mod.host.redraw);
}

/** The answer is for the user alone, so it adds nothing to the conversation or its bill. A headless run exits with 1 on a refusal. */
export async function runCommand(
  mod: Mod | undefined,
  { args, presentation }: CommandRunInput,
): Promise<CommandRunResult> {
  const { answer, isRefused } = await reply(mod, args);
  const text = typeof answer === 'string' ? answer : layOut(answer, widthIn(presentation.columns));
  return text ? { text, isTextDisplayOnly: true, exitCode: isRefused ? 1 : undefined } : {};
}

export const press = async (mod: Mod, command: string) => mod.panes.showText((await reply(mod, command)).answer);
