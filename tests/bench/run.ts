// `npm run bench` runs every part, and `npm run bench -- NAME` one of them.

import { cpus } from 'node:os';
import { benchAccount, benchIntervals } from './account';
import { benchOverhead } from './overhead';
import { benchPolicies, benchReading } from './replay';
import { benchReports } from './reports';

const PARTS = {
  account: benchAccount,
  intervals: benchIntervals,
  policies: benchPolicies,
  reading: benchReading,
  reports: benchReports,
  overhead: benchOverhead,
};

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  console.log(name);
  await run();
}
