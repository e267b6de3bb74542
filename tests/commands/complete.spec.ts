import fc from 'fast-check';
import { expect } from 'vitest';
import { completions, PHRASES } from '../../src/commands/complete';
import { holds } from '../rig/properties';
import { simulate } from '../rig/simulated';
import { KEYS } from '../rig/terminal';
import { test } from '../rig/wire';

function offered(text, cursor = text.length) {
  const [token] = /\S*$/.exec(text.slice(0, cursor));
  return completions({ text, cursor, token, start: cursor - token.length }).map((row) => row.text);
}

test.for([
  ['/rightsize re', ['report', 'retry', 'resume', 'reset']],
  ['/Rightsize  REPORT t', ['today']],
  ['/rightsize report today j', ['json']],
  ['/rightsize set MINE', ['minEffort']],
  ['/rightsize set beforecold keep w', ['warm 2 h', 'warm 8 h']],
  ['/rightsize status', []],
  ['/rightsize', []],
  ['say /rightsize re', []],
])('%s offers %j', ([text, texts]) => expect(offered(text)).toEqual(texts));

test('any start of a phrase can be completed to it', () => {
  holds(fc.constantFrom(...PHRASES), fc.nat(), ({ after, text }, cut) => {
    const typed = `/rightsize ${after} ${text.slice(0, 1 + (cut % text.length))}`.trimEnd();
    const drafts = [typed, ...offered(typed).map((rest) => typed.replace(/\S+$/, () => rest))];
    expect(drafts).toContain(`/rightsize ${after} ${text}`);
  });
});

test('every phrase that is offered is understood', async () => {
  const { command } = await simulate({
    host: { setConfig: async () => ({}), openPane: async () => ({ isPlaced: true }) },
  });
  const isWhole = ({ after, text }) =>
    ![after, text].includes('set') && !['help', 'prices', 'history', 'cache'].includes(text);
  for (const { after, text } of PHRASES.filter(isWhole))
    expect((await command(`${after} ${text}`)) ?? '', `${after} ${text}`).not.toMatch(
      /^Say |^After \/rightsize|must be|one of/,
    );
});

test('in a terminal, tab takes a subcommand, a setting and its value', async ({ open }) => {
  const rig = await open({ preferences: { shown: ['welcome', 'sonnet'] } });
  const { press, shows } = await rig.terminal();
  press('/rightsize set mine');
  await shows('A level that lowering never passes');
  press(KEYS.tab);
  await shows('❯ /rightsize set minEffort');
  press(' h');
  await shows(/ high .*❯ \/rightsize set minEffort h/);
  press(KEYS.tab);
  await shows('set minEffort high');
  press(KEYS.enter);
  await shows('minEffort is now high');
});
