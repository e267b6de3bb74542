import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../rig/claude';
import { hasBothSets, replayedSets, SETS } from '../rig/sessions';

const page = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

describe.skipIf(!hasBothSets)('on the recorded sessions', () => {
  test.for([
    [0, { input: 384_307, output: 5_097_192, cacheWrite: 29_585_392, cacheRead: 1_401_366_972 }, 1216.33],
    [1, { input: 191_192, output: 1_835_831, cacheWrite: 10_543_386, cacheRead: 293_769_920 }, 386.05],
  ])('set %i is counted as ccusage 20.0.24 counts it, and compacts never make it dearer', ([at, tokens, usd]) => {
    for (const cache of ['1h', '5m'])
      for (const hasLabels of [true, false]) {
        const { policies, ...counts } = replayedSets([SETS[at]], cache, { hasLabels });
        expect(counts).toMatchObject({ tokens, recordedUsd: expect.closeTo(usd, 2) });
        expect(policies['rightsize+compact'].usd).toBeLessThanOrEqual(policies.rightsize.usd);
      }
  });

  test("the manual and the README give the replay's figures", () => {
    const plays = ['1h', '5m'].map((cache) => replayedSets(SETS, cache).policies);
    const shares = (name, digits) =>
      plays.map((play) =>
        [play[name].usd / play.stay.usd, play[name].medianShare].map((share) => share.toFixed(digits)),
      );
    for (const name of Object.keys(plays[0]).slice(1)) {
      const cells = shares(name, 3).map((pair, at) => [...pair, plays[at][name].dearerSessions].join(', '));
      expect(
        page('docs', 'figures.md')
          .split('\n')
          .find((line) => line.startsWith(`| \`${name}\``)),
      ).toContain(`| ${cells.join(' | ')} |`);
    }
    for (const name of ['cache-blind', 'rightsize', 'rightsize+compact'])
      expect(page('README.md')).toContain(`| ${shares(name, 2).flat().join(' | ')} |`);
    expect(plays[0]['rightsize+compact'].dearerSessions).toBeLessThanOrEqual(5);
  });
});
