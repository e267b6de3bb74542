// The one script here that uses your account and spends money.
import { parseArgs } from 'node:util';
import { resultText, runBenchmark } from './harness';

const options = {
  'spend-cap': { type: 'string' },
  model: { type: 'string' },
  rounds: { type: 'string', default: '1' },
};
const { values } = parseArgs({ options });
const [capUsd, rounds] = [Number(values['spend-cap']?.replace(/^\$/, '')), Number(values.rounds)];

if (capUsd > 0 && Number.isFinite(capUsd) && rounds >= 1) {
  console.log(resultText(await runBenchmark({ env: process.env, capUsd, model: values.model, rounds })));
} else {
  console.error('This spends money on your account, so it needs a cap in dollars:');
  console.error('  npm run bench:live -- --spend-cap 5 [--model opus] [--rounds 1]');
  process.exitCode = 1;
}
