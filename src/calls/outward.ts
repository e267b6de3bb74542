import { type Call, commandOf, everyRunOf, type Run, tasksOf, wordsOf } from './command-line';

const OUTWARD_TOOLS = /^(?:Artifact$|mcp__.*(?:push|publish|deploy|release|merge|create_pull_request))/i;
const OUTWARD_TASK = /(?:^|[:/_-])(?:deploy|publish|release)(?:$|[:._-])/;

/** Pairs of a program and its subcommands that send something out. */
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

const sendsOut = (run: Run) =>
  tasksOf(run).some((task) => OUTWARD_TASK.test(task)) ||
  (run.program === 'docker' && run.args.includes('--push')) ||
  SUBCOMMANDS.some(([programs, verbs]) => programs.test(run.program) && verbs.test(wordsOf(run).join(' ')));

/** Whether a call pushes, publishes or deploys. This stops a helper's slip, and is no sandbox: a script can hide anything. */
export const isOutward = (call: Call) => OUTWARD_TOOLS.test(call.tool) || everyRunOf(commandOf(call)).some(sendsOut);
