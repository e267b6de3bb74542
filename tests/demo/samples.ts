import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeTranscripts } from '../bench/transcripts';
import { tipsIn } from '../report/projects';
import { ROOT } from '../rig/claude';
import { CLI } from '../rig/cli';
import { LOOKUP, RENAME, RISKY, ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { agent, bash, looks, padding, times, write } from '../rig/stand-in/script';
import { storeOf } from '../rig/stored';

// Makes the output that the manual shows, by running each command on the real Claude Code after a scripted session.

/** A sample in a page: the command on its first line, and then what that prints. */
export const SAMPLE = /(?<=```console\n)[$>] (.*)\n([^`]*)(?=```)/g;
export const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(ROOT, 'docs', name));

const inShell = ({ configDir }, command) =>
  spawnSync(process.execPath, [CLI, ...command.split(' ').slice(2)], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { CLAUDE_CONFIG_DIR: configDir },
  }).stdout;

/** Each scene gives the samples of some pages. `show(page, command)` runs a command for one, unless it is given the part to show. */
const SCENES = [
  [
    { options: { cheaperModel: 'automatic' }, stepOutputTokens: () => 3000 },
    async ({ send, show, sandbox }) => {
      await send('Add a flag', { rating: ROUTINE, steps: looks(7) });
      await send('Migrate the orders', {
        rating: RISKY,
        steps: [{ ...bash('echo a'), thinking: padding(90_000) }, ...looks(5)],
      });
      await show('routing', '/rightsize log');
      await send('Where is the port set?', { rating: LOOKUP, steps: looks(1) });
      await show('account', '/rightsize report today');
      await show('account', 'node dist/rightsize.js report days --csv');
      await show(
        'data',
        'ls ~/.claude/mods-logs/rightsize/store',
        readdirSync(storeOf(sandbox))
          .filter((name) => !/\.(?:tmp|lock)$/.test(name))
          .join('  '),
      );
      await show('questions', '/rightsize off');
    },
  ],
  [
    { options: { cheaperModel: 'automatic' }, isSubscription: true },
    async ({ send, show, api }) => {
      await send(`Review this. ${padding(200_000)}`);
      await show('cache', '/rightsize warm 2h');
      api.script('Brief: rename it', {
        rating: RENAME,
        steps: [...times(30, (at) => write(`${at}.js`, 'load();')), 'STATUS: done'],
      });
      await send('Rename it everywhere', { rating: RENAME, steps: [agent('Brief: rename it'), bash('echo checked')] });
      const { text } = await send('/rightsize status');
      await show('helpers', '/rightsize status', text.slice(text.indexOf('Last turn'), text.indexOf('Cache')));
    },
  ],
  [
    {
      options: { dailyBudget: '$20' },
      isSubscription: true,
      rateLimits: { '5h': { utilization: (usd) => 0.55 + usd / 25, resetsInS: 7200 } },
      stepOutputTokens: () => 12_500,
    },
    async ({ send, show }) => {
      for (const part of 'abcd') await send(`Add flag ${part}`, { rating: ROUTINE, steps: looks(4) });
      const { text } = await send('/rightsize status');
      await show('limits', '/rightsize status', text.slice(text.indexOf('Last turn'), text.indexOf('Settings')));
    },
  ],
  [
    { preferences: { shown: ['welcome', 'sonnet'] } },
    async ({ send, show, sandbox, terminal }) => {
      writeTranscripts(sandbox.configDir, 8e6, Date.now() - 4 * 86_400_000);
      await show('replay', 'node dist/rightsize.js replay');
      await show('tips', '/rightsize tips', await tipsIn(send));
      const { type, shows } = await terminal();
      await type('/rightsize set minEffort medium');
      await show(
        'settings',
        '/rightsize set minEffort medium',
        /minEffort is.*/.exec(await shows('minEffort is now'))[0],
      );
    },
  ],
];

/** By the page's name and the command. */
export async function makeSamples() {
  const samples = new Map();
  for (const [setup, play] of SCENES) {
    const rig = await createRig(setup);
    try {
      const { send } = await rig.headless();
      async function show(page, command, known) {
        const run = async () => (command.startsWith('/') ? (await send(command)).text : inShell(rig.sandbox, command));
        const text = (known ?? (await run())).replace(/^rightsize: /, '').replaceAll(rig.sandbox.env.HOME, '~');
        samples.set(`${page}.md ${command}`, `${text.trimEnd()}\n`);
      }
      await play({ ...rig, send, show });
    } finally {
      await rig.close();
    }
  }
  return samples;
}
