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
  /^(?:\S.*(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+:|^Found [1-9]\d* errors?\b(?! \(\d+ fixed, 0 remaining)/, // tsc, ruff
  /^ +[1-9]\d* (?:failing|fail|failed)$/, // mocha, bun, playwright
  /^✖ \d+ problems? \([1-9]\d* errors?\b/, // eslint
  /^\d+ examples?, (?:[1-9]\d* failures?|.* [1-9]\d* errors? occurred)|^rspec \.\/\S+ # /, // rspec
  /^(?:FAILURES|ERRORS)!$|^Tests: \d+, Assertions: \d+, (?:Errors|Failures): [1-9]/, // phpunit
  /^\[INFO\] BUILD FAILURE$|^\[ERROR\] (?:Failed to execute goal |Re-run Maven |\[Help 1\] |Tests run: )/, // maven
  /^BUILD FAILED in |^FAILURE: Build failed/, // gradle
  /^Build FAILED\.$|^ +[1-9]\d* Error\(s\)$|: error [A-Z]+\d+: |^Failed! +- Failed: +[1-9]/, // dotnet
];

/** Lines which show that at least one test has passed. */
const PASSED = [
  /^ *Tests?:? +(?:.*[|,] )?[1-9]\d* passed\b/,
  /^(?:#|ℹ) pass [1-9]/,
  /^=* ?[1-9]\d* passed\b.* in [\d.]+ ?s/,
  /^ok +\t?\S+\s+(?:[\d.]+s|\(cached\))(?!.*\[no tests to run\])/,
  /^test result: ok\. [1-9]/,
  /^ +[1-9]\d* (?:passing\b|pass$|passed \()/,
  /^[1-9]\d* examples?, 0 failures/,
  /^OK \([1-9]\d* tests?,/,
  /^\[INFO\] Tests run: [1-9]\d*, Failures: 0, Errors: 0/,
  /^Passed! +- Failed: +0, Passed: +[1-9]/,
];

/** Lines which show that the runner found nothing to run, or skipped all of it. */
const UNTESTED = [
  /^(?:Error: )?No tests?(?: files)? (?:found|executed)\b/, // vitest, jest, mocha, playwright, phpunit
  /^Pattern: .* - 0 matches$/, // jest, when that is cut off
  /^ *Tests:? +\d+ (?:skipped|todo)\b/, // vitest, jest
  /^(?:#|ℹ) pass 0$/, // node:test
  /^=* ?(?:no tests ran|(?:\d+ (?:skipped|deselected|warnings?),? )+)\s?in [\d.]+ ?s/, // pytest
  /^Ran 0 tests in /, // unittest
  /\[no test files\]$|\[no tests to run\]$|^testing: warning: no tests to run/, // go
  /^test result: ok\. 0 passed/, // cargo
  /^ +0 (?:passing\b|pass$)/, // mocha, bun
  /^0 examples, 0 failures$/, // rspec
  /^\[INFO\] No tests to run\.|^(?:> Task )?:test NO-SOURCE$/, // maven, gradle
  /^No test (?:is available|matches the given)/, // dotnet
];

/** Lines that report no failure, without saying how much was checked. */
const CLEAN = [
  /^(?:#|ℹ) fail 0$|^ +0 fail$|^PASS$/,
  /^Found 0 errors\b|^Found \d+ errors? \(\d+ fixed, 0 remaining|^All checks passed!$/,
];

/** No summary is longer, and the cut keeps a minified bundle from slowing the patterns down. */
const MAX_LINE_CHARS = 300;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOURS = /\x1b\[[\d;]*m/g;

/** The result that a test run or a type check reports. One red line outweighs any green. */
export function readCheckOutput(output: string): 'red' | 'green' | 'untested' | undefined {
  const lines = output
    .replace(COLOURS, '')
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, MAX_LINE_CHARS).trimEnd());
  const has = (patterns: RegExp[]) => lines.some((line) => patterns.some((pattern) => pattern.test(line)));
  if (has(RED)) return 'red';
  if (has(PASSED)) return 'green';
  if (has(UNTESTED)) return 'untested';
  return has(CLEAN) ? 'green' : undefined;
}
