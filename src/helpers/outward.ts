import { type Invocation, invocationsOf } from '../effort/shell';

const OUTWARD_TOOLS = /^(?:Artifact$|mcp__.*(?:push|publish|deploy|release|merge|create_pull_request))/i;
const OUTWARD_WORD = /(?:^|[:/_-])(?:deploy|publish|release)(?:$|[:._-])/;

/** Options that stand before a subcommand and take a value. */
const TAKES_VALUE =
  /^(?:-[CcRnfpF]|--(?:git-dir|work-tree|namespace|repo|prefix|cwd|dir|filter|workspace|context|project|profile))$/;

/** By program, the subcommands that send something out. */
const SUBCOMMANDS: [RegExp, RegExp][] = [
  [/^git$/, /^(?:(?:subtree |lfs )?push|send-pack)\b/],
  [
    /^(?:gh|glab)$/,
    /^(?:(?:pr|mr) (?:create|merge)|release (?:create|upload|edit)|workflow run|repo (?:create|sync)|gist create)\b/,
  ],
  [/^(?:docker|podman|gem|hg|nuget|dotnet|helm)$/, /^(?:\w+ )?push\b/],
  [/^twine$/, /^upload\b/],
  [/^kubectl$/, /^(?:apply|create|replace|patch|delete|scale|set|rollout (?:restart|undo))\b/],
  [/^helm$/, /^(?:install|upgrade|uninstall|rollback)\b/],
  [/^(?:terraform|tofu|pulumi|railway)$/, /^(?:apply|destroy|up)\b/],
  [/^aws$/, /^(?:s3 (?:sync|cp)|\S+ (?:deploy|update-|create-deployment))/],
  [
    /^(?:gcloud|az|firebase|netlify|fly|flyctl|wrangler|serverless|sls|cdk|sam|eb|kamal|heroku|supabase)$/,
    /\b(?:deploy|publish|push)\b/,
  ],
  [/^vercel$/, /^(?:$|deploy|promote)/],
  [/^(?:ansible-playbook|semantic-release|release-it|gh-pages|goreleaser)$/, /^/],
];

/** Their arguments name a script, a target or another program. */
const RUNNERS = /^(?:npm|pnpm|yarn|bun|deno|make|just|task|rake|cargo|poetry|uv|mvn|gradlew?|lerna|changeset|vsce)$/;
const WRAPPERS = /^(?:npx|bunx|pnpx|uvx|(?:ba|z|da)?sh|pwsh|powershell|eval|ssh|python[\d.]*|node|source|\.)$/;
const MAX_DEPTH = 4;

function isOutwardCall({ program, args }: Invocation, depth: number): boolean {
  const words = args.filter((arg, at) => !/^(?:-|[\d&]?[<>])/.test(arg) && !TAKES_VALUE.test(args[at - 1] ?? ''));
  if (OUTWARD_WORD.test(program) || (program === 'docker' && args.includes('--push'))) return true;
  if (SUBCOMMANDS.some(([programs, verbs]) => programs.test(program) && verbs.test(words.join(' ')))) return true;
  if (RUNNERS.test(program)) {
    const [verb = '', ...rest] = words;
    if (/^(?:exec|dlx|x|run|run-script|npm|workspaces?)$/.test(verb))
      return isOutwardCommand(rest.join(' '), depth + 1);
    return (
      OUTWARD_WORD.test(verb) ||
      (/^(?:make|mvn|gradlew?)$/.test(program) && rest.some((word) => OUTWARD_WORD.test(word)))
    );
  }
  const inner = args.slice(program === 'ssh' ? 1 : 0).join(' ');
  return WRAPPERS.test(program) && isOutwardCommand(inner, depth + 1);
}

function isOutwardCommand(command: string, depth: number): boolean {
  if (depth > MAX_DEPTH) return false;
  const substituted = [...command.matchAll(/\$\(([^()]*)\)/g)].map(([, inner]) => inner ?? '');
  return [command, ...substituted].some((text) => invocationsOf(text).some((call) => isOutwardCall(call, depth)));
}

/** Whether a call pushes, publishes or deploys. This stops a helper's slip, and is no sandbox: a script can hide anything. */
export const isOutward = (tool: string, command: unknown) =>
  OUTWARD_TOOLS.test(tool) || (typeof command === 'string' && isOutwardCommand(command, 0));
