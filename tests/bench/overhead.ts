// What rightsize adds to the real Claude Code, against the same script with no plugin. The two run in turn.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { bash, read } from '../rig/stand-in/script';
import { storeOf } from '../rig/stored';
import { figure, median, quantile } from './figures';
import { writeTurns } from './stores';

const STARTS = 15;
const PROMPTS = 40;
const TURNS = 8;
const STEPS = 25;
const LARGE_OUTPUTS = 30;
const STORED_TURNS = 100_000;
/** How long a session stays open for its memory to be read, while the store is read in the background. */
const OPEN_MS = 15_000;
/** As a person leaves between prompts. */
const PAUSE_MS = 150;

const repeat = (count, item) => Array.from({ length: count }, (_, at) => item(at));
const files = Object.fromEntries(repeat(TURNS * STEPS, (at) => [`file-${at}.txt`, `Text ${at}`]));

/** Runs a measurement on both sides, in turn, and gives each side's samples. */
async function sideBySide(sides, count, measure) {
  const samples = sides.map(() => []);
  for (let at = 0; at < count; at += 1) {
    for (const [index, side] of sides.entries()) {
      samples[index].push(...[await measure(side, at)].flat());
      await sleep(PAUSE_MS);
    }
  }
  return samples;
}

function show(name, [routed, plain], target) {
  const more = (share) => (quantile(routed, share) - quantile(plain, share)).toFixed(1);
  figure(name, `${more(0.5)} ms more; ${more(0.95)} at the 95th`, `${median(plain).toFixed(0)} ms without; ${target}`);
}

async function untilFirstRequest(send) {
  const start = performance.now();
  return (await send()).steps[0].arrivedAt - start;
}

/** From the end of each reply to the next request, which spans one tool call. */
async function gaps(session, prompt, steps) {
  const turn = await session.send(prompt, { rating: { ...ROUTINE, steps: 12 }, steps });
  return turn.steps.slice(1).map(({ arrivedAt }, at) => arrivedAt - turn.steps[at].answeredAt);
}

async function measure(rigs) {
  const starts = await sideBySide(rigs, STARTS, async (rig) => {
    let session;
    const ms = await untilFirstRequest(async () => {
      session = await rig.headless();
      return session.send('go ahead');
    });
    await session.close();
    return ms;
  });
  show('start, to the first request', starts, 'at most 150');

  const sessions = await Promise.all(rigs.map((rig) => rig.headless()));
  await sideBySide(sessions, 3, (session) => session.send('commit'));
  show(
    'a locally decided prompt',
    await sideBySide(sessions, PROMPTS, (session) => untilFirstRequest(() => session.send('commit'))),
    'at most 20',
  );
  const reads = (turn) => repeat(STEPS, (at) => read(`file-${turn * STEPS + at}.txt`));
  show(
    'a request and a tool call',
    await sideBySide(sessions, TURNS, (session, turn) => gaps(session, `Read set ${turn}`, reads(turn))),
    'at most 15',
  );
  const large = (at) => [bash(`yes line ${at} | head -c 10000000`)];
  show(
    'the same with 10 MB of output',
    await sideBySide(sessions, LARGE_OUTPUTS, (session, at) => gaps(session, `Print ${at}`, large(at))),
    'at most 15',
  );

  await Promise.all(sessions.map((session) => session.close()));
}

/** As Linux counts it. */
const peakMegabytes = ({ pid }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

const UNSUMMED = {
  '30,000 turns not yet summed': { turns: 30_000, days: 29, daysAgo: 1 },
  '3,000 small files from today': { turns: 3000, aFile: 1 },
};

/** The start on stores that have no totals, against an empty store. */
async function benchUnsummed() {
  const rigs = await Promise.all(repeat(3, () => createRig()));
  const start = (openMs) => async (rig) => {
    rmSync(rig === rigs[0] ? storeOf(rig.sandbox) : join(storeOf(rig.sandbox), 'totals'), {
      recursive: true,
      force: true,
    });
    const began = performance.now();
    const session = await rig.headless();
    const ms = (await session.send('go ahead')).steps[0].arrivedAt - began;
    await sleep(openMs);
    const megabytes = peakMegabytes(session);
    await session.close();
    return { ms, megabytes };
  };
  try {
    await sideBySide(rigs, 1, start(PAUSE_MS));
    for (const [at, store] of Object.values(UNSUMMED).entries()) writeTurns(rigs[at + 1], store);
    const [brief, open] = [await sideBySide(rigs, STARTS, start(0)), await sideBySide(rigs, 3, start(OPEN_MS))];
    for (const [at, name] of Object.keys(UNSUMMED).entries()) {
      const of = (samples, field) => median(samples.map((sample) => sample[field]));
      const more = (sides, field) => (of(sides[at + 1], field) - of(sides[0], field)).toFixed(0);
      const memory = `${more(brief, 'megabytes')} MB more, and ${more(open, 'megabytes')} MB after ${OPEN_MS / 1000} s`;
      figure(`start with ${name}`, `${more(brief, 'ms')} ms more; ${memory}`, 'than an empty store; at most 50 each');
    }
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}

async function fillStore(rig) {
  writeTurns(rig, { turns: STORED_TURNS, days: 30 });
  // In use, each day's totals are made once, on the day after.
  const session = await rig.headless();
  await session.report();
  await session.close();
}

export async function benchOverhead() {
  await benchUnsummed();
  const rigs = await Promise.all([createRig({ files }), createRig({ files, plugins: [] })]);
  try {
    await measure(rigs);
    console.log(`overhead with ${STORED_TURNS.toLocaleString('en')} turns in the store`);
    await fillStore(rigs[0]);
    await measure(rigs);
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}
