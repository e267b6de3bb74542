import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { LOOKUP, ROUTINE } from '../rig/ratings';
import { KEYS } from '../rig/terminal';
import { until } from '../rig/until';
import { padding, requestsOf, test, where } from '../rig/wire';

test.for([80, 160])(
  'at %i columns: the first ask, a routed turn, undo, a changed setting and Compact now',
  async (columns, { open }) => {
    const rig = await open({ options: {}, columns });
    const { type, shows, click, press, screen } = await rig.terminal();
    await shows('rightsize is on');
    await shows('How far may rightsize go?');

    await type('Where is the host?', { rating: LOOKUP });
    await shows(/low effort: a lookup.*(?:saved|lost) .*How far may rightsize go\?/i);
    await click('[ Cheaper model');
    await shows('Easy work may now run on a cheaper model');
    await type('1 question: where is the port?', { rating: LOOKUP, steps: ['In config.ts.'] });
    await shows(/Haiku 5\.5.*: a lookup (?:cost \S+ )?saved /);

    // Sooner, it would make a double click with the yes.
    await sleep(600);
    await click('[ More');
    await sleep(600);
    await click('[ Retry');
    await until(() => /─\n❯\s1 question: where is the port\?/.test(screen()), screen);
    expect(requestsOf(rig.api, 'step')).toHaveLength(2);
    await click('❯');
    press(KEYS.enter);
    await until(() => requestsOf(rig.api, 'step').length === 3 && !/Haiku.*: a lookup/.test(screen()), screen);

    // A long reply makes the conversation big enough to compact.
    await type('Add a --quiet flag', { rating: ROUTINE, steps: [{ thinking: padding(150_000), text: 'Added.' }] });
    await shows(/low effort: routine work.*(?:saved|lost) /i);
    await type('/rightsize');
    await click('Routing: on');
    await shows('Routing: on ▴');
    press(KEYS.down);
    press(KEYS.enter);
    await shows('Routing: off');
    const settings = () => JSON.parse(readFileSync(join(rig.sandbox.configDir, 'settings.json'), 'utf8'));
    await until(() => JSON.stringify(settings().pluginConfigs).includes('"routing":"off"'));
    press(KEYS.escape);
    await until(() => !screen().includes('Hand-offs:'), screen);
    await shows(/low effort: routine work/i);

    await type('Add a --loud flag', { rating: ROUTINE });
    await click('Compact now');
    await shows('Compacted');
    expect(where(requestsOf(rig.api, 'step'))).toEqual([
      'opus-5-6 low',
      'haiku-5-5 high',
      'opus-5-6 medium',
      'opus-5-6 low',
      'opus-5-6 medium',
    ]);
    expect(JSON.stringify(requestsOf(rig.api, 'compact')[0].body.messages.at(-1))).toContain('dead ends');
  },
);

test.for(['before', 'after'])('another mod that loads %s it shows in the band too', async (order, { open }) => {
  const rig = await open({ preferences: { shown: ['welcome', 'sonnet'] } });
  const draw = "($, e) => h($.ui.resolve(e).Text, null, 'The other row')";
  const other = otherMod(rig.sandbox, 'other', `on('ui.render', { component: 'AbovePrompt' }, ${draw})`);
  const { type, shows } = await rig.terminal({ plugins: order === 'before' ? [other, ROOT] : [ROOT, other] });
  await type('Where is the port set?', { rating: LOOKUP });
  expect(await shows('[ More')).toContain('The other row');
});

test('the context meter follows a turn, a compact and /clear, and makes no request', async ({ open }) => {
  const rig = await open({ preferences: { contextMeter: true } });
  const { type, shows } = await rig.terminal();
  await shows(/context .*\dK used/);
  const review = async (text) => {
    await type(text, { steps: [{ thinking: padding(100_000), text: `${text}ed.` }] });
    await shows(`${text}ed.`);
    await type('Go on');
    await shows(/1\d\dK of 400K.*a request/);
  };
  await review('Review');
  await type('/compact');
  await shows(/ \d\dK of 400K/);
  await review('Audit');
  await type('/rightsize compact');
  await shows(/ \d\dK of 400K/);
  await type('/clear');
  await shows(/context .* \d\dK used/);
  expect(rig.api.strays.filter((path) => path.includes('count_tokens'))).toEqual([]);
});
