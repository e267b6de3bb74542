import { expect } from 'vitest';
import { MCP_SERVER } from '../rig/mcp-server';
import { call } from '../rig/stand-in/script';
import { recordsIn, storedTurns } from '../rig/stored';
import { looks, padding, test } from '../rig/wire';

const files = {
  '.mcp.json': { mcpServers: { tickets: MCP_SERVER, weather: MCP_SERVER } },
  '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships it\n---\nShip it.',
  '.claude/agents/critic.md': '---\nname: critic\ndescription: Finds fault\n---\nFind fault.',
};

async function played(start, memory) {
  const session = await start({ files: { ...files, ...memory }, settings: { enableAllProjectMcpServers: true } });
  await session.send('Review it', { steps: [call('mcp__tickets__look', {}), ...looks(5)] });
  await session.send('Review the rest');
  await storedTurns(session.sandbox, 2);
  return session;
}

test('each part of the prefix is named with its price, its calls and the way to change it', async ({ start }) => {
  const [bare, { report, send, api, sandbox }] = await Promise.all([
    played(start),
    played(start, { 'CLAUDE.md': padding(8000) }),
  ]);
  const { prefix } = await report();
  const items = Object.fromEntries(prefix.map((item) => [item.name, item]));
  expect(items).toMatchObject({
    'MCP server tickets': { calls: 1 },
    'MCP server weather': { calls: 0, change: '/mcp disable weather' },
    'CLAUDE.md': { change: expect.stringMatching(/^shorten .*CLAUDE\.md$/) },
    "the project's skills": { kind: 'skills' },
    "the project's agents": { kind: 'agents' },
  });
  // The tokens are Claude Code's estimate, which is a tenth above the stand-in's count.
  const { usd, tokens } = items['CLAUDE.md'];
  expect((usd * 8000) / tokens / (api.billUsd() - bare.api.billUsd())).toBeCloseTo(1, 1);
  expect((await send('/rightsize tips')).text).toMatch(/MCP server weather: .*never called\n +\/mcp disable weather/);
  expect(JSON.stringify(recordsIn(sandbox))).not.toMatch(/weather|CLAUDE/);
});
