import type { Invocation } from '../calls/command-line';

// What a program's run says about how the work is going.

const matches = (pattern: RegExp) => (call: Invocation) => pattern.test([call.program, ...call.args].join(' '));

/** Its exit code 1 is an answer: no match, they differ, it is false. */
export const isQuestion = matches(
  /^(?:[ef]?grep|rg|ag|diff|cmp|test|\[\[?|which|type|pgrep|git (?:-C \S+ )?(?:grep|diff|check-ignore|merge-base))(?: |$)/,
);

/** It only shows what is there, so test output in its result is old, and a missing path is a guess. */
export const isViewer = (call: Invocation) =>
  isQuestion(call) ||
  matches(
    /^(?:cat|head|tail|less|sed|awk|ls|find|stat|wc|cut|sort|uniq|jq|cd|pwd|sleep|git (?:log|show|status|blame)|gh)(?: |$)/,
  )(call);

export const isCheck = matches(
  /^(?:(?:npx|bunx|pnpx|(?:npm|pnpm|yarn|bun|uv|poetry|bundle)(?: (?:run|exec))?|python[\d.]* -m) (?:-\S+ )*)?(?:vitest|jest|mocha|pytest|unittest|tsc|rspec|phpunit|playwright test)\b|^(?:npm|pnpm|yarn|bun|deno|make|just|go|cargo|dotnet|mvnw?|gradlew?) (?:run )?(?:t|test|check|typecheck|nextest)\b|^node .*--test\b/,
);

export const isCommit = matches(/^git (?:-[Cc] \S+ )*commit(?! .*--dry-run)(?: |$)/s);

export const isWait = matches(/^(?:sleep|wait)\b/);

export const isEdit = matches(
  /^(?:(?:sed|perl) (?:.* )?(?:-\w*i|--in-place)|(?:patch|mv|cp|git (?:apply|mv)) |(?:cat|echo|printf) (?:.* )?>>? ?(?!\/dev\/|&)\S)/s,
);

/** A build or a lint. It proves the work when it passes, but it is no test run when it fails. */
export const isProof = matches(
  /^(?:(?:npx|bunx|uv run|python[\d.]* -m) )?(?:eslint|biome|ruff|mypy|pyright)\b|^(?:npm|pnpm|yarn|bun|make|go|cargo|dotnet) (?:run )?(?:lint|build|vet|clippy)\b/,
);
