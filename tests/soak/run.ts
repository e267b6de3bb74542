// `npm run soak [-- SEED [TURNS]]` plays that many turns with `lightFirst` off, and again with it on.
import { soak } from './soak';

for (const lightFirst of ['off', 'on']) {
  const result = await soak({ turns: Number(process.argv[3] ?? 300), seed: Number(process.argv[2] ?? 1), lightFirst });
  console.log(`Simulated, with lightFirst ${lightFirst}:`, result);
  if (result.problems.length > 0) process.exitCode = 1;
}
