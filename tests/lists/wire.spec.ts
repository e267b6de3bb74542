import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { replayed } from '../rig/cli';
import { writeFile } from '../rig/sandbox';
import { agent, call } from '../rig/stand-in/script';
import { filesIn } from '../rig/stored';
import { storedFiles } from '../rig/stored-files';
import { carries, looks, stepsFor, test, times } from '../rig/wire';

const FILLER = 'Use this when the tide is high and the moon is full. '.repeat(6);
const described = (name) => `---\nname: ${name}\ndescription: About ${name}. ${FILLER}End of ${name}.\n---\nDo it.`;
const SKILLS = ['ship', 'tidy', 'stale', ...times(20, (at) => `extra-${at}`)];
const files = Object.fromEntries([
  ...SKILLS.map((name) => [`.claude/skills/${name}/SKILL.md`, described(name)]),
  ...['critic', 'scout'].map((name) => [`.claude/agents/${name}.md`, described(name)]),
]);
const ON = { files, options: { shortLists: 'on', routing: 'off' } };
const wholeIn = (request) => [...SKILLS, 'critic', 'scout'].filter((name) => carries(request, `End of ${name}.`));

test('off, the lists are as Claude Code made them', async ({ start }) => {
  expect(wholeIn((await (await start({ files })).send('Review it')).steps[0])).toHaveLength(25);
});

test("use is read from the project's transcripts of the last 30 days, and then noted as it happens", async ({
  open,
}) => {
  const rig = await open(ON);
  const { sandbox } = rig;
  const before = await rig.headless({ plugins: [] });
  await before.send('Go', { steps: [call('Skill', { skill: 'ship' }), agent('Look', { subagent_type: 'critic' })] });
  await before.finish();
  const old = {
    type: 'user',
    timestamp: new Date(Date.now() - 31 * 86_400_000),
    message: { role: 'user', content: '<command-name>/stale</command-name>' },
  };
  const folder = join(sandbox.configDir, 'projects', sandbox.project.replace(/[^a-z\d]/gi, '-'));
  writeFile(join(folder, 'old.jsonl'), old);
  writeFile(join(sandbox.configDir, 'projects', '-elsewhere', 'new.jsonl'), { ...old, timestamp: new Date() });

  const first = await rig.headless();
  const [request] = (await first.send('Review it')).steps;
  expect(wholeIn(request)).toEqual(['ship', 'critic']);
  expect([...SKILLS, 'scout'].filter((name) => !carries(request, `- ${name}: About ${name}. Use this`))).toEqual([]);
  await first.send('/tidy');
  await first.finish();
  expect(wholeIn((await (await rig.headless()).send('Review more')).steps[0])).toEqual(['ship', 'tidy', 'critic']);
  expect((await storedFiles(sandbox)).join()).not.toMatch(/ship|tidy|critic/);
});

test('no cache is lost, on a resume either, and a conversation that began with whole lists keeps them', async ({
  open,
}) => {
  for (const [firstPlugins, whole] of [
    [[ROOT], 0],
    [[], 25],
  ]) {
    const rig = await open(ON);
    const first = await rig.headless({ plugins: firstPlugins });
    const { steps } = await first.send('Review it', { steps: [call('Skill', { skill: 'ship' }), ...looks(1)] });
    await first.finish();
    const [resumed] = (await (await rig.headless({ args: ['--continue'] })).send('Review it again')).steps;
    expect([...steps, resumed].map((request) => wholeIn(request).length)).toEqual(times(4, whole));
    expect(resumed.usage.cache_read_input_tokens).toBeGreaterThan(steps.at(-1).usage.cache_read_input_tokens);
  }
});

test("its saving is the difference from the same script's bill without the plugin, with a subagent and a compact", async ({
  start,
}) => {
  const [short, whole] = await Promise.all([start(ON), start({ files, plugins: [] })]);
  for (const { send, api } of [short, whole]) {
    api.script('Task: look', { steps: looks(3) });
    await send('Review it', { steps: [...looks(6), agent('Task: look')] });
    await send('/compact');
    await send('Review the rest', { steps: looks(6) });
  }
  const { savedByLever, assumed } = await short.report();
  expect(wholeIn(stepsFor(short.api, 'Task: look')[0])).toEqual([]);
  expect(savedByLever.lists / (whole.api.billUsd() - short.api.billUsd())).toBeCloseTo(1, 1);
  expect(assumed.listsUsd).toBe(savedByLever.lists);
});

test('the replay advises it, by what it then saves', async ({ start }) => {
  const [short, whole] = await Promise.all([start(ON), start({ files, plugins: [] })]);
  for (const { send } of [short, whole]) await send('Review it', { steps: looks(12) });
  await whole.finish();
  const [path] = filesIn(join(whole.sandbox.configDir, 'projects')).filter((path) => path.endsWith('.jsonl'));
  // Thirty such sessions make it worth a dollar a month.
  const text = readFileSync(path, 'utf8');
  for (let copy = 1; copy < 30; copy += 1)
    writeFile(join(path, '..', `${copy}.jsonl`), text.replaceAll('"msg_', `"msg_${copy}_`));
  const tip = replayed(whole.sandbox.configDir).changes.find(({ change }) => change === 'short lists');
  expect(tip).toMatchObject({ apply: '/rightsize set shortLists on', undo: '/rightsize set shortLists off' });
  expect(tip.usd / 30 / (whole.api.billUsd() - short.api.billUsd())).toBeCloseTo(1, 1);
});
