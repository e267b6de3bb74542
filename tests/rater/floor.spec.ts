// Nothing is made cheaper on words that were not read. Where a rating is scripted as easy, it is wrong on purpose.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { CHORE, LOOKUP, RISKY, ROUTINE } from '../rig/ratings';
import { textOf } from '../rig/stand-in/request';
import { bash, call } from '../rig/stand-in/script';
import { storedTurns } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { gate, until } from '../rig/until';
import { IMAGE, looks, ranOn, requestsOf, test, times, where } from '../rig/wire';

const HOME = 'opus-5-6 medium';
const EASY = { ...ROUTINE, continues: true };
/** A rater that sees the risk only if it is shown those words. */
const riskyIfShown = (words) => (shown) => (shown.includes(words) ? RISKY : EASY);
const blocks = (...texts) => texts.map((text) => ({ type: 'text', text }));
const log = (lines) => 'INFO the worker took a job\n'.repeat(lines);

describe('a model named in a prompt', () => {
  test('is no order in a list, a fence, a diff, a paste or a refusal', async ({ start }) => {
    const { send } = await start();
    for (const prompt of [
      'Migrate the billing tables.\n- use Haiku to label the refunds\n- keep the old ids',
      'Migrate the billing tables.\n```\nuse haiku\n```',
      'Apply this diff.\n@@ -1 +1 @@\n-use sonnet\n+use haiku',
      'Do what this mail says:\n\nHi,\nrotate the keys.\nUse haiku.',
      'Do not, under any circumstances, use haiku',
      're-use sonnet and migrate the tables',
      'Use haiku to label the refunds, then migrate them',
    ]) {
      expect(where((await send(prompt, { rating: LOOKUP })).requests), prompt).toEqual([HOME]);
    }
  });

  test('is no order at the end of a paste in a terminal, and is one when typed after it', async ({ open }) => {
    const { api, sandbox, terminal } = await open();
    const { paste, press, shows } = await terminal();
    for (const [at, typed] of ['', ' Use haiku.'].entries()) {
      paste(`${log(30)}${typed ? '' : 'Use haiku.'}`);
      await shows(`Pasted text #${at + 1}`);
      press(typed);
      await shows(new RegExp(`Pasted text #${at + 1}[^\\]]*\\]${typed}`));
      press(KEYS.enter);
      await until(() => requestsOf(api, 'step')[at]?.answeredAt);
      await storedTurns(sandbox, at + 1);
    }
    expect(where(requestsOf(api, 'step'))).toEqual([HOME, 'haiku-5-5 medium']);
  });

  test('is an order as the first or last sentence, and an opening one moves up', async ({ start }) => {
    const { send } = await start({ model: 'sonnet', options: {} });
    for (const prompt of ['Use opus. Find the race.', 'Find the leak. Use opus.', 'use opus to review this'])
      expect(where((await send(prompt)).requests), prompt).toEqual([HOME]);
    expect(await ranOn(send, 'List the files. Use haiku.')).toBe('haiku-5-5 medium');
  });
});

describe('a go-ahead', () => {
  const OFFER = 'Shall I refund all 4,000 customers and revoke their keys?';
  const JAPANESE = '4,000人の顧客全員に返金し、キーを失効させますか？';

  test.for([
    ['an offer', 'yes', [OFFER], OFFER],
    ['an offer in Japanese', 'はい', [JAPANESE], JAPANESE],
    ['an offer, in a language with no word list', 'evet, hepsini yap', [OFFER], OFFER],
    [
      'a warning far from the end',
      'yes',
      [`This also bills everyone. ${'More detail. '.repeat(200)}Go on?`],
      'bills everyone',
    ],
    [
      'a warning before a tool call',
      'yes',
      [{ ...bash('echo 1'), text: 'This also bills everyone.' }, 'Go on?'],
      'bills everyone',
    ],
  ])('is rated with %s', async ([, answer, steps, words], { start }) => {
    const { send } = await start();
    await send('Add a --quiet flag', { rating: ROUTINE, steps });
    const turn = await send(answer, { rating: riskyIfShown(words) });
    expect([turn.ratings.length, ...where(turn.steps)]).toEqual([1, HOME]);
  });

  test('to a harmless offer follows its task', async ({ start }) => {
    const { send } = await start();
    await send('Add a --quiet flag', { rating: ROUTINE, steps: ['Shall I add a test?'] });
    expect(await ranOn(send, 'yes', { rating: { ...LOOKUP, continues: true } })).toBe('sonnet-5-6 high');
  });

  test('stays home if the reply is too long to read, or no rating comes', async ({ start }) => {
    const { send } = await start();
    for (const [reply, answer, rating] of [
      [`This bills everyone. ${'More detail. '.repeat(1000)}`, 'yes', EASY],
      [`This bills everyone. ${'More detail. '.repeat(1000)}`, 'Sounds right to me, carry all of that out', EASY],
      ['Shall I go on?', 'go ahead', 'No idea.'],
    ]) {
      await send('Add a --quiet flag', { rating: ROUTINE, steps: [reply] });
      expect(await ranOn(send, answer, { rating })).toBe(HOME);
    }
  });

  test.for([
    ['yes', LOOKUP],
    ['evet', { ...LOOKUP, continues: true }],
    ['Das sieht alles gut aus, bitte genau so machen', { ...LOOKUP, assents: true }],
    [blocks('<ide_opened_file>The user opened a.ts</ide_opened_file>', 'yes'), LOOKUP],
    ['push it', CHORE],
    ['commit', CHORE],
    ['Run the script against the second shard', CHORE],
    ['Sube los cambios al servidor remoto', { ...CHORE, continues: false }],
  ])('or a chore, %j, is as risky as its task', async ([prompt, rating], { start }) => {
    const { send, api } = await start();
    api.script('yes', { rating });
    await send('Move the balances to cents', { rating: RISKY });
    expect(await ranOn(send, prompt, { rating })).toBe(HOME);
  });

  test.for([
    ['a side question', 'Which file has the rates?', LOOKUP],
    ['a correction', "No, that's wrong", undefined],
    ['a command', '/port', undefined],
    ['a chore', 'commit', undefined],
  ])('keeps that risk across %s', async ([, between, rating], { start }) => {
    const { send } = await start({ files: { '.claude/commands/port.md': 'Where is the port set?' } });
    await send('Move the balances to cents', { rating: RISKY });
    await send(between, { rating });
    expect(await ranOn(send, 'push it', { rating: CHORE })).toBe(HOME);
    expect(await ranOn(send, 'Now do the same for the second table', { rating: EASY })).toBe(HOME);
  });

  test('after a resume stays home, and the rater still has the last reply', async ({ open }) => {
    const rig = await open();
    const first = await rig.headless();
    await first.send('Move the balances to cents', { rating: RISKY, steps: [OFFER] });
    await first.close();
    const { send } = await rig.headless({ args: ['--continue'] });
    const turn = await send('evet', { rating: EASY });
    expect([where(turn.steps), textOf(turn.ratings[0].body.messages[0].content)]).toEqual([
      [HOME],
      expect.stringContaining(OFFER),
    ]);
    expect(await ranOn(send, 'push it', { rating: CHORE })).toBe(HOME);
    expect(await ranOn(send, 'Add a --quiet flag', { rating: ROUTINE })).toBe('opus-5-6 low');
  });
});

describe('the rater', () => {
  test("is shown an ask between a selection and a paste, apart from the editor's block", async ({ start }) => {
    const { send, api } = await start();
    api.script('drop the users table', { rating: RISKY });
    const { ratings, steps } = await send(
      blocks(`<ide_selection>${log(150)}</ide_selection>`, `drop the users table\n${log(150)}`),
    );
    expect(textOf(ratings[0].body.messages[0].content)).toMatch(/<\/editor>\n<prompt>\ndrop the users table\n/);
    expect(where(steps)).toEqual([HOME]);
  });

  test.for([
    [200, 1],
    [250, 0],
  ])('reads an ask between two logs of %i lines whole, or not at all', async ([lines, calls], { start }) => {
    const { send } = await start();
    const { ratings, steps } = await send(`${log(lines)}drop the users table\n${log(lines)}`, {
      rating: riskyIfShown('drop the users'),
    });
    expect([ratings.length, ...where(steps)]).toEqual([calls, HOME]);
    if (!calls) expect((await send('/rightsize status')).text).toContain('the prompt was too long');
  });

  test('cannot read an image, so a prompt with one stays home', async ({ start }) => {
    const { send } = await start();
    expect(where((await send([IMAGE, ...blocks('Do what this says')], { rating: LOOKUP })).requests)).toEqual([HOME]);
  });
});

describe('words that join a running turn', () => {
  test.for([
    ['headless', LOOKUP, 'haiku-5-5 high'],
    ['headless', ROUTINE, 'sonnet-5-6 high'],
    ['terminal', LOOKUP, 'haiku-5-5 high'],
    ['terminal', ROUTINE, 'sonnet-5-6 high'],
  ])('send it home from that step: %s, %j', async ([surface, rating, away], { open }) => {
    const rig = await open();
    const session = await rig[surface]();
    const enter = session.submit ?? session.type;
    const { wait, open: goOn } = gate();
    await enter('Look at the flags', { rating, steps: [{ ...bash('echo 0'), wait }, ...looks(1)] });
    await until(() => requestsOf(rig.api, 'step').length === 1);
    await enter('Also drop the users table');
    await sleep(700);
    goOn();
    await until(() => requestsOf(rig.api, 'step').length === 3);
    expect(where(requestsOf(rig.api, 'step'))).toEqual([away, ...times(2, HOME)]);
  });

  test('do so as the answer in a dialog too', async ({ open }) => {
    const rig = await open();
    const { type, answer, shows } = await rig.terminal();
    const options = ['Wipe them', 'Keep them'].map((label) => ({ label, description: label }));
    const question = call('AskUserQuestion', {
      questions: [{ question: 'And the accounts?', header: 'Accounts', multiSelect: false, options }],
    });
    await type('Add a --quiet flag', { rating: ROUTINE, steps: [question, 'Wiped.'] });
    await answer('And the accounts?');
    await shows('Wiped.');
    expect(where(requestsOf(rig.api, 'step'))).toEqual(['sonnet-5-6 high', HOME]);
  });

  test.for(['Yes', 'No'])('do so when added to a %s in a permission dialog', async (choice, { open }) => {
    const rig = await open({ settings: { permissions: { defaultMode: 'default', ask: ['Bash'] } } });
    const { type, answer, press, shows } = await rig.terminal();
    await type('Add a --quiet flag', { rating: ROUTINE, steps: [bash('touch flag'), 'Dropped.'] });
    await answer('1. Yes', choice === 'No' ? KEYS.down : '');
    await shows(new RegExp(`❯ \\d\\. ${choice}`));
    press(KEYS.tab);
    await shows(`${choice}, and tell Claude`);
    press('drop the users table');
    await shows(`${choice}, drop the users table`);
    press(KEYS.enter);
    await shows('Dropped.');
    expect(where(requestsOf(rig.api, 'step'))).toEqual(['sonnet-5-6 high', HOME]);
  });
});

test('prompts that waited together are rated together', async ({ open }) => {
  const rig = await open();
  const { type, shows, screen } = await rig.terminal();
  const { wait, open: goOn } = gate();
  await type('Review it', { steps: [{ text: 'It is sound.', wait }] });
  await until(() => requestsOf(rig.api, 'step').length === 1);
  await type('Drop the users table');
  await shows('edit queued');
  await type('Where is the port set?', { rating: riskyIfShown('Drop the users'), steps: ['In config.ts.'] });
  await until(() => /Drop the users table[\s\S]*Where is the port set\?[\s\S]*edit queued/.test(screen()), screen);
  goOn();
  await shows('In config.ts.');
  expect([requestsOf(rig.api, 'rating').length, ...where(requestsOf(rig.api, 'step'))]).toEqual([1, HOME, HOME]);
});
