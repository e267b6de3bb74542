import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claudeBinary, ROOT } from '../../rig/claude';
import { writeFile } from '../../rig/sandbox';
import { filesOf, TASKS } from './tasks';

const ALLOWED = 'Read,Edit,Write,Agent,Bash(node:*),Bash(npm test:*),Bash(grep:*),Bash(ls:*),Bash(cat:*),Bash(sed:*)';
const OPTIONS = { cheaperModel: 'automatic', strongerModel: 'automatic' };
const ARMS = {
  without: [],
  with: ['--plugin-dir', ROOT, '--settings', JSON.stringify({ pluginConfigs: { rightsize: { options: OPTIONS } } })],
};
const RUN_MS = 15 * 60_000;

function passes({ check }, folder, answer) {
  const input = `import assert from 'node:assert';\nconst answer = ${JSON.stringify(answer)};\n${check}`;
  return (
    spawnSync(process.execPath, ['--input-type=module'], { cwd: folder, input, env: {}, timeout: 20_000 }).status === 0
  );
}

async function runOnce(task, arm, { env, model, budgetUsd }) {
  const folder = mkdtempSync(join(tmpdir(), 'task-'));
  try {
    for (const [path, content] of Object.entries(filesOf(task))) writeFile(join(folder, path), content);
    // The user's own settings and plugins are left out of both arms.
    const flags = [
      '--output-format',
      'json',
      '--setting-sources',
      'project',
      '--permission-mode',
      'default',
      '--allowedTools',
      ALLOWED,
    ];
    const args = ['-p', task.prompt, '--model', model, '--max-budget-usd', String(budgetUsd), ...flags, ...ARMS[arm]];
    const startMs = Date.now();
    const output = await new Promise((resolve) => {
      execFile(claudeBinary(), args, { cwd: folder, env, timeout: RUN_MS }, (_, stdout, stderr) =>
        resolve({ stdout, stderr }),
      ).stdin.end();
    });
    // A run that reports no cost may have spent anything, so the benchmark ends there.
    if (!output.stdout.trim()) throw new Error(`Claude Code gave no result. ${output.stderr}`);
    const { result = '', total_cost_usd: usd } = JSON.parse(output.stdout);
    return { usd, seconds: (Date.now() - startMs) / 1000, hasPassed: passes(task, folder, result) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs each task with and without rightsize, in turn, until all are done or the cap is reached. */
export async function runBenchmark({ env, capUsd, model = 'opus', rounds = 1 }) {
  const pairs = [];
  let spentUsd = 0;
  for (let round = 0; round < rounds; round += 1) {
    for (const [name, task] of Object.entries(TASKS)) {
      const pair = { name };
      // The second run may find the system prompt cached, so the arms take turns to go first.
      for (const arm of (pairs.length + round) % 2 ? ['with', 'without'] : ['without', 'with']) {
        pair[arm] = await runOnce(task, arm, { env, model, budgetUsd: capUsd - spentUsd });
        spentUsd += pair[arm].usd;
        if (spentUsd >= capUsd) return { pairs, spentUsd, isCapped: true };
      }
      pairs.push(pair);
    }
  }
  return { pairs, spentUsd, isCapped: false };
}

export function resultText({ pairs, spentUsd, isCapped }) {
  const cell = (runs) => {
    const sum = (field) => runs.reduce((total, run) => total + run[field], 0);
    return `${sum('hasPassed')}/${runs.length} passed  $${sum('usd').toFixed(3)}  ${sum('seconds').toFixed(0)} s`.padEnd(
      32,
    );
  };
  const row = (title, some) =>
    `${title.padEnd(10)}${['with', 'without'].map((arm) => cell(some.map((pair) => pair[arm]))).join('')}`;
  const rows = [...new Set(pairs.map(({ name }) => name))].map((title) =>
    row(
      title,
      pairs.filter(({ name }) => name === title),
    ),
  );
  const ending = isCapped ? ', and stopped at the cap. Only finished pairs are shown' : '';
  return [
    `${''.padEnd(10)}${'With rightsize'.padEnd(32)}Without`,
    ...rows,
    row('all', pairs),
    `Spent $${spentUsd.toFixed(2)}${ending}.`,
  ].join('\n');
}
