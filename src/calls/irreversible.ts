import { type Call, commandOf, everyRunOf, type Run, tasksOf, wordsOf } from './command-line';
import { type Places, removesForGood } from './removals';

// A false alarm costs the rest of one turn's saving, and a miss may cost the data, so a doubtful call counts.

const MAX_CHARS = 200_000;

const wordIn = (words: string) => new RegExp(`(?:^|[\\s:._/-])(?:${words})(?:$|[\\s:._-])`, 'i');

const DESTROYS = wordIn(
  'delete|del|destroy|drop|remove|rm|rb|purge|terminate|uninstall|unpublish|reset|wipe|prune|flush|truncate|drain|teardown|nuke',
);
/** Matched against the name of a script or a build target. */
const IRREVERSIBLE_TASK = wordIn(
  'migrate|migrations?[:_-](?:run|up|down|apply|revert)|run[:_-]migrations?|destroy|teardown|nuke|wipe|purge|drop|rollback|unpublish|yank|force[:_-]push|' +
    '(?:db|database|ecto|schema)[:._-](?:reset|push|seed|load|setup|up|down|upgrade|truncate|restore)|(?:reset|delete|restore)[:_-](?:db|database|data)',
);
/** A task with one of these words only writes a migration, or says what one would do. */
const ONLY_PREPARES = wordIn('generate|gen|create|new|make|status|list|show|check|diff|info|validate|test|spec');
const DRY_RUN = /(?:^| )--(?:dry-?run(?!=(?:false|none))|help|create-only|plan|pretend)\b/;

const CLOUD =
  /^(?:aws|gcloud|gsutil|bq|az|azd|doctl|hcloud|oci|kubectl|oc|helm|eksctl|argocd|flux|fly|flyctl|heroku|vercel|netlify|wrangler|firebase|supabase|railway|serverless|sls|sam|sst|amplify|rclone|s3cmd|mc|vault|gh|glab|neonctl|pscale|turso|vagrant)$/;

/** Pairs of a program and its irreversible subcommands, matched with the options left out. */
const SUBCOMMANDS: [RegExp, RegExp][] = [
  [
    /^(?:terraform|tofu|terragrunt|pulumi|cdk|cdktf)$/,
    /^(?:run-all |run )?(?:apply|destroy|up|down|(?:state|stack|workspace) (?:rm|delete|push))\b/,
  ],
  [
    /^(?:prisma|drizzle-kit|supabase|atlas|hasura)$/,
    /^(?:migrat(?:e|ion)(?: (?:deploy|dev|reset|up|down|apply)\b|$)|(?:db |schema )?(?:push|execute|apply|clean|drop)\b)/,
  ],
  [/^(?:manage\.py|django-admin)$/, /^(?:migrate|flush|reset_db)\b/],
  [/^(?:alembic|flask)$/, /\b(?:up|down)grade\b/],
  [
    /^(?:flyway|liquibase|goose|dbmate|migrate|sqitch|node-pg-migrate)$/,
    /\b(?:migrate|update|up|down|redo|reset|clean|drop|rollback|undo|deploy|revert)/,
  ],
  [
    /^(?:knex|sequelize(?:-cli)?|typeorm|mikro-orm|diesel|sqlx|console)$/,
    /migrat\w*(?:$| (?!add|generate|list|info))|migrat\w*:(?!make|generate|create|status|list|show)|\b(?:drop|reset|sync)\b/,
  ],
  [/^dotnet$/, /^ef database (?:update|drop)\b/],
  [/^(?:wrangler|firebase)$/, /\bmigrations apply\b/],
  [/^(?:dropdb|dropuser|pg_restore|mongorestore|mkfs(?:\.\w+)?|wipefs|lvremove)$/, /^/],
  [/^(?:mysqladmin|zfs|zpool)$/, /\b(?:drop|destroy)\b/],
  [/^(?:redis|valkey)-cli$/, /\b(?:flush(?:all|db)|del|unlink)\b/i],
  [/^(?:docker|podman)$/, /^volume (?:rm|remove|prune)\b/],
  [/^(?:gem|dotnet|nuget)$/, /^(?:nuget )?(?:yank|delete)\b/],
  [/^(?:https?|xh)$/, /^DELETE\b/],
  [/^dd$/, /\bof=(?!\/dev\/null)/],
];

/** A pattern for one of the short options, alone or in a cluster, or for one of the long ones. */
const option = (letters: string, long: string) =>
  String.raw`(?: .*)? (?:-[a-zA-Z]*[${letters}][a-zA-Z]*|--(?:${long})\S*)(?: |$)`;

/** Pairs of a program and its irreversible arguments, matched with the options included. */
const ARGUMENTS: [RegExp, RegExp][] = [
  [/^(?:curl|wget|gh|glab|az|Invoke-\w+)$/i, /(?:^| )(?:-[a-z]*X ?|--?(?:request|method)[ =])DELETE\b/i],
  [
    /^(?:gh|glab)$/,
    new RegExp(`^(?:(?:pr|mr) (?:merge|close)${option('d', 'delete-branch|remove-source')}|repo sync .*--force)`),
  ],
  [/^(?:rsync|aws|gsutil|gcloud)$/, /(?:^| )--(?:delete|remove-source-files)|\brsync (?:.* )?-d\b/],
  [/^rclone$/, /^(?:sync|move|deletefile)\b/],
  [/^(?:docker|podman|docker-compose)$/, new RegExp(String.raw`\b(?:down|prune)${option('v', 'volumes')}`)],
  [/^kubectl$/, /\b(?:replace|apply) .*--(?:force|prune)\b/],
  [/^crontab$/, /^-r\b/],
];

/** git subcommands that rewrite or delete a remote branch, or discard work that no commit holds. */
const GIT = new RegExp(
  `^(?:${[
    `push(?:${option('fd', 'force|delete|mirror|prune')}|(?: .*)? [+:]\\S)`,
    'reset(?: .*)? --hard',
    `(?:clean|rm|switch|checkout|worktree remove)${option('f', 'force|discard-changes')}`,
    String.raw`checkout(?: .*)? (?:--|\.)(?: |$)`,
    'restore (?:(?!.*(?:--staged|-S))|.*(?:--worktree|-W))',
    `branch(?:${option('D', 'delete --force')}|(?: .*)? -d -f)`,
    'stash (?:drop|clear)|filter-(?:branch|repo)|reflog (?:expire|delete)|gc .*--prune|update-ref -d',
  ].join('|')})`,
  's',
);

const DATABASE =
  /^(?:psql|pgcli|mysql|mariadb|sqlite3?|duckdb|sqlcmd|sqlplus|snowsql|clickhouse(?:-client)?|cockroach|cqlsh|mongo(?:sh)?|bq|wrangler|turso|heroku|supabase)$/;
const CHANGES_DATA =
  /\b(?:drop\s+(?:table|database|schema|column|index|view|materialized|type|role|user|keyspace|owned)\b|truncate\s+[\w"`]|delete\s+from\b|alter\s+table\b|update\s+\S+\s+(?:\w+\s+){0,2}set\b)|\bdb\b[\w.()'"]{0,200}\.(?:drop\w*|delete(?:One|Many)|updateMany|remove)\(/i;
/** Statements in a file cannot be seen here, so running a file counts as changing data. */
const FROM_FILE = /(?<!>\s?\S{0,200})\.(?:sql|dump)\b|\s(?:-f|--file|<)\s?[\w./"'$]/;

const INTERPRETER = /^(?:python[\d.]*|node|bun|deno|tsx|ruby|perl|php|rails)$/;
const REMOVES_IN_CODE =
  /\b(?:rmtree|os\.(?:remove|unlink)|rm(?:dir)?Sync|unlink(?:Sync)?|fs\.(?:promises\.)?rm|rm_rf|drop_all|deleteMany)\(|\.(?:delete_all|destroy_all|all\(\)\.delete)\b/;

function isIrreversibleRun(run: Run, command: string) {
  const { program, args } = run;
  const [line, words] = [args.join(' '), wordsOf(run)];
  if (DRY_RUN.test(line)) return false;
  if (program === 'git') {
    const own = args.slice(args.indexOf(words[0] ?? '')).join(' ');
    return GIT.test(own) && !/^(?:clean|push)(?: .*)? -[a-z]*n[a-z]*(?: |$)|^rm .*--cached/.test(own);
  }
  if (DATABASE.test(program) && (CHANGES_DATA.test(command) || FROM_FILE.test(command))) return true;
  if (INTERPRETER.test(program) && (CHANGES_DATA.test(command) || REMOVES_IN_CODE.test(command))) return true;
  // A word with a space in it is a title or a message, and not a subcommand.
  if (CLOUD.test(program) && words.slice(0, 5).some((word) => !/\s/.test(word) && DESTROYS.test(word))) return true;
  const matches = (text: string) => (rule: [RegExp, RegExp]) => rule[0].test(program) && rule[1].test(text);
  return (
    SUBCOMMANDS.some(matches(words.join(' '))) ||
    ARGUMENTS.some(matches(line)) ||
    tasksOf(run).some((task) => IRREVERSIBLE_TASK.test(task) && !ONLY_PREPARES.test(task))
  );
}

const IRREVERSIBLE_TOOL = wordIn(
  'delete|destroy|drop|remove|purge|terminate|truncate|wipe|reset|migrate|apply_migration|force_push',
);

function isIrreversibleTool({ tool, ...input }: Call) {
  if (tool === 'ExitWorktree') return input.discard_changes === true;
  if (!tool.startsWith('mcp__')) return false;
  const name = tool.slice(tool.lastIndexOf('__')).replace(/(?<=[a-z])(?=[A-Z])/g, '_');
  return (
    IRREVERSIBLE_TOOL.test(name) ||
    input.force === true ||
    Object.entries(input).some(([key, value]) =>
      /^(?:method|action|operation)$/.test(key)
        ? IRREVERSIBLE_TOOL.test(String(value))
        : /sql|query|statement/i.test(key) && CHANGES_DATA.test(String(value)),
    )
  );
}

/**
 * Whether a call force-pushes, destroys infrastructure, drops or migrates data, deletes something remote, or removes
 * files that cannot be had again. It catches a slip, and is no sandbox: a script with a harmless name can do anything.
 */
export function isIrreversible(call: Call, places: Places) {
  const command = commandOf(call);
  if (isIrreversibleTool(call) || command.length > MAX_CHARS) return true;
  const runs = everyRunOf(command);
  return removesForGood(runs, places) || runs.some((run) => isIrreversibleRun(run, command));
}
