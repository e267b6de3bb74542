import type { Run } from './command-line';

/** The project's folder and the user's. Either may lie in a folder for temporary files. */
export type Places = { root: string; home?: string };

/** Names that a tool generates, wherever they are. */
const GENERATED =
  /^(?:node_modules|__pycache__|\.(?:cache|next|nuxt|svelte-kit|turbo|parcel-cache|vite|angular|gradle|tox|venv|nyc_output|coverage|eslintcache|DS_Store|(?:pytest|mypy|ruff)_cache)|.*\.(?:egg-info|py[co]|o|class|tsbuildinfo|log|tmp))$/;
/** Names that count as generated unless they lie among the sources or the data. */
const OUTPUT =
  /^(?:dist|build|_build|_site|out|target|obj|coverage|htmlcov|venv|te?mp|test-results|playwright-report)$/;
const SOURCES = /^(?:src|lib|app|cmd|internal|scripts|tools|data|backups?|uploads|\.git|\.github)$/;
const TEMPORARY = /^(?:(?:\/private)?(?:\/var)?\/tmp|\$\{?TMPDIR\}?)\/(?![*?.]*$)/;

const partsOf = (path: string) => path.split(/[\\/]/).filter((part) => part && part !== '.');

/** Whether a path is temporary, or a build or an install makes it again. Only its name is looked at. */
function isDisposable(given: string, { root, home }: Places) {
  const path = given.startsWith(`${root}/`) ? given.slice(root.length + 1) : given;
  const parts = partsOf(path);
  if (parts.includes('..')) return false;
  if (TEMPORARY.test(path)) {
    const [stem = ''] = path.split(/[*?[{$](?!TMPDIR)/);
    return [root, home].every((place) => !place || !(place.startsWith(stem) || stem.startsWith(`${place}/`)));
  }
  if (/^(?:[/\\~$]|[a-z]:)/i.test(path)) return parts.some((part) => /^(?:node_modules|__pycache__)$/.test(part));
  const output = parts.findIndex((part) => OUTPUT.test(part));
  return (
    parts.some((part) => GENERATED.test(part)) ||
    (output >= 0 && !parts.slice(0, output).some((part) => SOURCES.test(part)))
  );
}

/** `{dist,build}` stands for each of them. */
function expandBraces(path: string) {
  const [, head = '', list, tail = ''] = /^([^{}]*)\{([^{}]*,[^{}]*)\}([^{}]*)$/.exec(path) ?? [];
  return list ? list.split(',').map((each) => head + each + tail) : [path];
}

/** The arguments without the options and the redirections. */
const operandsOf = (args: readonly string[]) =>
  args.filter((arg, at) => !/^(?:-|[\d&]?[<>]|\/[a-z]$)/i.test(arg) && !/^[\d&]?[<>]+$/.test(args[at - 1] ?? ''));

/** The paths or patterns that a run removes or empties. The list is empty if they are piped in, as by `xargs`. */
function removedBy({ program, args }: Run): string[] | undefined {
  if (/^(?:rm|unlink|shred|rimraf|del|erase|rd|Remove-Item)$/i.test(program)) return operandsOf(args);
  if (program === 'rmdir') return args.some((arg) => /^\/s$/i.test(arg)) ? operandsOf(args) : undefined;
  if (program === 'truncate') return operandsOf(args).filter((arg) => !/^\d+\w?$/.test(arg));
  if (program !== 'find' || !args.some((arg) => arg === '-delete' || arg === 'rm')) return undefined;
  const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? ''));
  const isNarrowed = names.length > 0 && !args.some((arg) => /^(?:\\?!|-not|-o|-or)$/.test(arg));
  const firstOption = args.findIndex((arg) => arg.startsWith('-'));
  const starts = args.slice(0, firstOption);
  return (isNarrowed ? names : ['']).flatMap((name) => starts.map((start) => `${start}/${name}`));
}

/** Whether any of the runs removes files that may be impossible to get back. */
export function removesForGood(runs: readonly Run[], places: Places) {
  // A relative path says nothing once the command has left the project.
  const hasLeft = runs.some(
    ({ program, args: [to = '~'] }) => program === 'cd' && /^[/~$]|\.\./.test(to) && !to.startsWith(places.root),
  );
  const isSpare = (path: string) => isDisposable(hasLeft && !path.startsWith('/') ? `/${path}` : path, places);
  const hasFind = runs.some(({ program }) => program === 'find');
  return runs.some((run) => {
    // The files that `find` hands to `rm` are judged by the arguments of `find`.
    if (hasFind && run.program === 'rm' && run.args.includes('{}')) return false;
    const paths = removedBy(run);
    return paths && !(paths.length > 0 && paths.flatMap(expandBraces).every(isSpare));
  });
}
