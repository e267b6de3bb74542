import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, replayed } from '../rig/cli';
import { hasSessions, SESSIONS } from '../rig/sessions';
import { figure, median } from './figures';
import { writeTranscripts } from './transcripts';

const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
const RUNS = 5;

const CCUSAGE = createRequire(import.meta.url).resolve('ccusage/package.json');

/** Its command is a Node launcher for a native program, which can be run alone. */
function ccusage(configDir, { isAlone = false } = {}) {
  const binary = createRequire(CCUSAGE).resolve(`@ccusage/ccusage-${process.platform}-${process.arch}/bin/ccusage`);
  chmodSync(binary, 0o755);
  const [command, ...launcher] = isAlone ? [binary] : [process.execPath, join(CCUSAGE, '../src/cli.js')];
  const env = { HOME: configDir, CLAUDE_CONFIG_DIR: configDir };
  const args = [...launcher, 'claude', 'daily', '--json', '--offline'];
  return JSON.parse(spawnSync(command, args, { env, encoding: 'utf8' }).stdout).totals;
}

function seconds(run) {
  const once = () => {
    const start = performance.now();
    run();
    return (performance.now() - start) / 1000;
  };
  return median(Array.from({ length: RUNS }, once));
}

export function benchPolicies() {
  if (!hasSessions) return console.log('No recorded sessions here: set RIGHTSIZE_SESSIONS to a folder of them.');
  const { tokens, recordedUsd, policies } = replayed(SESSIONS, '--ratings', join(SESSIONS, 'ratings.jsonl'));
  const theirs = ccusage(SESSIONS);
  const counts = [theirs.inputTokens, theirs.outputTokens, theirs.cacheCreationTokens, theirs.cacheReadTokens];
  figure('tokens', Object.values(tokens).join(' '), `ccusage: ${counts.join(' ')}`);
  figure('recorded cost', `$${recordedUsd.toFixed(2)}`, `ccusage: $${theirs.totalCost.toFixed(2)}`);
  const targets = {
    rightsize: '0.89 or less, under effort-only, within 0.03 of hindsight',
    'rightsize+compact': '0.70 or less',
  };
  for (const [name, { usd }] of Object.entries(policies))
    figure(`${name} against stay (simulated)`, (usd / policies.stay.usd).toFixed(3), targets[name]);
  figure('sessions over $1 above 1.05 of staying', policies.rightsize.dearerSessions, 'none');
  figure('the same with every compact taken', policies['rightsize+compact'].dearerSessions);
}

export function benchReading() {
  for (const [bytes, resultScale] of [
    [1e8, 1],
    [1e9, 1],
    [1e8, 10],
    [1e9, 10],
  ]) {
    const folder = mkdtempSync(join(tmpdir(), 'bench-'));
    try {
      writeTranscripts(folder, bytes, resultScale);
      let kilobytes;
      const ours = seconds(() => {
        kilobytes = Number(
          spawnSync(process.execPath, ['--import', REPORT_MEMORY, CLI, 'replay', folder], { encoding: 'utf8' }).stderr,
        );
      });
      const [theirs, alone] = [false, true].map((isAlone) => seconds(() => ccusage(folder, { isAlone })).toFixed(2));
      figure(
        `replay of ${bytes / 1e6} MB, tool results of ${21 * resultScale} KB`,
        `${ours.toFixed(2)} s`,
        `ccusage: ${theirs} s, ${alone} s without its launcher${bytes === 1e9 ? '; at most twice its time' : ''}`,
      );
      figure('its peak memory', `${Math.round(kilobytes / 1024)} MB`, 'under 300 MB');
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
