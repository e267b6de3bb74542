import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { looks, write } from '../rig/stand-in/script';

export const jsonOf = ({ text }) => JSON.parse(text.slice(text.indexOf('{')));
/** Two sessions, in two projects. `usd` has the stand-in's bill for each. */
export async function twoProjects(open, name = 'constructor') {
  const rig = await open();
  const first = await rig.headless();
  await first.send('Where is the port set?', { rating: LOOKUP, steps: looks(2) });
  await first.send('Add a flag', { rating: ROUTINE, steps: [write('a.txt', 'a')] });
  await first.finish();
  const firstUsd = rig.api.billUsd();
  rig.sandbox.project = join(rig.sandbox.root, 'secret-client', name);
  mkdirSync(rig.sandbox.project, { recursive: true });
  const second = await rig.headless();
  await second.send('Review the flag', { rating: REVIEW });
  return { ...rig, ...second, usd: [firstUsd, rig.api.billUsd() - firstUsd] };
}

/** What `/rightsize tips` says once past sessions have been read. */
export async function tipsIn(send) {
  const { text } = await send('/rightsize tips');
  return text.includes('Still reading') ? tipsIn(send) : text;
}
