import type { CommandRunResult } from 'claude-code';
import { showStatus } from '../band/status-line';
import { type App, describeFault } from '../session/app';
import { answer } from './answer';
import { compactNow, dismissAdvice, warm } from './cache';
import { HELP } from './help';
import { route } from './route';
import { status } from './status';

type Command = (app: App, argument: string) => Promise<string>;

const switchTo =
  (isOff: boolean): Command =>
  async (app) => {
    app.update({ preferences: await app.store.changePreferences(() => ({ isOff })), last: undefined });
    showStatus(app);
    return isOff ? 'Off, in every session, until /rightsize on.' : 'On.';
  };

const COMMANDS = new Map<string, Command>([
  ['', status],
  ['status', status],
  ['route', route],
  ['warm', warm],
  ['compact', compactNow],
  ['dismiss', async (app) => dismissAdvice(app).then(() => 'Dismissed.')],
  ['yes', answer(true)],
  ['no', answer(false)],
  ['on', switchTo(false)],
  ['off', switchTo(true)],
]);

async function reply(app: App | undefined, args: string) {
  const [name = '', ...rest] = args.trim().toLowerCase().split(/\s+/);
  const command = COMMANDS.get(name);
  if (!command) return HELP;
  if (!app) return 'Not running in this process: RIGHTSIZE=off is set, or it could not start.';
  return command(app, rest.join(' ')).catch(describeFault).finally(app.host.redraw);
}

/** The answer is for the user alone, so it adds nothing to the conversation or its bill. */
export async function runCommand(app: App | undefined, args: string): Promise<CommandRunResult> {
  return { text: await reply(app, args), isTextDisplayOnly: true };
}

export const press = async (app: App, command: string) => app.host.log(await reply(app, command));
