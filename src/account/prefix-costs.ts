import * as z from 'zod/mini';
import type { Breakdown } from '../host/host';
import { sum } from '../pricing/sum';
import { type Price, perToken, promptTokens, type Tokens, writeRate, writtenTokens } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { hash } from '../text/hash';
import { amount, byName, counter } from '../text/shapes';

type ItemKind = 'server' | 'memory' | 'skills' | 'agents';

/** Something of the user's own that every request carries ahead of the first prompt. The store knows it by `id` alone. */
export type PrefixItem = { id: string; kind: ItemKind; name: string; tokens: number; change: string; undo?: string };

export const prefixCostsSchema = z.record(z.string(), z.object({ usd: amount, calls: amount }));
type Costs = z.infer<typeof prefixCostsSchema>;

const idOf = (kind: string, name: string) => (hash(`${kind} ${name}`) >>> 0).toString(36);
const serverOf = (tool: string) => /^mcp__(.+?)__/.exec(tool)?.[1];

type Places = { configDir: string; projectRoot: string };

/** Claude Code's own skills cannot be taken out, and an organisation's are not the user's to change. */
function listOwner(kind: ItemKind, source: string, plugin: string | undefined, { configDir, projectRoot }: Places) {
  const inFolder = (name: string, folder: string) => ({
    name: `${name} ${kind}`,
    change: `remove what you do not use from ${folder}/${kind}`,
  });
  if (source === 'userSettings') return inFolder('your', configDir);
  if (source === 'projectSettings') return inFolder("the project's", `${projectRoot}/.claude`);
  if (source === 'syncedSkills') return { name: "your account's skills", change: 'turn them off in /skills' };
  return source === 'plugin' && plugin
    ? { name: `the ${kind} of ${plugin}`, change: `/plugin disable ${plugin}` }
    : undefined;
}

/** By `/context`'s figures. A tool that loads on demand takes no tokens until it is loaded. */
function prefixItemsOf({ mcpTools = [], memoryFiles = [], skills, agents = [] }: Breakdown, places: Places) {
  const items = new Map<string, PrefixItem>();
  function add(kind: ItemKind, key: string, tokens: number, words?: Pick<PrefixItem, 'name' | 'change' | 'undo'>) {
    const id = idOf(kind, key);
    if (words) items.set(id, { id, kind, ...words, tokens: tokens + (items.get(id)?.tokens ?? 0) });
  }
  for (const { name, serverName, tokens, isLoaded } of mcpTools) {
    // Claude Code writes other signs in a server's name as underscores here, and its command would not know that name.
    const [change, undo] = ['disable', 'enable'].map((verb) =>
      serverName.includes('_') ? `${verb} it in /mcp` : `/mcp ${verb} ${serverName}`,
    ) as [string, string];
    add('server', serverOf(name) ?? serverName, isLoaded ? tokens : 0, {
      name: `MCP server ${serverName}`,
      change,
      undo,
    });
  }
  for (const { path, tokens } of memoryFiles) {
    const name = path
      .replace(`${places.projectRoot}/`, '')
      .replace(places.configDir, 'your own ')
      .replace('own /', 'own ');
    add('memory', path, tokens, { name, change: `shorten ${path}` });
  }
  function addListed(kind: ItemKind, source: string, plugin: string | undefined, tokens: number) {
    const owner = listOwner(kind, source, plugin, places);
    add(kind, owner?.change ?? '', tokens, owner);
  }
  for (const skill of skills?.skillFrontmatter ?? []) addListed('skills', skill.source, skill.pluginName, skill.tokens);
  for (const agent of agents) addListed('agents', agent.source, agent.agentType.split(':')[0], agent.tokens);
  return [...items.values()];
}

/** The items seldom change within a session, and reading them takes Claude Code a moment. */
const FRESH_MS = 10 * 60_000;

/** Shares out what each request paid for the text ahead of the first prompt, and counts the calls of each MCP server. */
export function createPrefixCosts({ host, memory }: Uses<'breakdown' | 'projectRoot'>, configDir: string) {
  /** Since the last turn ended: what one token has cost among the tools and among the rest, and the calls by id. */
  const state = memory.keep('prefix costs', 'process', { toolsUsd: counter, restUsd: counter, calls: byName(amount) });
  let known: { items: PrefixItem[]; atMs: number } | undefined;

  async function read(atMs: number) {
    const [breakdown, projectRoot] = await Promise.all([host.breakdown(), host.projectRoot()]);
    known = { items: breakdown ? prefixItemsOf(breakdown, { configDir, projectRoot }) : [], atMs };
    return known.items;
  }

  return {
    read,
    noteCall(tool: string) {
      const server = serverOf(tool);
      if (server) state().calls = sum(state().calls, { [idOf('server', server)]: 1 });
    },

    /** The tools come first, so they are read whenever anything is. The rest ends with the conversation's first request. */
    noteRequest(price: Price, tokens: Tokens, firstTokens: number) {
      const unit = perToken(price, promptTokens(tokens));
      const unread = writtenTokens(tokens) > 0 ? writeRate(price, tokens.write1h > 0 ? '1h' : '5m') : price.rates.input;
      const usdIfRead = (isRead: boolean) => unit * (isRead && tokens.read > 0 ? price.rates.read : unread);
      state().toolsUsd += usdIfRead(true);
      state().restUsd += usdIfRead(tokens.read >= Math.min(firstTokens, promptTokens(tokens) - tokens.input));
    },

    /** For the record of a turn that is ending. */
    async take(nowMs: number): Promise<Costs | undefined> {
      const items = known && nowMs - known.atMs < FRESH_MS ? known.items : await read(nowMs);
      const { toolsUsd, restUsd, calls } = state();
      state.set({ toolsUsd: 0, restUsd: 0, calls: {} });
      const costs: Costs = {};
      for (const { id, kind, tokens } of items)
        costs[id] = { usd: tokens * (kind === 'server' ? toolsUsd : restUsd), calls: 0 };
      for (const [id, count] of Object.entries(calls)) costs[id] = { usd: costs[id]?.usd ?? 0, calls: count };
      return Object.keys(costs).length > 0 ? costs : undefined;
    },
  };
}
