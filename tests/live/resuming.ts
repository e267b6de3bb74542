import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { claudeBinary } from '../rig/claude';
import { DESIGN, LOOKUP } from '../rig/ratings';
import { filesIn, storedTurns } from '../rig/stored';
import { where } from '../rig/wire';

/** An older Claude Code writes its settings for any change of model, so there only the requests go home. */
export const CAN_SET_BACK =
  Number(JSON.parse(readFileSync(join(claudeBinary(), '..', 'package.json'), 'utf8')).version.split('.')[2]) >= 358;
export const HOME = 'opus-5-6 medium';
export const lookup = ['Where is the port set?', { rating: LOOKUP, steps: ['In config.ts.'] }];
export const design = ['Shape the plugin API', { rating: DESIGN, steps: ['Like this.'] }];
export const settingsPath = ({ configDir }) => join(configDir, 'settings.json');
export const settingsOf = (sandbox) => readFileSync(settingsPath(sandbox), 'utf8');
export const shownModel = ({ events }) => events.findLast(({ subtype }) => subtype === 'init').model;
export const transcriptsOf = ({ configDir }) =>
  filesIn(join(configDir, 'projects'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');

/** Ends a session on a turn that ran elsewhere, and gives its id. */
export async function leave(rig, turn = lookup, launch = undefined) {
  const session = await rig.headless(launch);
  const { steps } = await session.send(...turn);
  expect(steps[0].model).not.toBe(shownModel(session));
  await storedTurns(rig.sandbox, 1);
  await session.close();
  return session.results()[0].session_id;
}

/** Its bytes and its time of change. */
export const fileOf = (sandbox) =>
  existsSync(settingsPath(sandbox)) && [
    readFileSync(settingsPath(sandbox), 'hex'),
    statSync(settingsPath(sandbox)).mtimeMs,
  ];

/** `isOffHome` where the model cannot be set back without a write, so that only the requests go home. */
export async function expectHome(rig, launch, home = HOME, isOffHome = false) {
  const before = fileOf(rig.sandbox);
  const session = await rig.headless(launch);
  const { steps, text } = await session.send(...design);
  expect([where(steps), text, fileOf(rig.sandbox)]).toEqual([[home], 'Like this.', before]);
  const isElsewhere = shownModel(session) !== steps[0].model;
  if (CAN_SET_BACK) expect(isElsewhere).toBe(isOffHome);
  expect(session.notices()).toEqual(isElsewhere ? [expect.stringContaining('Requests go to')] : []);
  return session;
}
