import { describe, expect } from 'vitest';
import { writeTranscripts } from '../bench/transcripts';
import { tipsIn } from '../report/projects';
import { DESIGN, ROUTINE } from '../rig/ratings';
import { bash } from '../rig/stand-in/script';
import { recordsIn, storedTurns } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { gate, until } from '../rig/until';
import { looks, padding, requestsOf, test, where } from '../rig/wire';

const [LIGHT, HOME, LOW] = ['sonnet-5-6 high', 'opus-5-6 medium', 'opus-5-6 low'];
const preferences = { shown: ['welcome', 'sonnet'] };
const large = [{ ...bash('echo a'), thinking: padding(80_000) }, ...looks(8), 'Added.'];

/** A terminal, with `turn` for a prompt. That gives where its last step ran. */
async function opened(open, setup, launch) {
  const rig = await open({ isSubscription: true, preferences, ...setup });
  const terminal = await rig.terminal(launch);
  let turns = 0;
  async function turn(text, scene) {
    await terminal.type(text, scene);
    turns += 1;
    await storedTurns(rig.sandbox, turns);
    return where(requestsOf(rig.api, 'step')).at(-1);
  }
  return { ...rig, ...terminal, turn };
}

test.for([60, 80, 160])(
  'at %i columns the band names a stay and its saving, and ends it',
  async (columns, { open }) => {
    const { turn, shows, click, screen } = await opened(open, {}, { columns });
    expect(await turn('Add a --a flag', { rating: ROUTINE, steps: looks(3) })).toBe(LIGHT);
    const savedIn = (text) => Number(/saved (?:~|about )\$([\d.]+) so far/.exec(text)?.[1]);
    const first = savedIn(await shows(/Sonnet.* so far/));
    await turn('Add a --b flag', { rating: ROUTINE, steps: large });
    await until(() => savedIn(screen()) > first, screen);
    await click('Back');
    await shows('now keeps to your own model');
    expect(await turn('Add a --c flag', { rating: ROUTINE })).toBe(LOW);
  },
);

test('Back also sends a turn that is running home, and the conversation with it', async ({ open }) => {
  const { type, shows, click, api, sandbox } = await opened(open);
  const { wait, open: goOn } = gate();
  await type('Add a --a flag', { rating: ROUTINE, steps: [{ ...bash('echo a'), wait }, 'Added.'] });
  await until(() => requestsOf(api, 'step').length === 1);
  await click('Back');
  await shows('now keeps to your own model');
  goOn();
  await storedTurns(sandbox, 1);
  await type('Add a --b flag', { rating: ROUTINE });
  await storedTurns(sandbox, 2);
  expect(where(requestsOf(api, 'step'))).toEqual([LIGHT, HOME, LOW]);
});

test('/rightsize warm pings the model that the conversation is on', async ({ open }) => {
  const { turn, type, api } = await opened(open);
  await turn('Add a --a flag', { rating: ROUTINE, steps: large });
  const before = requestsOf(api, 'ping').length;
  await type('/rightsize warm');
  const ping = await until(() => requestsOf(api, 'ping')[before]);
  expect([where([ping]), ping.usage.cache_read_input_tokens > 80_000]).toEqual([[LIGHT], true]);
});

test.for([
  ['ends a stay that it makes a loss', { text: padding(40_000), outputTokens: 100 }, true],
  ['does not end one that still saves', { thinking: padding(80_000) }, false],
])('/btw is written at home and booked against the stay, which %s', async ([, reply, isEnded], { open }) => {
  const play = async (launch) => {
    const session = await opened(open, {}, launch);
    const { type, shows, press, screen } = session;
    await type('Add a --a flag', { rating: ROUTINE, steps: [{ ...bash('echo a'), ...reply }, 'Added.'] });
    await shows(/Added\..*· done/);
    await type('/btw what is a flag?');
    await shows('c to copy');
    press(KEYS.escape);
    await until(() => !screen().includes('c to copy'), screen);
    await type('Add a --b flag', { rating: ROUTINE, steps: ['Added too.'] });
    await shows('Added too.');
    return session;
  };
  const [routed, plain] = await Promise.all([play(), play({ plugins: [] })]);
  expect(where(requestsOf(routed.api, 'step'))).toEqual([LIGHT, LIGHT, HOME, LOW]);
  expect(routed.screen().includes('A side call wrote')).toBe(isEnded);
  await storedTurns(routed.sandbox, 2);
  const savedUsd = recordsIn(routed.sandbox)
    .flatMap(({ saving }) => Object.values(saving?.priced ?? {}))
    .reduce((a, b) => a + b, 0);
  expect(Math.abs(savedUsd - (plain.api.billUsd() - routed.api.billUsd()))).toBeLessThan(0.03);
});

describe('the first question', () => {
  const first = { options: {}, preferences: { shown: ['welcome'] } };
  const QUESTION =
    /How far may rightsize go\? Simulated on public sessions, effort only saves .* Sonnet scores lower on/;

  test.for([
    ['Effort only', 60, LOW, HOME],
    ['Cheaper model', 80, LIGHT, HOME],
    ['Sonnet first', 160, LIGHT, LIGHT],
    ['Not now', 80, LOW, HOME],
  ])('%s, at %i columns, decides where work runs', async ([label, columns, routine, design], { open }) => {
    const { shows, click, turn, screen, headless } = await opened(open, first, { columns });
    await shows(QUESTION);
    await click(label);
    await until(() => !screen().includes('How far'), screen);
    expect(await turn('Add a --a flag', { rating: ROUTINE })).toBe(routine);
    expect(await turn('Shape the API', { rating: DESIGN })).toBe(design);
    const { send } = await headless();
    expect(where((await send('Add a --b flag', { rating: ROUTINE })).steps)).toEqual([routine]);
  });

  test('with no answer it is effort only, and no prompt waits', async ({ open }) => {
    const { shows, turn } = await opened(open, first);
    await shows(QUESTION);
    expect(await turn('Add a --a flag', { rating: ROUTINE })).toBe(LOW);
  });

  test("its savings come from the user's own sessions where there are any", async ({ open }) => {
    const rig = await open(first);
    const sessions = writeTranscripts(rig.sandbox.configDir, 3e6);
    const { shows } = await rig.terminal();
    await shows(`Simulated on your last ${sessions} sessions, effort only saves`);
  });

  test("an earlier answer stands, and tips offer the third answer by the user's own sessions", async ({ open }) => {
    const answered = { shown: ['welcome'], answers: { cheaperModel: 'yes' } };
    const { turn, screen, headless, sandbox } = await opened(open, { options: {}, preferences: answered });
    writeTranscripts(sandbox.configDir, 8e6, Date.now() - 7 * 86_400_000);
    expect(await turn('Add a --a flag', { rating: ROUTINE })).toBe(LIGHT);
    expect(screen()).not.toContain('How far');
    expect(await tipsIn((await headless()).send)).toContain('/rightsize set lightFirst on');
  });
});
