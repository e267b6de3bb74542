import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { CLI, replayed } from '../rig/cli';
import { writeFile } from '../rig/sandbox';
import { hasAllSets, hasSessions, replayedSet, SESSIONS, SETS } from '../rig/sessions';
import { filesIn } from '../rig/stored';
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
  const { tokens, recordedUsd } = replayed(SESSIONS);
  const theirs = ccusage(SESSIONS);
  const counts = [theirs.inputTokens, theirs.outputTokens, theirs.cacheCreationTokens, theirs.cacheReadTokens];
  figure('tokens', Object.values(tokens).join(' '), `ccusage: ${counts.join(' ')}`);
  figure('recorded cost', `$${recordedUsd.toFixed(2)}`, `ccusage: $${theirs.totalCost.toFixed(2)}`);
  for (const cache of ['1h', '5m'])
    for (const set of hasAllSets ? SETS : [SESSIONS]) {
      const { sessions, policies, levers } = replayedSet(set, cache);
      const estimated = replayedSet(set, cache, { hasLabels: false }).policies;
      console.log(`  ${sessions} sessions, ${cache} cache: staying costs $${policies.stay.usd.toFixed(0)} (simulated)`);
      const share = (usd) => (usd / policies.stay.usd).toFixed(3);
      for (const [name, { usd, medianShare, dearerSessions }] of Object.entries(policies).slice(1))
        figure(
          `  ${name}`,
          share(usd),
          `median ${medianShare.toFixed(3)}; ${dearerSessions} dearer; ${share(estimated[name].usd)} without labels`,
        );
      const byLever = Object.entries(levers).map(([lever, { usd }]) => `${lever} ${share(usd)}`);
      figure('  by lever', byLever.join(', '));
    }
}

/** Each recorded session ten times, with ids of its own. Gives their number. */
function writeTenfold(folder) {
  const paths = SETS.flatMap((set) => filesIn(join(set, 'projects')));
  for (const [at, path] of paths.entries())
    for (let copy = 0; copy < 10; copy += 1)
      writeFile(
        join(folder, 'projects', `${copy}-${basename(dirname(path))}`, `${at}.jsonl`),
        readFileSync(path, 'utf8').replaceAll('"msg_', `"msg_${copy}_`).replaceAll('"req_', `"req_${copy}_`),
      );
  return 10 * paths.length;
}

const HISTORIES = {
  '45 MB': (folder) => writeTranscripts(folder, 45e6),
  '445 MB': (folder) => writeTranscripts(folder, 445e6),
  ...(hasAllSets && { 'the recorded sets ten times': writeTenfold }),
};

export function benchReading() {
  for (const [name, write] of Object.entries(HISTORIES)) {
    const folder = mkdtempSync(join(tmpdir(), 'bench-'));
    try {
      const sessions = write(folder);
      let kilobytes;
      const ours = seconds(() => {
        kilobytes = Number(
          spawnSync(process.execPath, ['--import', REPORT_MEMORY, CLI, 'replay', folder], { encoding: 'utf8' }).stderr,
        );
      });
      const [theirs, alone] = [false, true].map((isAlone) => seconds(() => ccusage(folder, { isAlone })).toFixed(2));
      figure(
        `replay of ${name}, ${sessions} sessions`,
        `${ours.toFixed(2)} s`,
        `ccusage: ${theirs} s, ${alone} s without its launcher; at most four times its time`,
      );
      figure('its peak memory', `${Math.round(kilobytes / 1024)} MB`, 'under 200 MB');
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
