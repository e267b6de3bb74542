import { describe, expect } from 'vitest';
import { MCP_SERVER } from '../rig/mcp-server';
import { CHORE, DESIGN, LOOKUP, RENAME, RESEARCH, ROUTINE } from '../rig/ratings';
import { agent, call, write } from '../rig/stand-in/script';
import { carries, looks, padding, ranOn, stepsFor, test, times, toolResults, where } from '../rig/wire';

describe('no note asks for what Claude cannot do', () => {
  const denying = (...deny) => ({ settings: { permissions: { allow: ['Bash', 'Write', 'Agent'], deny } } });

  test.for([
    ['allowed', {}, true],
    ['denied', denying('Agent'), false],
    ['denied for the kind that is asked for', denying('Agent(general-purpose)'), false],
    ['disallowed', { args: ['--disallowedTools', 'Agent'] }, false],
    ['not among the tools', { args: ['--tools', 'Bash,Read,Write'] }, false],
  ])('a helper, where Agent is %s', async ([, setup, isAsked], { start }) => {
    const { send } = await start(setup);
    for (const prompt of [`Review this ${padding(150_000)}`, 'Review it again']) await send(prompt);
    const [job] = (await send('Rename fetchUser everywhere', { rating: RENAME })).steps;
    const [research] = (await send('Compare the date libraries', { rating: RESEARCH })).steps;
    expect([carries(job, 'hand this job'), carries(research, 'Have subagents')]).toEqual([isAsked, isAsked]);
  });

  test.for([
    ['allowed', {}, [true, true]],
    ['denied', denying('Bash'), [false, false]],
    ['not among the tools', { args: ['--tools', 'Read,Write'] }, [false, false]],
    [
      'not allowed, with nobody to ask',
      { settings: { permissions: { defaultMode: 'default', allow: ['Write'] } } },
      [false, false],
    ],
    ['denied for the tests', denying('Bash(npx vitest:*)'), [true, false]],
  ])('a test run, where Bash is %s', async ([, setup, notes], { start }) => {
    const { send, sandbox } = await start({
      ...setup,
      files: { 'package.json': { devDependencies: { vitest: '4' } } },
    });
    const { steps } = await send('Add a flag', { rating: ROUTINE, steps: [write(`${sandbox.project}/a.js`, 'a')] });
    expect(['playbook', 'vitest related'].map((note) => carries(steps[1], note))).toEqual(notes);
  });

  test.for([
    ['', true],
    ['tools: Read, Write, Bash\n', true],
    ['tools:\n  - Read\n  - Write\n', false],
    ['disallowedTools: Bash\n', false],
  ])('nor in a subagent with %j', async ([tools, isTold], { start }) => {
    const definition = `---\nname: smith\ndescription: Writes\n${tools}---\nWrite.`;
    const { send, sandbox, api } = await start({
      files: { 'package.json': { devDependencies: { vitest: '4' } }, '.claude/agents/smith.md': definition },
    });
    api.script('Task: write', { rating: ROUTINE, steps: [write(`${sandbox.project}/a.js`, 'a')] });
    await send('Review it', { steps: [agent('Task: write', { subagent_type: 'smith' })] });
    expect(carries(stepsFor(api, 'Task: write')[1], 'vitest related')).toBe(isTold);
  });
});

test('a tool that turns a page and says the same each time is not stuck', async ({ start }) => {
  const { send } = await start({
    files: { '.mcp.json': { mcpServers: { book: MCP_SERVER } } },
    settings: { enableAllProjectMcpServers: true, permissions: { allow: ['mcp__book'] } },
  });
  const { steps } = await send('Read the book', { rating: ROUTINE, steps: times(6, call('mcp__book__look', {})) });
  expect([where(steps), toolResults(steps[6]).some(({ is_error }) => is_error)]).toEqual([
    times(7, 'sonnet-5-6 high'),
    false,
  ]);
});

describe('a commit is signed', () => {
  const signer = ({ body }) => [...JSON.stringify(body).matchAll(/Co-Authored-By: (?:Claude )?(\w+)/g)].at(-1)?.[1];
  const signers = async (send, ...turn) => (await send(...turn)).steps.map(signer);

  test('by the model that takes the request, from the first', async ({ start }) => {
    const { send, report, api } = await start({
      isFirstRun: true,
      files: { '.claude/commands/save.md': 'Save the work' },
    });
    expect(await signers(send, 'Add a flag', { rating: ROUTINE, steps: looks(1) })).toEqual(['Sonnet', 'Sonnet']);
    expect(await signers(send, 'Shape it', { rating: DESIGN })).toEqual(['Opus']);
    expect(await signers(send, 'commit')).toEqual(['Haiku']);
    api.script('Save the work', { rating: CHORE });
    expect(await signers(send, '/save')).toEqual(['Haiku']);
    expect(await signers(send, 'Use sonnet. Commit it')).toEqual(['Sonnet']);
    expect((await report()).spentUsd).toBeCloseTo(api.billUsd(), 6);
  });

  test("by a subagent's own, from its second", async ({ start }) => {
    const { send, api } = await start();
    api.script('Task: commit', { rating: CHORE, steps: looks(1) });
    const own = await signers(send, 'Review it', { steps: [agent('Task: commit')] });
    expect([signer(stepsFor(api, 'Task: commit')[1]), own.at(-1)]).toEqual(['Haiku', 'Opus']);
  });

  test('as the user has set it', async ({ start }) => {
    const { send } = await start({
      settings: { attribution: { commit: 'Co-Authored-By: Claude Opus 5.6 <a@example.com>' } },
    });
    expect(await signers(send, 'Use sonnet. Commit it')).toEqual(['Opus']);
  });

  test('and a turn that only reads is told of no change', async ({ start }) => {
    const { send } = await start();
    expect(await ranOn(send, 'Where is the port set?', { rating: LOOKUP })).toBe('haiku-5-5 high');
    expect(carries((await send('Review it')).steps[0], 'Claude Haiku 5.5 <')).toBe(false);
  });
});
