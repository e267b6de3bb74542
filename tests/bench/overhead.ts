// What rightsize adds to the real Claude Code, against the same script with no plugin. The two run in turn.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf } from '../../src/store/calendar';
import { ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { writeFile } from '../rig/sandbox';
import { bash, read } from '../rig/stand-in/script';
import { recordsIn, storeOf } from '../rig/stored';
import { figure, median, quantile } from './figures';

const STARTS = 15;
const PROMPTS = 40;
const TURNS = 8;
const STEPS = 25;
const LARGE_OUTPUTS = 30;
const STORED_TURNS = 100_000;
const TURNS_A_FILE = 25;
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
  show('start, to the first request', starts, 'at most 100');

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
    'at most 5 each',
  );
  const large = (at) => [bash(`yes line ${at} | head -c 10000000`)];
  show(
    'the same with 10 MB of output',
    await sideBySide(sessions, LARGE_OUTPUTS, (session, at) => gaps(session, `Print ${at}`, large(at))),
    'at most 5 each',
  );

  const start = performance.now();
  const { text } = await sessions[0].send('/rightsize report');
  figure(
    `the report, of ${/on ([\d,]+) turns/.exec(text)[1]} turns`,
    `${(performance.now() - start).toFixed(0)} ms`,
    'at most 1000',
  );
  await Promise.all(sessions.map((session) => session.close()));
}

/** Copies of a real record, spread evenly over the last 30 days. */
async function fillStore(rig) {
  const record = recordsIn(rig.sandbox).findLast(({ type, end }) => type === 'turn' && end);
  for (let first = 0; first < STORED_TURNS; first += TURNS_A_FILE) {
    const atMs = Date.now() - Math.floor((30 * first) / STORED_TURNS) * 86_400_000;
    const records = repeat(TURNS_A_FILE, (at) => ({
      ...record,
      id: `copy-${first + at}`,
      task: `task-${first}`,
      atMs,
    }));
    writeFile(join(storeOf(rig.sandbox), 'days', dayOf(atMs), `copy-${first}.json`), { version: 1, records });
  }
  // In use, each day's totals are made once, on the day after.
  const session = await rig.headless();
  const start = performance.now();
  await session.send('/rightsize report');
  figure('making the totals of all 29 past days at once', `${((performance.now() - start) / 1000).toFixed(1)} s`);
  await session.close();
}

export async function benchOverhead() {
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
