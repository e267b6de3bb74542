import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { LOOKUP, RESEARCH, ROUTINE } from '../rig/ratings';
import { startSite } from '../rig/site';
import { KEYS } from '../rig/terminal';
import { gate, until } from '../rig/until';
import { AUTOMATIC, ranOn, requestsOf, test, where } from '../rig/wire';

const lookup = ['Where is the port set?', { rating: LOOKUP }];
const preferences = { shown: ['welcome', 'sonnet'] };

describe("a prompt that the user's hook blocks", () => {
  const command = 'if grep -q "sk-live"; then touch blocked; exit 2; fi';
  const settings = { hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command }] }] } };
  const secret = ['Look up the plan for sk-live-1', { rating: RESEARCH }];
  const sent = ({ requests }) => JSON.stringify(requests.map(({ body }) => body));

  test('goes to no rater and no endpoint, then or later', async ({ start }) => {
    const site = await startSite((response) => response.end('{"summary":"Yes."}'));
    const { send, api } = await start({ settings, options: { ...AUTOMATIC, researchEndpoint: site.url } });
    expect([(await send(...secret)).requests, site.received]).toEqual([[], []]);
    expect(await ranOn(send, ...lookup)).toBe('haiku-5-5 high');
    expect(sent(api)).not.toContain('sk-live');
  });

  test('typed during a turn in a terminal is not rated with the next one', async ({ open }) => {
    const rig = await open({ settings, preferences });
    const { type, shows, press } = await rig.terminal();
    const { wait, open: goOn } = gate();
    await type('Add a --quiet flag', { rating: ROUTINE, steps: [{ text: 'Added.', wait }] });
    await until(() => requestsOf(rig.api, 'step').length === 1);
    await type(...secret);
    await until(() => existsSync(join(rig.sandbox.project, 'blocked')));
    await sleep(500);
    press(KEYS.clearLine);
    await type('Where is the port set?', { rating: LOOKUP, steps: ['In config.ts.'] });
    goOn();
    await shows('In config.ts.');
    expect(where(requestsOf(rig.api, 'step'))).toEqual(['sonnet-5-6 high', 'sonnet-5-6 high']);
    expect(sent({ requests: requestsOf(rig.api, 'rating') })).not.toContain('sk-live');
  });

  test('or another mod masks is rated as it was masked', async ({ open }) => {
    const rig = await open();
    const mask = "on('prompt.submit', ($, e, next) => next({ ...e, text: e.text.replace('sk-live-1', 'KEY') }))";
    const { send } = await rig.headless({ plugins: [ROOT, otherMod(rig.sandbox, 'mask', mask)] });
    expect((await send(...secret)).ratings).toHaveLength(1);
    expect(sent(rig.api)).not.toContain('sk-live');
  });
});
