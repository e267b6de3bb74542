// `npm run soak [-- SEED [TURNS]]`
import { soak } from './soak';

const result = await soak({ turns: Number(process.argv[3] ?? 300), seed: Number(process.argv[2] ?? 1) });
console.log('Simulated:', result);
process.exitCode = Number(result.problems.length > 0);
