import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutsIn, shortList } from '../../src/lists/shorten';
import { holds } from '../rig/properties';

const words = fc
  .array(fc.constantFrom('use', 'it:', 'when', '(so)', '$&', '🙂', 'x'.repeat(130)), { minLength: 1, maxLength: 60 })
  .map((all) => all.join(' '));
const entries = fc.array(fc.record({ text: words, more: fc.option(words), isUsed: fc.boolean() }), {
  minLength: 1,
  maxLength: 8,
});

test.for([false, true])(
  'of agents (%s), every name and what was used stay whole, and the rest is short',
  (isOfAgents) =>
    holds(entries, (given) => {
      const lines = given.map(({ text, more }, at) => {
        const second = more ? `\n${isOfAgents ? '- one: ' : ''}${more}` : '';
        return `- kit:name-${at}: ${text}${second}${isOfAgents ? ' (Tools: Read, Bash(git *))' : ''}`;
      });
      const list = `<system-reminder>\nThere are:\n\n${lines.join('\n')}\n\n${'Then do so. '.repeat(20)}\n</system-reminder>`;
      const isUsed = (name) => given[/^name-(\d+)$/.exec(name)?.[1]]?.isUsed === true;
      const short = shortList(list, isOfAgents, isUsed);
      const [, ...after] = short.split(/\n\nThen/)[0].split(/\n(?=- kit:name-\d+: )/);
      expect([after.length, short.isWellFormed(), short.endsWith(list.slice(-260))]).toEqual([
        given.length,
        true,
        true,
      ]);
      for (const [at, entry] of after.entries()) {
        if (given[at].isUsed) expect(entry).toBe(lines[at]);
        else
          expect(entry).toMatch(
            new RegExp(`^- kit:name-${at}: [^]{1,101}${isOfAgents ? ' \\(Tools: Read, Bash\\(git \\*\\)\\)' : ''}$`),
          );
      }
      const cuts = cutsIn(list, isOfAgents).filter(([name]) => !isUsed(name.slice(4)));
      expect(cuts.reduce((sum, [, chars]) => sum + chars, 0)).toBe(list.length - short.length);
    }),
);
