import type { EngineInterface, SessionMessage } from 'claude-code';
import type { Host, Variables } from '../src/host/host';

const MEMORY = { plugin: 'rightsize', key: 'memory' } as const;
const PROMPT = { plugin: 'rightsize', key: 'prompt' } as const;
const HOME = { plugin: 'rightsize', key: 'home' } as const;
/** A state with no value. register.ts delays its answer to a read, which makes the read a pause. */
const PAUSE = { plugin: 'rightsize', key: 'pause' } as const;
/** Claude Code's runtime has this, and TypeScript's library does not know it yet. */
const Bytes = Uint8Array as unknown as { fromBase64(text: string): Uint8Array };

// Claude Code follows `$` only into function declarations, and wants each variable named in a literal.

async function all<T extends Record<string, Promise<unknown>>>(promises: T) {
  const entries = await Promise.all(Object.entries(promises).map(async ([name, value]) => [name, await value]));
  return Object.fromEntries(entries) as { [Name in keyof T]: Awaited<T[Name]> };
}

async function variablesOf($: EngineInterface): Promise<Variables> {
  const { info, profile, home, ...variables } = await all({
    info: $.session.info(),
    profile: $.env.get('USERPROFILE'),
    home: $.env.get('HOME'),
    RIGHTSIZE: $.env.get('RIGHTSIZE'),
    configDir: $.env.get('CLAUDE_CONFIG_DIR'),
    configHome: $.env.get('XDG_CONFIG_HOME'),
    model: $.env.get('ANTHROPIC_MODEL'),
    effortLevel: $.env.get('CLAUDE_CODE_EFFORT_LEVEL'),
    subagentModel: $.env.get('CLAUDE_CODE_SUBAGENT_MODEL'),
    forceSubagentModel: $.env.get('CLAUDE_CODE_SUBAGENT_MODEL_FORCE'),
    extraBody: $.env.get('CLAUDE_CODE_EXTRA_BODY'),
    idleCompactTokens: $.env.get('CLAUDE_CODE_IDLE_COMPACT_MIN_TOKENS'),
    baseUrl: $.env.get('ANTHROPIC_BASE_URL'),
    noBetas: $.env.get('CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS'),
    noTraffic: $.env.get('CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC'),
    noCompact: $.env.get('DISABLE_COMPACT'),
    noCaching: all({
      all: $.env.get('DISABLE_PROMPT_CACHING'),
      haiku: $.env.get('DISABLE_PROMPT_CACHING_HAIKU'),
      sonnet: $.env.get('DISABLE_PROMPT_CACHING_SONNET'),
      opus: $.env.get('DISABLE_PROMPT_CACHING_OPUS'),
      fable: $.env.get('DISABLE_PROMPT_CACHING_FABLE'),
    }),
    cacheLife: all({
      force5m: $.env.get('FORCE_PROMPT_CACHING_5M'),
      enable1h: $.env.get('ENABLE_PROMPT_CACHING_1H'),
      main: $.env.get('CLAUDE_CODE_PROMPT_CACHE_TTL'),
      subagent: $.env.get('CLAUDE_CODE_SUBAGENT_PROMPT_CACHE_TTL'),
    }),
    aliases: all({
      haiku: $.env.get('ANTHROPIC_DEFAULT_HAIKU_MODEL'),
      sonnet: $.env.get('ANTHROPIC_DEFAULT_SONNET_MODEL'),
      opus: $.env.get('ANTHROPIC_DEFAULT_OPUS_MODEL'),
      fable: $.env.get('ANTHROPIC_DEFAULT_FABLE_MODEL'),
    }),
    providers: Promise.all([
      $.env.get('CLAUDE_CODE_USE_BEDROCK'),
      $.env.get('CLAUDE_CODE_USE_VERTEX'),
      $.env.get('CLAUDE_CODE_USE_FOUNDRY'),
      $.env.get('CLAUDE_CODE_USE_GATEWAY'),
      $.env.get('CLAUDE_CODE_USE_MANTLE'),
      $.env.get('CLAUDE_CODE_USE_ANTHROPIC_AWS'),
      $.env.get('CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD'),
    ]),
  });
  // Windows goes by the profile even where a shell has set HOME, and WSL may be handed a profile that is not its home.
  return { ...variables, agent: info.agentType, homeDir: info.platform === 'windows' ? profile : home };
}

const rowsOf = (answer: unknown): SessionMessage[] => (Array.isArray(answer) ? answer : []);

export function hostOf($: EngineInterface): Host {
  return {
    files: {
      exists: (path) => $.fs.exists(path),
      read: (path) => $.fs.read(path),
      readBytes: async (path, offset, length) =>
        Bytes.fromBase64((await $.fs.read(path, { as: 'bytes', offset, length })).base64),
      write: (path, text) => $.fs.write(path, text),
      writeIf: (path, text, ifVersion) => $.fs.write(path, text, { ifVersion }),
      removeIf: (path, ifVersion) => $.fs.remove(path, { ifVersion }),
      rename: (from, to) => $.fs.rename(from, to),
      remove: (path) => $.fs.remove(path),
      list: (path) => $.fs.list(path),
      stat: (path) => $.fs.stat(path, { resolve: true }),
    },
    now: () => $.clock.now(),
    after: (ms, run) => $.clock.after(ms, run),
    pause: () => $.state.get(PAUSE),
    version: async () => (await $.session.version()).version,
    variables: () => variablesOf($),
    setting: (key, source) => $.settings.read({ key, source }),
    allSettings: (source) => $.settings.read({ source }),
    dataRules: async () => (await $.session.info()).dataRules,
    whyWriteIsHeld: async () =>
      (await $.tool.check({ tool: 'Write', input: { file_path: 'file', content: '' } })).reason,
    checkCall: async (tool, input) => (await $.tool.check({ tool, input })).decision,
    configRows: () => $.config.list(),
    setConfig: (key, value) => $.config.set({ key, value }),
    model: () => $.session.model(),
    lastMessages: async (last) => rowsOf(await $.session.messages({ last })),
    lastRequest: () => $.session.messages({ as: 'api' }),
    addNote: (text) => $.session.append({ message: { type: 'user', content: [{ type: 'text', text }] } }),
    markRoute: (data) => $.session.append({ message: { type: 'system', name: 'rightsize.route', content: [], data } }),
    lastRouteMark: async () => rowsOf(await $.session.messages({ name: 'rightsize.route', last: 1 }))[0]?.data,
    projectRoot: () => $.session.root(),
    transcriptPath: async () => (await $.session.info()).transcriptPath,
    sessionId: () => $.session.id(),
    surfaces: () => $.session.surfaces(),
    usage: () => $.session.usage(),
    helperUsd: async (agentId) => (await $.agent.list()).find(({ id }) => id === agentId)?.cost?.usd,
    breakdown: async () => (await $.session.usage({ breakdown: 'summary' })).context.breakdown,
    hasRunningAgents: async () =>
      (await $.agent.list()).some(({ taskStatus }) => ['pending', 'running'].includes(taskStatus)),
    isWaitingForUser: async () => (await $.session.info()).state?.status === 'waiting',
    compactWindow: () => $.env.get('CLAUDE_CODE_AUTO_COMPACT_WINDOW'),
    setCompactWindow: (tokens) => $.env.set('CLAUDE_CODE_AUTO_COMPACT_WINDOW', tokens),
    setCacheLife: (life) => $.env.set('CLAUDE_CODE_PROMPT_CACHE_TTL', life),
    complete: (request, signal) => $.model.complete(request, { signal }),
    ping: (request) => $.model.complete({ ...request, maxTokens: 1 }),
    fetch: (url, init, signal) => $.http.stream(url, init, { signal }),
    finishBeforeExit: (work) => $.session.waitUntil(work),
    recall: async () => (await $.state.get(MEMORY)).value,
    remember: (text) => $.state.set(MEMORY, text),
    recallHome: async () => (await $.state.get(HOME)).value,
    rememberHome: (value) => $.state.set(HOME, value),
    recallPrompt: async () => (await $.state.get(PROMPT)).value,
    rememberPrompt: (text) => $.state.set(PROMPT, text),
    draft: async () => (await $.prompt.read()).text,
    fillPrompt: async (text) => (await $.prompt.fill({ text, mode: 'replace' })).isFilled,
    addToDraft: (text) => $.prompt.fill({ text, mode: 'append' }),
    openPane: (pane) => $.ui.open(pane),
    toast: (text) => $.ui.toast(text),
    addCommand: (command) => $.command.register(command),
    commands: () => $.command.list(),
    runCommand: (command, args) => $.command.run({ command, args }),
    runInProject: async (argv, timeoutMs) => $.process.run(argv, { cwd: await $.session.root(), timeoutMs }),
    submit: (text) => $.prompt.submit({ text, asUser: true }),
    ask: (question, options) => $.ui.ask(question, { header: 'rightsize', options }),
    log: (text) => $.ui.log(text),
    placeRow: (id) => $.ui.place({ id }),
    redraw: () => $.ui.invalidate('ui.render'),
  };
}
