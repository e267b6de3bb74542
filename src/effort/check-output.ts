// A pipe hides a test runner's exit code, so its summary is read. Each pattern is for one whole line.

const RED = [
  /^ *(?:Tests?|Test Files|Test Suites):? +(?:.*[|,] )?[1-9]\d* failed\b/, // vitest, jest
  /^ *Errors +[1-9]\d* errors?\b/, // vitest, for errors outside a test
  /^ *FAIL +\S+\.[cm]?[jt]sx?\b/, // vitest and jest, when the summary is cut off
  /^(?:#|ℹ) (?:fail|cancelled) [1-9]|^✖ failing tests:|^not ok \d+ (?!.*# (?:TODO|SKIP))/, // node:test
  /^=* ?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)\b.* in [\d.]+ ?s|^FAILED \S+::/, // pytest
  /^FAILED \((?:failures|errors)=/, // unittest
  /^ *--- FAIL: |^FAIL(?:\t|$)/, // go
  /^test result: FAILED\b|^error: (?:could not compile|test failed)\b/, // cargo
  /^(?:\S.*(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+:|^Found [1-9]\d* errors?\b/, // tsc
  /^ +[1-9]\d* (?:failing|fail)$/, // mocha, bun
];

const GREEN = [
  /^ *Tests?:? +(?:.*[|,] )?[1-9]\d* passed\b/,
  /^(?:#|ℹ) fail 0$/,
  /^=* ?[1-9]\d* passed\b.* in [\d.]+ ?s/,
  /^ok +\t?\S+\s+(?:[\d.]+s|\(cached\))|^PASS$/,
  /^test result: ok\b/,
  /^Found 0 errors\b/,
  /^ +[1-9]\d* passing\b|^ +0 fail$/,
];

/** No summary is longer, and the cut keeps a minified bundle from slowing the patterns down. */
const MAX_LINE_CHARS = 300;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOURS = /\x1b\[[\d;]*m/g;

/** What the output of a test run or a type check says of itself. One red line outweighs any green. */
export function readCheckOutput(output: string): 'red' | 'green' | undefined {
  const lines = output
    .replace(COLOURS, '')
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, MAX_LINE_CHARS).trimEnd());
  const has = (patterns: RegExp[]) => lines.some((line) => patterns.some((pattern) => pattern.test(line)));
  if (has(RED)) return 'red';
  return has(GREEN) ? 'green' : undefined;
}
