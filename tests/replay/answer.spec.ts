import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTranscripts } from '../bench/transcripts';
import { replayed, rightsize } from '../rig/cli';
import { writeFile } from '../rig/sandbox';
import { folderOf } from './rows';

function history() {
  const folder = folderOf({});
  writeTranscripts(folder, 6e6);
  return folder;
}

test('one screen has one baseline, the three answers as the JSON has them, and the command to run next', () => {
  const folder = history();
  const [{ stdout }, { policies, answers, changes }] = [
    rightsize('replay', folder, '--cache', '5m', '--effort', 'high'),
    replayed(folder, '--cache', '5m', '--effort', 'high'),
  ];
  const figures = [policies.stay, answers.effortOnly, policies.rightsize, policies['light-first']].map(({ usd }) =>
    Math.round(usd),
  );
  expect(
    stdout
      .split('Next')[0]
      .match(/(?<=\$)[\d.]+/g)
      .map(Math.round),
  ).toEqual(figures);
  expect(stdout).toMatch(
    new RegExp(`\\n {2}claude plugin install rightsize --marketplace \\S+\\n[\\s\\S]*${changes[0].apply}`),
  );
  expect([stdout.trimEnd().split('\n').length <= 23, /hindsight|cache-blind|\bstay\b/.test(stdout)]).toEqual([
    true,
    false,
  ]);
  // Unlike the policy of that name, the answer pays for its ratings and its pings.
  expect(answers.effortOnly.usd).not.toBeCloseTo(policies['effort-only'].usd, 2);
});

test('a user who has installed it is sent to the tips, and is not advised what they have set', () => {
  const folder = history();
  const advised = () => replayed(folder).changes.map(({ change }) => change);
  expect(advised()).toContain('light-first');
  writeFile(join(folder, 'settings.json'), {
    enabledPlugins: { 'rightsize@rightsize': true },
    pluginConfigs: { 'rightsize@rightsize': { options: { lightFirst: 'on' } } },
  });
  expect(advised()).not.toContain('light-first');
  expect(rightsize('replay', folder).stdout).toContain('\n  /rightsize tips\n');
});
