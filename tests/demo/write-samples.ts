import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { makeSamples, PAGES, SAMPLE } from './samples';

const samples = await makeSamples();
for (const path of PAGES) {
  const fresh = (old, command) => `${old[0]} ${command}\n${samples.get(`${basename(path)} ${command}`)}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(SAMPLE, fresh));
}
