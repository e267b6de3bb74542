// Plays one scripted session through the real Claude Code twice, with and without rightsize, and prints both bills.
import { labelOf } from '../../src/pricing/model-id';
import { LOOKUP, RISKY, ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { bash, outputShare, write } from '../rig/stand-in/script';

const OUTPUT_TOKENS_AT_MEDIUM = 600;
const HAIKU_WORDINESS = 2.5;

const files = {
  'package.json': { scripts: { test: 'node --test' } },
  'config.js': 'exports.port = 8080;\n',
  'total.test.js': "require('node:test')('total', () => require('node:assert').equal(require('./total')([1, 2]), 3));",
};
const runTests = bash('npm test 2>&1 | tail -20');
const fix = (body) => write('total.js', `module.exports = (prices) => ${body};\n`);

const SESSION = [
  [
    'A lookup',
    'Which port does the server use?',
    { rating: LOOKUP, steps: [bash('grep -n port config.js'), 'Port 8080.'] },
  ],
  [
    'A routine edit',
    'Add a module that formats prices',
    {
      rating: ROUTINE,
      steps: [bash('ls'), write('format.js', 'exports.format = String;\n'), bash('node format.js'), 'Added.'],
    },
  ],
  [
    'A stuck turn',
    'Make the total test pass',
    {
      rating: { ...ROUTINE, kind: 'debug' },
      steps: [
        runTests,
        fix('0'),
        runTests,
        fix('prices.length'),
        runTests,
        fix('prices.reduce((a, b) => a + b)'),
        runTests,
        'It passes.',
      ],
    },
  ],
  [
    'A risky change',
    'Migrate the stored balances to cents',
    { rating: RISKY, steps: [write('migrate.sql', 'UPDATE accounts SET balance = balance * 100;\n'), 'Written.'] },
  ],
];

const stepOutputTokens = ({ model, effort }) =>
  Math.round(
    OUTPUT_TOKENS_AT_MEDIUM * outputShare({ model, effort }) * (model.includes('haiku') ? HAIKU_WORDINESS : 1),
  );

async function play(setup) {
  const rig = await createRig({ files, stepOutputTokens, options: { cheaperModel: 'automatic' }, ...setup });
  try {
    const session = await rig.headless();
    const turns = [];
    for (const [, prompt, scene] of SESSION) turns.push((await session.send(prompt, scene)).requests);
    return { turns, usd: rig.api.billUsd() };
  } finally {
    await rig.close();
  }
}

const usd = (amount) => `$${amount.toFixed(4)}`;
const cell = (request) =>
  request ? `${labelOf(request.model).padEnd(11)}${request.effort.padEnd(8)}${usd(request.usd)}` : '';
const row = (name, left, right) => console.log(`  ${name.padEnd(11)}${left.padEnd(32)}${right}`.trimEnd());

const [routed, plain] = await Promise.all([play({}), play({ plugins: [] })]);
console.log('SIMULATED: the real Claude Code against a stand-in API. No model is called.\n');
row('', 'With rightsize', 'Without');
for (const [at, [title, prompt]] of SESSION.entries()) {
  console.log(`${title}: "${prompt}"`);
  let step = 0;
  for (const request of routed.turns[at]) {
    if (request.kind === 'step') row(`request ${step + 1}`, cell(request), cell(plain.turns[at][step++]));
    else row(request.kind, cell(request), '');
  }
}
console.log('Simulated bill');
row('', usd(routed.usd), usd(plain.usd));
console.log(`
With rightsize it comes to ${Math.round((routed.usd / plain.usd) * 100)}% of the bill without.
Replies and ratings are scripted. A request puts out ${OUTPUT_TOKENS_AT_MEDIUM} tokens on Opus at
medium or on Sonnet at high, and ${HAIKU_WORDINESS} times as much on Haiku. Cache reads and
writes are billed on the real requests. The first question is taken as answered
with "Cheaper model".`);
