// Generated sessions, each played on the real Claude Code with rightsize and without. The stand-in does the same work at
// every effort and on every model, and makes up its bill from the bytes of the requests.
import fc from 'fast-check';
import { ROOT } from '../rig/claude';
import { DESIGN, LOOKUP, RENAME, ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { agent, bash, padding, times, webSearch } from '../rig/stand-in/script';
import { recordsIn } from '../rig/stored';
import { timeWarp } from '../rig/time-warp';
import { until } from '../rig/until';

const MINUTE = 60_000;

export const SETUPS = {
  'a key': {},
  'a subscription': { isSubscription: true },
  'a gateway on this machine': { isGateway: true },
  'caching off': { env: { DISABLE_PROMPT_CACHING: '1' } },
  'caching off for Haiku': { env: { DISABLE_PROMPT_CACHING_HAIKU: '1' } },
  'Opus 4.8': { model: 'claude-opus-4-8' },
  Sonnet: { model: 'sonnet' },
  'a window of 100K': { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000' } },
};

/** Sessions on these begin with routine work, and so on the light model. */
export const STAY_SETUPS = {
  'a stay on a key': {},
  'a stay on a subscription': { isSubscription: true },
  'Sonnet first on a key': { options: { lightFirst: 'on' } },
  'Sonnet first on a subscription': { options: { lightFirst: 'on' }, isSubscription: true },
};

/** Steps whose results add some hundreds of tokens each, and an answer that is as long as it is billed. */
const work = (name, count) => [
  ...times(count, (at) => bash(`echo ${name} ${at}; seq ${1000 + at} 1${200 + at}`)),
  padding(400),
];

/** Each takes a name, a number of steps and the number that it is rated at. */
const EVENTS = {
  think(name, steps) {
    const tokens = 4000 * steps;
    return [
      `Design ${name}`,
      { rating: DESIGN, steps: [{ thinking: padding(tokens), text: 'Done.', outputTokens: tokens }] },
    ];
  },
  paste: (name, steps) => [`Take in ${name} ${padding(5000 * steps)}`],
  lookup: (name, steps, rated) => [`Find ${name}`, { rating: { ...LOOKUP, steps: rated }, steps: work(name, steps) }],
  routine: (name, steps, rated) => [`Add ${name}`, { rating: { ...ROUTINE, steps: rated }, steps: work(name, steps) }],
  hard: (name, steps) => [`Move ${name}`, { rating: { ...ROUTINE, risk: 3 }, steps: work(name, steps % 4) }],
  stuck: (name, _, rated) => [
    `Mend ${name}`,
    { rating: { ...ROUTINE, steps: rated }, steps: times(3, bash('exit 2')) },
  ],
  tools: (name, _, rated) => [
    `Ask about ${name}`,
    { rating: { ...LOOKUP, steps: rated }, steps: [webSearch(name), bash('true')] },
  ],
  subagent(name, steps, rated, api) {
    api.script(`Task ${name}`, { rating: { ...LOOKUP, steps: rated }, steps: work(name, steps) });
    return [`Plan ${name}`, { rating: DESIGN, steps: [agent(`Task ${name}`)] }];
  },
  /** Claude hands the job off only if it is asked to. */
  job(name, steps, _, api) {
    const job = work(name, 2 * steps);
    api.script(`Brief ${name}`, { rating: RENAME, steps: job });
    const handedOff = [agent(`Brief ${name}`), bash('echo check')];
    return [
      `Rename ${name}`,
      { rating: RENAME, steps: (prompt) => (prompt.includes('hand this job') ? handedOff : job) },
    ];
  },
};
const BETWEEN = ['pause', 'ping', 'compact', 'their compact', 'clear', 'resume'];
const KINDS = [...Object.keys(EVENTS), 'lookup', 'lookup', 'routine', ...BETWEEN];

/** Ratings are right, or wrong by ten times either way. */
export function generate(seed, length = 9) {
  const dice = (most) => fc.noBias(fc.nat(most));
  const throws = fc.sample(fc.tuple(dice(KINDS.length - 1), dice(13), dice(2)), { seed, numRuns: length });
  const events = throws.map(([kind, steps, error]) => [
    KINDS[kind],
    steps + 1,
    Math.ceil((steps + 2) * [0.1, 1, 10][error]),
  ]);
  return [['paste', 1 + (seed % 24)], ...events];
}

export const generateStay = (seed) => generate(seed).with(0, ['routine', 1 + (seed % 12), 8]);

async function play(events, setup, hasPlugin) {
  const rig = await createRig({ options: { cheaperModel: 'automatic', strongerModel: 'automatic' }, ...setup });
  const { api, sandbox } = rig;
  const { plugin, advance } = timeWarp(rig);
  const start = (args) => rig.headless({ plugins: hasPlugin ? [ROOT, plugin] : [], args });
  const count = (type) => recordsIn(sandbox).filter((record) => record.type === type).length;
  let session = await start([]);
  let hasTurn = false;

  const between = {
    pause: () => advance((setup.isSubscription ? 70 : 7) * MINUTE),
    /** A break that is longer than the cache lives, with a ping in the middle. */
    async ping() {
      const halfMs = (setup.isSubscription ? 40 : 3) * MINUTE;
      advance(halfMs);
      if (hasPlugin) await session.send('/rightsize warm').then(() => session.send('/rightsize warm stop'));
      advance(halfMs);
    },
    async compact() {
      if (!hasPlugin) return;
      const [compacts, index] = [count('compact'), session.results().length];
      await session.send('/rightsize compact');
      await session.result(index + 1);
      await until(() => count('compact') > compacts);
    },
    'their compact': () => session.send('/compact'),
    clear: () => session.send('/clear'),
    async resume() {
      const id = session.results().at(-1).session_id;
      await session.finish();
      session = await start(['--resume', id]);
    },
  };

  try {
    for (const [at, [kind, steps, rated]] of events.entries()) {
      if (kind in EVENTS) await session.send(...EVENTS[kind](`item-${at}.`, steps, rated, api));
      else if (hasTurn) await between[kind]();
      hasTurn = kind in EVENTS || (hasTurn && ['pause', 'ping'].includes(kind));
    }
    const report = hasPlugin ? await session.report() : undefined;
    return { usd: api.billUsd(), report, requests: api.requests, records: recordsIn(sandbox) };
  } finally {
    await rig.close();
  }
}

/** `reportedUsd` is the saving with the effort factor at 1 and nothing read again, as is so on the stand-in. */
export async function playBoth(events, setup = {}) {
  const [routed, plain] = await Promise.all([play(events, setup, true), play(events, setup, false)]);
  const { savedUsd, assumed } = routed.report;
  const reportedUsd = savedUsd - assumed.effortUsd - assumed.readingAgainUsd;
  const trueUsd = plain.usd - routed.usd;
  const isTrue = Math.abs(reportedUsd - trueUsd) <= Math.max(0.01, 0.05 * Math.abs(trueUsd));
  return { ...routed, plain, reportedUsd, trueUsd, isTrue };
}
