import { test as base } from 'vitest';
import { createRig } from './rig';

export { hooked } from './sandbox';
export { toolResults } from './stand-in/request';
export { looks, padding, times } from './stand-in/script';

export const AUTOMATIC = { cheaperModel: 'automatic', strongerModel: 'automatic' };
/** For a test of less effort, which routine work gets only where Sonnet is out of the running or dearer. */
export const NO_SONNET = { options: { ...AUTOMATIC, lightModel: 'haiku' } };
const HIGH = { effortLevel: 'high' };
/** A user whose saved effort is high, so that running at high is no pick for the session. */
export const USUALLY_HIGH = { settings: { modelSettings: { opus: HIGH, sonnet: HIGH } } };

/** `test`, with `open(setup)` for a rig and `start(setup)` for a rig with a headless session. Both close themselves. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  open: async ({}, use) => {
    const rigs = [];
    await use(async (setup) => {
      rigs.push(await createRig({ options: AUTOMATIC, ...setup }));
      return rigs.at(-1);
    });
    await Promise.all(rigs.map((rig) => rig.close()));
  },
  start: async ({ open }, use) => {
    await use(async (setup) => {
      const rig = await open(setup);
      return { ...rig, ...(await rig.headless()) };
    });
  },
});

/** Where requests ran, as `opus-5-6 low`. */
export const where = (requests) =>
  requests.map(({ model, effort }) => [model.replace(/^claude-|-\d{8}$/g, ''), effort].filter(Boolean).join(' '));

/** Where the steps of one turn ran. */
export const ranOn = async (send, ...turn) => where((await send(...turn)).steps).join();

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const IMAGE = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXEL } };

export const requestsOf = (api, kind) => api.requests.filter((request) => request.kind === kind);

/** The steps of the subagent with that task. */
export const stepsFor = (api, task) =>
  requestsOf(api, 'step').filter(({ body }) => JSON.stringify(body.messages[0]).includes(task));

/** Whether the conversation in a request holds the text. */
export const carries = ({ body }, text) => JSON.stringify(body.messages).includes(text);
