import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../rig/cli';
import { ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { storedTurns, storeOf } from '../rig/stored';
import { figure } from './figures';
import { writeTurns } from './stores';
import { writeTranscripts } from './transcripts';

// How long each view takes to open: first on days that are not yet summed, in a new process each time, and then on summed ones.

const STORES = { empty: 0, usual: 3000, 'ten times that': 30_000 };
const IN_SHELL = ['', 'today', 'days', 'models', 'projects', '--json', 'days --csv'];
const IN_SESSION = [
  'report',
  ...['today', 'session', 'days', 'models', 'projects', 'details'].map((view) => `report ${view}`),
  'tips',
  'log',
  'status',
];

async function timed(views, open, before = () => undefined) {
  const times = [];
  for (const view of views) {
    const prepared = await before();
    const start = performance.now();
    await open(view, prepared);
    times.push({ view, ms: performance.now() - start });
    await prepared?.close();
  }
  const [worst, ...others] = times.sort((a, b) => b.ms - a.ms);
  return `${worst.ms.toFixed(0)} ms (${worst.view || 'report'})${others.length > 0 ? `, down to ${others.at(-1).ms.toFixed(0)}` : ''}`;
}

async function benchStore(rig, name) {
  const unsum = () => rmSync(join(storeOf(rig.sandbox), 'totals'), { recursive: true, force: true });
  const env = { CLAUDE_CONFIG_DIR: rig.sandbox.configDir };
  const inShell = (view) => spawnSync(process.execPath, [CLI, 'report', ...view.split(' ').filter(Boolean)], { env });
  async function started() {
    unsum();
    const session = await rig.headless();
    await session.send('/rightsize route');
    return session;
  }
  const ask = (view, session) => session.send(`/rightsize ${view}`);
  figure(`${name}, not summed, headless`, await timed(IN_SESSION, ask, started), 'at most 1000');
  const inTerminal = async (view, { type, shows }) =>
    type(`/rightsize ${view}`).then(() => shows(/Net, it|You spent|Too little|Still reading/));
  figure(
    `${name}, not summed, in a terminal`,
    await timed(['report', 'report days'], inTerminal, async () => unsum() ?? rig.terminal()),
    'at most 1000',
  );
  unsum();
  figure(`${name}, not summed, from a shell`, await timed(IN_SHELL, inShell));
  figure(`${name}, summing all of it for JSON`, await timed(['report json'], ask, started));

  const session = await rig.headless();
  await session.send('/rightsize route');
  figure(`${name}, summed, headless`, await timed(IN_SESSION, (view) => ask(view, session)), 'at most 1000');
  await session.close();
  figure(`${name}, summed, from a shell`, await timed(IN_SHELL, inShell), 'at most 1000');
}

export async function benchReports() {
  for (const [name, turns] of Object.entries(STORES)) {
    const rig = await createRig();
    try {
      if (turns > 0) {
        const { send, close } = await rig.headless();
        await send('Add a flag', { rating: ROUTINE });
        await storedTurns(rig.sandbox, 1);
        await close();
        writeTurns(rig, { turns, days: 30 });
        writeTranscripts(rig.sandbox.configDir, 30e6);
      }
      await benchStore(rig, name);
    } finally {
      await rig.close();
    }
  }
}
