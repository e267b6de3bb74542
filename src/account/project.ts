/** Claude Code makes a project's worktrees inside it. */
const WORKTREE = /[\\/]\.claude[\\/]worktrees[\\/].*/s;

/** All that is stored of a project: the name of its folder. */
export const projectNameOf = (root: string) => root.replace(WORKTREE, '').split(/[\\/]/).findLast(Boolean) ?? '/';

/** For a table by project, in which a folder called `constructor` is one like any other. */
export const projectKey = (name: string) => `/${name}`;
export const projectOfKey = (key: string) => key.slice(1);
