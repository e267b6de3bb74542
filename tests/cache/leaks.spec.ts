import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { writeFile } from '../rig/sandbox';
import { agent, bash } from '../rig/stand-in/script';
import { timeWarp } from '../rig/time-warp';
import { until } from '../rig/until';
import { looks, padding, stepsFor, test, times } from '../rig/wire';

const waits = (count) => times(count, (at) => bash(`touch at${at}; until [ -f go${at} ]; do sleep 0.05; done`));

test.for([
  ['This conversation', 'Review the build', /Claude Code gives the cause as: likely on the server\.$/],
  ['A subagent', 'Watch the build', /It expires between the requests\.$/],
])('%s that writes its cache again on three requests running is named once', async ([who, task, cause], { open }) => {
  const rig = await open({ options: { beforeCold: 'off' } });
  const { plugin, advance } = timeWarp(rig);
  const { submit, result, notices } = await rig.headless({ plugins: [ROOT, plugin] });
  const text = `${task} ${padding(40_000)}`;
  rig.api.script(text, { steps: [...looks(2), ...waits(5)] });
  if (who === 'A subagent') submit('Review it', { steps: [agent(text)] });
  else submit(text);
  for (let at = 0; at < 5; at += 1) {
    await until(() => existsSync(join(rig.sandbox.project, `at${at}`)));
    advance(6 * 60_000);
    writeFile(join(rig.sandbox.project, `go${at}`), '');
  }
  await result(0);
  const said = notices().filter((line) => line.includes('written its cache again'));
  expect(said).toEqual([expect.stringMatching(cause)]);
  const [, named, usd] = /^(.*) has written its cache again on 3 requests running, for \$([\d.]+) so far/.exec(said[0]);
  // A write costs $4.80 a million tokens more than a read.
  const written = stepsFor(rig.api, task)
    .slice(3, 6)
    .reduce((sum, { usage }) => sum + usage.cache_creation_input_tokens, 0);
  expect([named, Number(usd)]).toEqual([who, expect.closeTo(written * 4.8e-6, 1)]);
});
