import * as z from 'zod/mini';
import { type Invocation, invocationsOf } from '../calls/command-line';
import { hash } from '../text/hash';
import { amount } from '../text/shapes';
import { readCheckOutput } from './check-output';

export type ToolRun = {
  tool: string;
  input: Readonly<Record<string, unknown>>;
  output: string;
  isError: boolean;
  isDenied: boolean;
};

/** An `excused` call says nothing about how the work is going. Call and output are hashed, so no text is held. */
export const outcomeSchema = z.object({
  result: z.enum(['ok', 'edit', 'green', 'red', 'failed', 'excused']),
  call: amount,
  output: amount,
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** Summaries and errors stand at the ends of an output, and a call's start says what it is. */
const END_CHARS = 6000;

export const EDIT_TOOLS = /^(?:Edit|MultiEdit|Write|NotebookEdit)$/;
const SHELL_TOOLS = /^(?:Bash|PowerShell)$/;
const REPEATING_TOOLS = /^(?:Todo|Task[A-Z]|BashOutput|Monitor|Sleep|AskUserQuestion|E\w+PlanMode|ScheduleWakeup)/;
const LOOKING_TOOLS = /^(?:Read|Glob|Grep|LS)$/;
const FETCHING_TOOLS = /^(?:Read|Glob|Grep|LS|LSP|WebFetch|WebSearch|ToolSearch)$/;
/** Two calls that differ only in these inputs count as the same call. */
const INCIDENTAL_INPUTS = ['description', 'timeout', 'run_in_background'];

const REFUSED =
  /permission (?:to use|for this) [\s\S]* denied|requested permissions|(?:requires?|needs) (?:explicit )?(?:approval|permission)|doesn't want to (?:proceed|take)|hook (?:blocking )?error|(?:denied|blocked) by|was blocked|interrupted by user/i;
const MISSING_PATH = /does not exist|no such file|cannot find the path|is a directory|EISDIR/i;
const NOTHING_FOUND = /^\s*(?:$|0\s*$|No (?:matches|files) found|\(\w+ completed with no output\))/;
const BLOCKED = [
  /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)\b|could(?: not|n't) resolve (?:host|proxy)|network is unreachable|failure in name resolution|no such host|name or service not known/i,
  /not logged in|\bauth login\b|please (?:log|sign) ?in|\b(?:ENEEDAUTH|E401)\b|authentication failed for|could not read username|permission denied \(publickey|unable to locate credentials/i,
  /<sandbox_violations>|sandbox\b.{0,40}\b(?:den|block|violat)|operation not permitted|read-only file system/i,
  /command not found|sh: (?:\d+: )?\S+: not found|is not recognized as (?:an internal|the name)|executable file not found/i,
];
/** Outside a test run these errors are the machine's fault. Inside one they may be what is being tested. */
const BLOCKED_OUTSIDE_TESTS =
  /permission denied|\bEACCES\b|connection (?:refused|timed out)|\bE(?:CONNREFUSED|TIMEDOUT)\b|(?:failed to|couldn't) connect|unauthorized|authentication (?:required|failed)|^Exit code 12[67]\b/i;

const matches = (pattern: RegExp) => (call: Invocation) => pattern.test([call.program, ...call.args].join(' '));

/** Programs whose exit code 1 is an answer and no failure: no match, the files differ, the test is false. */
const isQuestion = matches(
  /^(?:[ef]?grep|rg|ag|diff|cmp|test|\[\[?|which|type|pgrep|git (?:-C \S+ )?(?:grep|diff|check-ignore|merge-base))(?: |$)/,
);

const isDisplay = matches(
  /^(?:cat|head|tail|less|sed|awk|ls|find|stat|wc|cut|sort|uniq|jq|cd|pwd|sleep|git (?:log|show|status|blame)|gh)(?: |$)/,
);

const isCheck = matches(
  /^(?:(?:npx|bunx|pnpx|(?:npm|pnpm|yarn|bun|uv|poetry|bundle)(?: (?:run|exec))?|python[\d.]* -m) (?:-\S+ )*)?(?:vitest|jest|mocha|pytest|unittest|tsc|rspec|phpunit|playwright test)\b|^(?:npm|pnpm|yarn|bun|deno|make|just|go|cargo|dotnet|mvnw?|gradlew?) (?:run )?(?:t|test|check|typecheck|nextest)\b|^node .*--test\b/,
);

const isCommit = matches(/^git (?:-[Cc] \S+ )*commit(?! .*--dry-run)(?: |$)/s);

const isWait = matches(/^(?:sleep|wait)\b/);

const isEdit = matches(
  /^(?:(?:sed|perl) (?:.* )?(?:-\w*i|--in-place)|(?:patch|mv|cp|git (?:apply|mv)) |(?:cat|echo|printf) (?:.* )?>>? ?(?!\/dev\/|&)\S)/s,
);

/** A build or a lint that passes proves the work, but one that fails does not count as red tests. */
const isBuildOrLint = matches(
  /^(?:(?:npx|bunx|uv run|python[\d.]* -m) )?(?:eslint|biome|ruff|mypy|pyright)\b|^(?:npm|pnpm|yarn|bun|make|go|cargo|dotnet) (?:run )?(?:lint|build|vet|clippy)\b/,
);

const endsOf = (text: string) =>
  text.length > 2 * END_CHARS ? `${text.slice(0, END_CHARS)}\n${text.slice(-END_CHARS)}` : text;

function shellResult(command: string, output: string, isError: boolean): Outcome['result'] {
  const calls = invocationsOf(endsOf(command));
  const exitCode = /^Exit code (\d+)/.exec(output)?.[1];
  // Refusals come in many words, but a command that was refused has no exit code.
  if (isError && !exitCode && !/InputValidationError|timed out/.test(output)) return 'excused';
  if (BLOCKED.some((sign) => sign.test(output))) return 'excused';

  const doesEdit = calls.some(isEdit);
  // A command that only shows what is there prints old test output, and a path that it misses was a guess.
  const isLook = !doesEdit && calls.every((call) => isQuestion(call) || isDisplay(call));
  const summary = isLook ? undefined : readCheckOutput(output);
  if (summary === 'red') return 'red';
  if (summary === 'untested') return doesEdit ? 'edit' : 'excused';
  const last = calls.at(-1);
  const isNo =
    exitCode === '1' && last && (isQuestion(last) || (calls.some(isQuestion) && output.trim() === 'Exit code 1'));
  if (isError && !isNo) {
    if (BLOCKED_OUTSIDE_TESTS.test(output) || (isLook && MISSING_PATH.test(output))) return 'excused';
    return calls.some(isCheck) ? 'red' : 'failed';
  }
  if (summary === 'green' || (last && (isCheck(last) || isBuildOrLint(last)))) return 'green';
  if (doesEdit) return 'edit';
  return isNo || (calls.some(isQuestion) && NOTHING_FOUND.test(output)) || calls.some(isWait) ? 'excused' : 'ok';
}

function resultOf({ tool, input, isError, isDenied, output }: ToolRun): Outcome['result'] {
  if (isDenied || REPEATING_TOOLS.test(tool) || input.run_in_background === true) return 'excused';
  if (SHELL_TOOLS.test(tool)) return shellResult(String(input.command), output, isError);
  if (!isError && LOOKING_TOOLS.test(tool) && NOTHING_FOUND.test(output)) return 'excused';
  // Any other tool may have done something that its reply does not show, such as turning a page.
  if (!isError) return EDIT_TOOLS.test(tool) ? 'edit' : FETCHING_TOOLS.test(tool) ? 'ok' : 'excused';
  const isGuess = LOOKING_TOOLS.test(tool) && MISSING_PATH.test(output);
  const isBlocked = [REFUSED, BLOCKED_OUTSIDE_TESTS, ...BLOCKED].some((sign) => sign.test(output));
  return isGuess || isBlocked ? 'excused' : 'failed';
}

export function outcomeOf(run: ToolRun): Outcome {
  const output = endsOf(run.output);
  const inputs = Object.entries(run.input)
    .filter(([name]) => !INCIDENTAL_INPUTS.includes(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    result: resultOf({ ...run, output }),
    call: hash(endsOf(JSON.stringify([run.tool, inputs]))),
    output: hash(`${run.output.length}${output}`),
  };
}

/** Whether work has just come to rest: a check is green, or a commit has been made, and nothing was edited after it. */
export function isMilestone({ tool, input, isError }: ToolRun, { result }: Outcome) {
  if (!SHELL_TOOLS.test(tool) || isError || result === 'excused' || result === 'red') return false;
  const calls = invocationsOf(endsOf(String(input.command)));
  const last = calls.findLast((call) => isCommit(call) || isCheck(call) || isEdit(call));
  return last ? isCommit(last) || (result === 'green' && !isEdit(last)) : result === 'green';
}
