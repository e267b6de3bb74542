// `npm run soak [-- SEED]`
import { soak } from './soak';

const result = await soak({ turns: 300, seed: Number(process.argv[2] ?? 1) });
console.log('Simulated:', result);
process.exitCode = Number(result.problems.length > 0);
