// The one reader of shell commands. A command is read, never run, and need not be valid.

export type Invocation = { program: string; args: string[] };

const TOKEN = /#[^\n]*|(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[<>]&|&>|[^\s;&|()`"'\\])+|[;&|()`\n]/gs;
const SEPARATOR = /^[;&|()`\n]$/;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const HERE_DOCUMENT = /((?<!<)<<-? ?["']?(\w+)["']?[^\n]*)\n([\s\S]*?)(?:(\n\s*\2)(?=\s|$)|$)/g;
/** Words that come before the program they run. */
const PREFIX =
  /^(?:\w+=.*|[{!$]|do|then|else|elif|if|while|until|time|env|sudo|command|exec|nohup|timeout|xargs|-.*|\d+[smh]?)$/s;

const unquoted = (token: string) =>
  token.replace(QUOTED, (_, double?: string, single = '') => double?.replace(/\\(["$`\\])/g, '$1') ?? single);

/** The words of each simple command, and the text of each here-document. */
function split(command: string) {
  const documents: string[] = [];
  const commands: string[][] = [[]];
  const text = command.replace(HERE_DOCUMENT, (whole, opening, _, body, closing) => {
    if (closing) documents.push(body);
    return closing ? opening : whole;
  });
  for (const token of text.replace(/\\\r?\n/g, ' ').match(TOKEN) ?? []) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (!token.startsWith('#')) commands.at(-1)?.push(unquoted(token));
  }
  return { commands, documents };
}

const invoked = ([path = '', ...args]: readonly string[]): Invocation => ({
  program: path.replace(/^.*[\\/]|\.(?:exe|cmd)$/gs, ''),
  args,
});

const startOf = (words: readonly string[]) => words.findIndex((word) => !PREFIX.test(word));

/** The programs that a command line runs itself, in order. */
export const invocationsOf = (command: string) =>
  split(command).commands.flatMap((words) => (startOf(words) < 0 ? [] : [invoked(words.slice(startOf(words)))]));

const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|ssh|su|eval|source|\.)$/;
/** Programs that run another, which is named somewhere among their arguments. */
const WRAPPER =
  /^(?:npx|bunx|pnpx|uvx|pipx|python[\d.]*|node|tsx|php|ruby|doas|nice|watch|stdbuf|setsid|flock|parallel|busybox|dotenv|cross-env|aws-vault|wsl)$/;
/** Programs that run another only after a verb such as `exec`. */
const RUNS_BY_VERB =
  /^(?:npm|pnpm|yarn|bun|deno|uv|poetry|pipenv|pdm|bundle|conda|mise|direnv|doppler|op|docker|docker-compose|podman|kubectl|oc|heroku|railway|fly|flyctl|find)$/;
const RUN_VERB = /^(?:exec|dlx|x|run|npm|console|-exec(?:dir)?)$/;

const MAX_DEPTH = 4;
/** How far among a wrapper's arguments its program is looked for. */
const MAX_OPTIONS = 16;

/** `isGuess` marks a program name that may really be an argument, so the name alone proves nothing. */
export type Run = Invocation & { isGuess?: boolean };

/** Which options take a value differs for each wrapper, so every word after it is tried as the program. */
function candidatesFrom(words: readonly string[], from: number): Run[] {
  const starts = words
    .slice(from, from + MAX_OPTIONS)
    .flatMap((word, at) => (PREFIX.test(word) || /\s/.test(word) ? [] : [from + at]));
  return starts.map((start, nth) => ({ ...invoked(words.slice(start)), isGuess: nth > 0 }));
}

function runsOf(words: readonly string[]): Run[] {
  const start = startOf(words);
  if (start < 0) return [];
  const own = invoked(words.slice(start));
  const mayBeValue = words[start - 1]?.startsWith('-');
  if (SHELL.test(own.program) || WRAPPER.test(own.program)) return [own, ...candidatesFrom(words, start + 1)];
  if (mayBeValue) return candidatesFrom(words, start);
  const verb = RUNS_BY_VERB.test(own.program) ? words.findIndex((word, at) => at > start && RUN_VERB.test(word)) : -1;
  if (verb >= 0) return [own, ...candidatesFrom(words, verb + 1)];
  // pnpm, yarn and bun treat an unknown subcommand as an installed program.
  const isDirect =
    /^(?:pnpm|yarn|bun)$/.test(own.program) && !own.args.some((arg) => /^(?:rm|unlink|add|remove|test)$/.test(arg));
  return isDirect ? [own, ...candidatesFrom(words, start + 1).map((run) => ({ ...run, isGuess: true }))] : [own];
}

/** Every program that a command line may run, including through a shell, a wrapper or a substitution. */
export function everyRunOf(command: string, depth = MAX_DEPTH): Run[] {
  const { commands, documents } = split(command);
  const runs = commands.flatMap(runsOf);
  if (depth === 0) return runs;
  const shells = runs.filter(({ program }) => SHELL.test(program));
  // With no script of its own, a shell runs what is piped into it.
  const isPiped = shells.some((shell) => wordsOf(shell).length === 0 && !shell.args.includes('-c'));
  const handedOn = [...shells, ...runs.filter(({ program }) => /^(?:watch|su|heroku|fly|flyctl)$/.test(program))];
  const scripts = [
    ...(isPiped ? commands.flat() : handedOn.flatMap(({ args }) => args)).filter((word) => /\s/.test(word)),
    ...(shells.length > 0 ? documents : []),
    ...commands.flat().flatMap((word) => [...word.matchAll(/\$\(([^()]*)\)/g)].map(([, inner = '']) => inner)),
  ];
  return [...runs, ...[...new Set(scripts)].flatMap((script) => everyRunOf(script, depth - 1))];
}

/** Options that stand before a subcommand and take a value. */
const TAKES_VALUE =
  /^(?:-[CcRnfpF]|--(?:git-dir|work-tree|namespace|repo|prefix|cwd|dir|filter|workspace|context|project|profile|region))$/;

/** The arguments without the options: subcommands and what they act on. */
export const wordsOf = ({ args }: Invocation) =>
  args.filter((arg, at) => !/^(?:-|[\d&]?[<>])/.test(arg) && !TAKES_VALUE.test(args[at - 1] ?? ''));

/** The scripts and targets that a run names: the program itself, and what it asks a task runner for. */
export function tasksOf(run: Run) {
  const { program, isGuess } = run;
  const words = wordsOf(run);
  const own = isGuess ? [] : [program];
  if (/^(?:make|mvnw?|gradlew?|rake|rails|mix|artisan)$/.test(program)) return [...own, ...words];
  if (!/^(?:npm|pnpm|yarn|bun|deno|just|task|cargo|poetry|uv|composer|turbo|nx|lerna|changeset|vsce)$/.test(program))
    return own;
  const named = words[0] === 'workspace' ? words.slice(2) : words;
  return [...own, ...named.filter((word) => !/^(?:run|run-script|task|workspaces|foreach)$/.test(word)).slice(0, 1)];
}

export type Call = { tool: string } & Readonly<Record<string, unknown>>;

export const commandOf = ({ command }: Call) => (typeof command === 'string' ? command : '');
