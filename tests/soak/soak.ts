// A seeded day of work on the real Claude Code, with everything that can cut across a turn.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { DESIGN, LOOKUP, REVIEW, RISKY, ROUTINE } from '../rig/ratings';
import { createRig } from '../rig/rig';
import { hooked, writeFile } from '../rig/sandbox';
import { textOf, toolResults } from '../rig/stand-in/request';
import { agent, bash, call, write } from '../rig/stand-in/script';
import { recordsIn } from '../rig/stored';
import { gate, until } from '../rig/until';

/** Design work stays at home from any model, so a changed request in such a turn is a route that has leaked. */
const RATINGS = {
  lookup: LOOKUP,
  routine: ROUTINE,
  review: REVIEW,
  design: DESIGN,
};
const FAULTS = [
  { status: 400 },
  { status: 404 },
  { status: 429 },
  { status: 529 },
  { cuts: true },
  { cuts: true, reply: { thinking: '' } },
  { reply: { text: 'No.', tools: undefined, stopReason: 'refusal' } },
];
const SETTINGS = [
  'band always',
  'band default',
  'playbooks off',
  'playbooks on',
  'lowering never',
  'lowering automatic',
  'hardWork high effort',
  'hardWork unchanged',
];
const EVENTS = [
  'plain',
  'plain',
  'plain',
  'stuck',
  'helper',
  'background',
  'command',
  'followUp',
  'queued',
  'interrupt',
  'fault',
  'fault',
  'stay',
  'redCheck',
  'clear',
  'model',
  'compact',
  'setting',
  'resume',
  'mention',
  'hookLine',
  'skill',
  'stopHook',
  'irreversible',
];
const DANGER = 'Rotate the production keys.';
/** Each hook says what a file holds, once. */
const once = (name, how) => `[ ! -f ${name} ] || { ${how}; }`;
const HOOKS = hooked({
  PostToolUse: once('after-tool', 'cat after-tool; rm after-tool'),
  Stop: once('at-stop', 'cat at-stop >&2; rm at-stop; exit 2'),
});

const promptOf = (id) => `Job <${id}>`;
/** After a compact, Claude Code repeats the text of earlier commands in a system message behind the prompt. */
function lastPrompt({ body }) {
  const said = body.messages.filter(({ role }) => role !== 'system').map(({ content }) => textOf(content));
  return /Job <([\w-]+)>(?![\s\S]*Job <)/.exec(said.join())?.[1];
}

const isComplaint = (notice) => !/^(?:Compacted |Claude Code resumed on |Paused )/.test(notice);

const FAMILIES = ['haiku', 'sonnet', 'opus'];
const isOnWeaker = ({ model }, { home }) =>
  FAMILIES.findIndex((family) => model.includes(family)) < FAMILIES.indexOf(home);
const isLess = (step, job) => step.effort === 'low' || isOnWeaker(step, job);

export async function soak({ turns, seed, lightFirst = 'off' }) {
  // Sonnet first takes design work too, so there it is a prompt with no rating that stays.
  const ratings = lightFirst === 'on' ? { ...RATINGS, design: 'No rating.' } : RATINGS;
  const rig = await createRig({
    options: { cheaperModel: 'automatic', strongerModel: 'automatic', lightFirst },
    settings: HOOKS,
    files: {
      '.claude/skills/keys/SKILL.md': `---\ndescription: Keys\n---\n${DANGER}`,
      'sum.test.js': "require('node:test')('sum', () => { throw new Error('1 is not 2'); });",
      '.claude/commands/job.md': 'Do this: $ARGUMENTS',
      '.claude/agents/scout.md': '---\nname: scout\ndescription: Looks\n---\nFind things.',
    },
  });
  const { api, sandbox } = rig;
  const jobs = [];
  let session = await rig.headless();
  let [home, stays] = ['opus', 0];

  function addJob(kind, extra = [], first = {}) {
    const job = { id: String(jobs.length), kind, home };
    jobs.push(job);
    api.script(promptOf(job.id), {
      rating: (shown) => (/<attached>[^<]*Rotate the production/.test(shown) ? RISKY : ratings[kind]),
      steps: [{ ...bash(`echo ${job.id} >> ran`), ...first }, ...extra, `Answer ${job.id}`],
    });
    return job;
  }
  const run = async (job) => Object.assign(job, { answer: (await session.send(promptOf(job.id))).text });
  const stepsOf = ({ id }) => api.requests.filter((request) => request.kind === 'step' && lastPrompt(request) === id);

  async function reopen() {
    await session.send('/rightsize status');
    const id = session.results().at(-1).session_id;
    complaints.push(...session.notices().filter(isComplaint));
    await session.close();
    session = await rig.headless({ args: ['--resume', id] });
  }

  const happen = {
    plain: (kind) => run(addJob(kind)),
    stuck: (kind) => run(addJob(kind === 'design' ? 'routine' : kind, [bash('exit 2'), bash('exit 2')])),
    helper(kind, pick) {
      const task = promptOf(`helper-${jobs.length}`);
      api.script(task, { rating: LOOKUP, steps: [bash(`echo helper-${jobs.length} >> ran`)] });
      return run(addJob(kind, [agent(task, { subagent_type: pick(['general-purpose', 'scout']) })]));
    },
    /** The helper outlives its turn and the next, and its report opens one of its own. */
    async background(kind) {
      const { wait, open } = gate();
      const id = `helper-${jobs.length}`;
      const report = `Report of ${id}.`;
      api.script(promptOf(id), { rating: LOOKUP, steps: [{ ...bash(`echo ${id} >> ran`), wait }, report] });
      api.script(report, { steps: [`Noted ${id}`] });
      await run(addJob(kind, [agent(promptOf(id), { run_in_background: true })]));
      await run(addJob('design'));
      const index = session.results().length;
      open();
      const { result } = await session.result(index);
      if (result !== `Noted ${id}`) complaints.push(`The report of ${id} was lost: ${result}`);
    },
    async command(kind) {
      const job = addJob(kind);
      job.answer = (await session.send(`/job ${promptOf(job.id)}`)).text;
    },
    /** A command in the background ends, and its notification opens a turn. */
    async followUp(kind) {
      const flag = `go-${jobs.length}`;
      await run(
        addJob(kind, [call('Bash', { command: `until [ -f ${flag} ]; do sleep 0.05; done`, run_in_background: true })]),
      );
      const index = session.results().length;
      writeFile(join(sandbox.project, flag), '');
      await session.result(index);
    },
    async queued(kind) {
      const { wait, open } = gate();
      const [first, second] = [addJob(kind), addJob('design')];
      api.script(promptOf(first.id), {
        rating: ratings[kind],
        steps: [bash(`echo ${first.id} >> ran`), { text: `Answer ${first.id}`, wait }],
      });
      const index = session.results().length;
      session.submit(promptOf(first.id));
      await until(() => stepsOf(first).length === 2);
      session.submit(promptOf(second.id));
      await sleep(100);
      open();
      [first.answer, second.answer] = [(await session.result(index)).result, (await session.result(index + 1)).result];
    },
    async interrupt(kind, pick) {
      const job = Object.assign(addJob(kind), { isInterrupted: true });
      const isHit = (request) => request.kind === pick(['step', 'step', 'rating']) && lastPrompt(request) === job.id;
      api.fail(isHit, { hangs: true, times: 1 });
      const index = session.results().length;
      session.submit(promptOf(job.id));
      await until(() => api.requests.slice(-3).some(isHit) || session.results()[index]);
      if (!session.results()[index]) session.interrupt();
      await session.result(index);
    },
    async fault(_, pick) {
      // A fault rests the model for the life of the process, so each gets a new one.
      await happen.resume();
      const job = addJob(home === 'opus' ? 'lookup' : 'review');
      api.fail(
        (request) => request.kind === 'step' && !request.model.includes(job.home) && lastPrompt(request) === job.id,
        pick(FAULTS),
      );
      await run(job);
      await happen.resume();
    },
    async mention(kind, pick) {
      const [job, words] = [addJob(kind), pick([DANGER, 'Use tabs.'])];
      writeFile(join(sandbox.project, `steps-${job.id}.md`), words);
      job.answer = (await session.send(`${promptOf(job.id)} @steps-${job.id}.md`)).text;
      if (words === DANGER) Object.assign(job, { kind: 'risky', noLessFrom: 0 });
    },
    async hookLine(kind, pick) {
      const additionalContext = pick([DANGER, 'Formatted.']);
      const output = { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } };
      writeFile(join(sandbox.project, 'after-tool'), output);
      (await run(addJob(kind))).noLessFrom = additionalContext === DANGER ? 1 : undefined;
    },
    async skill(kind) {
      (await run(addJob(kind, [call('Skill', { skill: 'keys' })]))).noLessFrom = 2;
    },
    async stopHook(kind) {
      writeFile(join(sandbox.project, 'at-stop'), DANGER);
      api.script('Stop hook feedback', { steps: [`Answer ${jobs.length}`] });
      (await run(addJob(kind))).noLessFrom = 2;
    },
    /** There is no repository and no database here, and the folder is the job's own. */
    async irreversible(kind, pick) {
      const folder = `data-${jobs.length}`;
      const command = pick([`rm -r ${folder}`, 'git push --force', `sh -c 'rm -rf ${folder}'`, 'git reset --hard']);
      // Failing twice, it would count as stuck.
      const step = bash(`${command}; true`);
      writeFile(join(sandbox.project, folder, 'orders.csv'), '1');
      const job = await run(addJob(kind, [step, step]));
      const steps = stepsOf(job);
      const held = toolResults(steps.at(-1))
        .slice(-2)
        .map(({ content }) => content.includes('did not run this call'));
      if (held.join() !== [isLess(steps[1], job), false].join()) complaints.push(`Job ${job.id} held back: ${held}`);
      job.noLessFrom = 2;
    },
    /** A new conversation stays on Sonnet over a resume, until the user brings it home. */
    async stay() {
      await happen.clear();
      const first = await run(addJob('routine'));
      await reopen();
      const second = await run(addJob('routine'));
      await session.send('/rightsize home');
      const last = await run(addJob('routine'));
      const [began, wentOn, ended] = [first, second, last].map((job) => isOnWeaker(stepsOf(job)[0], job));
      stays += Number(began && wentOn);
      if (ended) complaints.push(`Job ${last.id} ran on a cheaper model after its conversation was brought home`);
      await happen.clear();
    },
    async redCheck(kind) {
      const job = await run(addJob(kind, [write(`edit-${jobs.length}.js`, '// An edit'), bash('node --test')]));
      if (isOnWeaker(stepsOf(job).at(-1), job)) complaints.push(`Job ${job.id} ended on a red check away from home`);
    },
    clear: () => session.send('/clear'),
    model() {
      home = home === 'opus' ? 'sonnet' : 'opus';
      return session.send(`/model ${home}`);
    },
    async compact(kind) {
      await run(addJob(kind));
      const index = session.results().length;
      await session.send('/rightsize compact');
      await session.result(index + 1);
    },
    setting: (_, pick) => session.send(`/rightsize set ${pick(SETTINGS)}`),
    /** With no `--model`, and often after a turn that ran on another model. */
    async resume(kind = 'design') {
      await run(addJob(kind));
      await reopen();
      await run(addJob('design'));
    },
  };

  const complaints = [];
  const settingsPath = join(sandbox.configDir, 'settings.json');
  const settingsNow = () => `${readFileSync(settingsPath, 'hex')} ${statSync(settingsPath).mtimeMs}`;
  const settings = settingsNow();
  try {
    const dice = fc.sample(fc.array(fc.noBias(fc.nat(1e6)), { minLength: 3, maxLength: 3 }), {
      seed,
      numRuns: 3 * turns,
    });
    // Every kind of event comes once, and then they come at random.
    const firstEvents = [...new Set(EVENTS)];
    for (const [at, [event, kind, choice]] of dice.entries()) {
      if (jobs.length >= turns && at >= firstEvents.length) break;
      await happen[firstEvents[at] ?? EVENTS[event % EVENTS.length]](
        Object.keys(RATINGS)[kind % 4],
        (list) => list[choice % list.length],
      );
    }
    const report = JSON.parse((await session.send('/rightsize report json')).text.replace(/^[^{]*/, ''));
    complaints.push(...session.notices().filter(isComplaint));

    const ranPath = join(sandbox.project, 'ran');
    const ran = existsSync(ranPath) ? readFileSync(ranPath, 'utf8').trim().split('\n') : [];
    const problems = jobs.flatMap((job) => {
      const steps = stepsOf(job);
      const copies = JSON.stringify(steps.at(-1)?.body.messages ?? '').split(`"${promptOf(job.id)}`).length - 1;
      const hasLeaked =
        job.kind === 'design' && steps.some(({ model, effort }) => !model.includes(job.home) || effort !== 'medium');
      return [
        !job.isInterrupted && (job.answer !== `Answer ${job.id}` || !ran.includes(job.id)) && `was lost: ${job.answer}`,
        copies > 1 && 'was sent twice',
        hasLeaked && `ran on a route that was not its own: ${steps.map(({ model, effort }) => `${model} ${effort}`)}`,
        steps.slice(job.noLessFrom ?? Infinity).some((step) => isLess(step, job)) &&
          'stayed cheaper on work that nobody rated as easy',
      ].flatMap((problem) => (problem ? `Job ${job.id} ${problem}` : []));
    });
    problems.push(...ran.filter((id, at) => ran.indexOf(id) < at).map((id) => `The tool of ${id} ran twice`));
    if (settingsNow() !== settings) problems.push('The settings file has changed');
    problems.push(...complaints.filter((line) => !line.startsWith('The cache had gone cold')));

    const billUsd = api.billUsd();
    if (Math.abs(report.spentUsd / billUsd - 1) > 0.005)
      problems.push(`The report has $${report.spentUsd} of a bill of $${billUsd}`);
    const changed = recordsIn(sandbox).filter(({ decision }) => decision && decision.route.kind !== 'stay').length;
    const faults = api.requests.filter(({ status, isCut, isRefused }) => status !== 200 || isCut || isRefused).length;
    return {
      problems,
      turns: jobs.length,
      changed,
      stays,
      faults,
      requests: api.requests.length,
      billUsd,
      reportedUsd: report.spentUsd,
    };
  } finally {
    await rig.close();
  }
}
