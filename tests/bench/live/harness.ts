import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { claudeBinary, ROOT } from '../../rig/claude';
import { writeFile } from '../../rig/sandbox';
import { filesOf, TASKS } from './tasks';

const ALLOWED = 'Read,Edit,Write,Agent,Bash(node:*),Bash(npm test:*),Bash(grep:*),Bash(ls:*),Bash(cat:*),Bash(sed:*)';
const withOptions = (options) => [
  ...['--plugin-dir', ROOT, '--settings'],
  JSON.stringify({ pluginConfigs: { rightsize: { options: { strongerModel: 'automatic', ...options } } } }),
];
export const ARMS = {
  Without: [],
  'Cheaper model': withOptions({ cheaperModel: 'automatic' }),
  'Sonnet first': withOptions({ lightFirst: 'on' }),
};
const RUN_MS = 15 * 60_000;

function passes({ check }, folder, answer) {
  const input = `import assert from 'node:assert';\nconst answer = ${JSON.stringify(answer)};\n${check}`;
  return (
    spawnSync(process.execPath, ['--input-type=module'], { cwd: folder, input, env: {}, timeout: 20_000 }).status === 0
  );
}

/** Sends each prompt once the one before is answered, and gives the last result, which has the cost of all. */
async function converse(prompts, args, options) {
  const child = spawn(claudeBinary(), args, { ...options, stdio: ['pipe', 'pipe', 'inherit'], timeout: RUN_MS });
  const left = [...prompts];
  const say = (content) =>
    child.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`);
  let last;
  say(left.shift());
  for await (const line of createInterface({ input: child.stdout })) {
    const event = JSON.parse(line);
    if (event.type !== 'result') continue;
    last = event;
    if (left.length > 0 && !event.is_error) say(left.shift());
    else child.stdin.end();
  }
  // A run that reports no cost may have spent anything, so the benchmark ends there.
  if (!last || !child.stdin.writableEnded) throw new Error('Claude Code gave no result.');
  return last;
}

async function runOnce(task, arm, { env, model, budgetUsd }) {
  const folder = mkdtempSync(join(tmpdir(), 'task-'));
  try {
    for (const [path, content] of Object.entries(filesOf(task))) writeFile(join(folder, path), content);
    const args = [
      ...['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
      // The user's own settings and plugins are left out of every arm.
      ...['--setting-sources', 'project', '--permission-mode', 'default', '--allowedTools', ALLOWED],
      ...['--model', model, '--max-budget-usd', String(budgetUsd), ...ARMS[arm]],
    ];
    const [startMs, prompts] = [Date.now(), [task.prompt, ...(task.followUps ?? [])]];
    const { result = '', total_cost_usd: usd } = await converse(prompts, args, { cwd: folder, env });
    return { usd, seconds: (Date.now() - startMs) / 1000, hasPassed: passes(task, folder, result) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs each task in every arm, in turn, until all are done or the cap is reached. */
export async function runBenchmark({ env, capUsd, model = 'opus', rounds = 1 }) {
  const [arms, trials] = [Object.keys(ARMS), []];
  let spentUsd = 0;
  for (let round = 0; round < rounds; round += 1) {
    for (const [name, task] of Object.entries(TASKS)) {
      const trial = { name };
      // A later run may find the system prompt cached, so the arms take turns to go first.
      for (const arm of arms.map((_, at) => arms[(at + trials.length) % arms.length])) {
        trial[arm] = await runOnce(task, arm, { env, model, budgetUsd: capUsd - spentUsd });
        spentUsd += trial[arm].usd;
        if (spentUsd >= capUsd) return { trials, spentUsd, isCapped: true };
      }
      trials.push(trial);
    }
  }
  return { trials, spentUsd, isCapped: false };
}

export function resultText({ trials, spentUsd, isCapped }) {
  const line = (title, cellOf) =>
    `${title.padEnd(10)}${Object.keys(ARMS)
      .map((arm) => cellOf(arm).padEnd(30))
      .join('')}`.trimEnd();
  const row = (title, some) =>
    line(title, (arm) => {
      const sum = (field) => some.reduce((total, trial) => total + trial[arm][field], 0);
      return `${sum('hasPassed')}/${some.length} passed  $${sum('usd').toFixed(3)}  ${sum('seconds').toFixed(0)} s`;
    });
  const rows = [...new Set(trials.map(({ name }) => name))].map((title) =>
    row(
      title,
      trials.filter(({ name }) => name === title),
    ),
  );
  const ending = isCapped ? ', and stopped at the cap. Only tasks that ran in every arm are shown' : '';
  return [line('', (arm) => arm), ...rows, row('all', trials), `Spent $${spentUsd.toFixed(2)}${ending}.`].join('\n');
}
