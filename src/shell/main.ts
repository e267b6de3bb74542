import { VERSION } from '../settings/schema';
import { REPLAY_USAGE, runReplay } from './replay';
import { REPORT_USAGE, runReport } from './report';

const USAGE = `${REPORT_USAGE}\n\n${REPLAY_USAGE}\n\nrightsize --version prints the version. Neither command writes anything or calls a model.`;
const COMMANDS = new Map([
  ['report', runReport],
  ['replay', runReplay],
]);

async function main(args: string[]) {
  if (args.some((arg) => ['--version', '-v', '-V'].includes(arg))) return VERSION;
  if (args.length === 0 || args.some((arg) => ['--help', '-h'].includes(arg))) return USAGE;
  const at = args.findIndex((arg) => COMMANDS.has(arg.toLowerCase()));
  const run = COMMANDS.get(args[at]?.toLowerCase() ?? '');
  if (!run) throw new Error(USAGE);
  return run(args.toSpliced(at, 1));
}

main(process.argv.slice(2)).then(console.log, (error) => {
  console.error(error.message);
  process.exitCode = 1;
});
