import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RECORDED_OUTLOOK } from '../../src/live/outlook';
import { CATALOG, findModel } from '../../src/pricing/models';
import { findTranscripts, parseLabels } from '../../src/replay/files';
import { outlookOf } from '../../src/replay/replay';
import { nodeSource } from '../../src/shell/node-source';
import { ROOT } from '../rig/claude';
import { hasAllSets, replayedSet, SETS } from '../rig/sessions';

const page = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const CACHES = ['1h', '5m'];

const plays = new Map();
function played(at, cache, hasLabels = true) {
  const key = `${at} ${cache} ${hasLabels}`;
  return plays.get(key) ?? plays.set(key, replayedSet(SETS[at], cache, { hasLabels })).get(key);
}
const shareOf = ({ policies }, name) => policies[name].usd / policies.stay.usd;

describe.skipIf(!hasAllSets)('on the recorded sessions', () => {
  test.for([
    [0, { input: 384_307, output: 5_097_192, cacheWrite: 29_585_392, cacheRead: 1_401_366_972 }, 1216.33],
    [1, { input: 191_192, output: 1_835_831, cacheWrite: 10_543_386, cacheRead: 293_769_920 }, 386.05],
  ])('set %i is counted as ccusage 20.0.24 counts it', ([at, tokens, usd]) => {
    expect(played(at, '1h')).toMatchObject({ tokens, recordedUsd: expect.closeTo(usd, 2) });
  });

  test.for([0, 1, 2])('on set %i compacts are no dearer, and the estimate without labels is near', (at) => {
    for (const cache of CACHES) {
      const [labelled, estimated] = [played(at, cache), played(at, cache, false)];
      const offBy = (name) => Math.abs(shareOf(estimated, name) - shareOf(labelled, name));
      expect(shareOf(labelled, 'rightsize+compact')).toBeLessThan(shareOf(labelled, 'rightsize') + 0.001);
      expect(estimated.isEstimate).toBe(true);
      expect(offBy('rightsize')).toBeLessThan(0.04);
      expect(offBy('light-first')).toBeLessThan(0.06);
    }
  });

  test("the manual and the README give the replay's figures", () => {
    const shares = (at, cache, name, digits) =>
      [shareOf(played(at, cache), name), played(at, cache).policies[name].medianShare].map((n) => n.toFixed(digits));
    for (const name of Object.keys(played(2, '1h').policies).slice(1)) {
      const cells = CACHES.map((cache) =>
        [...shares(2, cache, name, 3), played(2, cache).policies[name].dearerSessions].join(', '),
      );
      expect(page('docs', 'figures.md')).toContain(`| ${cells.join(' | ')} |`);
    }
    for (const name of ['rightsize', 'rightsize+compact', 'light-first']) {
      const earlier = CACHES.flatMap((cache) => [0, 1].map((at) => shares(at, cache, name, 3).join(', ')));
      expect(page('docs', 'figures.md')).toContain(`| \`${name}\` | ${earlier.join(' | ')} |`);
    }
    for (const billOf of [
      ({ answers }) => answers.effortOnly,
      ({ answers }) => answers.cheaper,
      ({ answers }) => answers.lightFirst,
      ({ sonnetOnly }) => sonnetOnly,
    ]) {
      const cells = CACHES.map((cache) => played(2, cache)).flatMap((result) => [
        billOf(result).usd / result.stayUsd,
        billOf(result).medianShare,
      ]);
      expect(page('README.md')).toContain(`| ${cells.map((share) => share.toFixed(2)).join(' | ')} |`);
    }
  });

  test("a user with no history is shown the third set's savings", async () => {
    const { files } = await findTranscripts(nodeSource, [join(SETS[2], 'projects')]);
    const { ratings } = parseLabels(readFileSync(join(SETS[2], 'ratings.jsonl'), 'utf8'));
    const wanted = { model: findModel(CATALOG, 'opus'), effort: 'medium', ttl: '1h' };
    const outlook = await outlookOf(
      { source: nodeSource, files, catalog: CATALOG, wanted, ratings, onProgress() {} },
      Date.now(),
    );
    for (const answer of ['effortOnly', 'cheaper', 'lightFirst'])
      expect(RECORDED_OUTLOOK[answer]).toBeCloseTo(outlook[answer], 2);
    expect(RECORDED_OUTLOOK.compacts).toBeCloseTo(
      shareOf(played(2, '5m'), 'rightsize') - shareOf(played(2, '5m'), 'rightsize+compact'),
      2,
    );
  });
});
