import fc from 'fast-check';
import { expect, test } from 'vitest';
import { invocationsOf } from '../../src/calls/command-line';
import { readCheckOutput } from '../../src/effort/check-output';
import { outcomeOf } from '../../src/effort/outcome';
import { anyText, holds } from '../rig/properties';

const SUMMARIES = {
  vitest: [' Test Files  1 failed | 2 passed (3)\n      Tests  1 failed | 8 passed (9)', '      Tests  9 passed (9)'],
  jest: ['Tests:       2 failed, 1 skipped, 7 passed, 10 total', 'Tests:       1 skipped, 9 passed, 10 total'],
  'node:test as TAP': ['# pass 3\n# fail 1\n# cancelled 0', '# pass 4\n# fail 0\n# cancelled 0'],
  'node:test': ['ℹ pass 3\nℹ fail 1', 'ℹ pass 4\nℹ fail 0'],
  pytest: ['======= 1 failed, 3 passed in 0.12s =======', '======= 4 passed, 1 xfailed in 0.10s ======='],
  'pytest -q': ['2 passed, 1 error in 0.31s', '3 passed in 0.02s'],
  go: ['ok  \tshop/cart\t0.003s\nFAIL\tshop/tax\t0.004s\nFAIL', 'ok  \tshop/cart\t(cached)'],
  cargo: ['test result: FAILED. 3 passed; 1 failed; 0 ignored', 'test result: ok. 4 passed; 0 failed; 0 ignored'],
  tsc: [
    "src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.",
    'Found 0 errors. Watching for file changes.',
  ],
};

test.for(Object.entries(SUMMARIES))('reads the summary of %s, in colour and with any line ends', ([, [red, green]]) =>
  holds(fc.array(fc.lorem()), fc.constantFrom('\n', '\r\n'), fc.boolean(), (noise, lineEnd, isColoured) => {
    const paint = (line) => (isColoured ? `\x1b[1;31m${line}\x1b[0m` : line);
    const printed = (summary) => [...noise, ...summary.split('\n').map(paint), '', ...noise].join(lineEnd);
    expect([red, green].map((summary) => readCheckOutput(printed(summary)))).toEqual(['red', 'green']);
  }),
);

test('finds the programs of a command line, whatever its quoted arguments hold', () =>
  holds(anyText, fc.constantFrom(' && ', '; ', ' | ', '\n'), (text, separator) => {
    const quoted = `'${text.replace(/['<\\]/g, '')}'`;
    const command = [`CI=1 timeout 60 ./bin/first ${quoted} 2>&1`, `second ${quoted}`].join(separator);
    expect(invocationsOf(command).map(({ program }) => program)).toEqual(['first', 'second']);
  }));

const shell = (command, output, isError = false) =>
  outcomeOf({ tool: 'Bash', input: { command }, output, isError, isDenied: false });

test.for([
  ['rg needle src', 'Exit code 1', true, 'excused'],
  ['grep -E "(" a', 'Exit code 2\ngrep: Unmatched (', true, 'failed'],
  ['git diff --exit-code', 'Exit code 1\n-a\n+b', true, 'excused'],
  ['npm test | grep Tests', 'Tests: 1 failed, 1 total', false, 'red'],
  ['npm test', 'Exit code 1\nSyntaxError', true, 'red'],
  ['npm test', 'Exit code 1\nexpected Unauthorized\nTests: 1 failed, 1 total', true, 'red'],
  ['npm install', 'Exit code 1\nnpm error code ENOTFOUND', true, 'excused'],
  ['npx tsc --noEmit', '', false, 'green'],
  ['npm test | head -1', '> vitest', false, 'ok'],
  ["sed -i 's/a/b/' a.ts", '', false, 'edit'],
  ["cat > a.sh <<'END'\nnpm test\nEND", '', false, 'edit'],
  ['make build', "The user doesn't want to proceed with this tool use.", true, 'excused'],
  ['sleep 5; curl -s localhost/health', 'starting', false, 'excused'],
])('%j with %j', ([command, output, isError, result]) => {
  expect(shell(command, output, isError).result).toBe(result);
});

test('an outcome holds no text of the call', () =>
  holds(anyText, anyText, fc.boolean(), (command, output, isError) => {
    expect(JSON.stringify(shell(command, output, isError))).toMatch(
      /^{"result":"[a-z]+","call":-?\d+,"output":-?\d+}$/,
    );
  }));
