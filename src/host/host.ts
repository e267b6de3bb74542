import type * as Claude from 'claude-code';

export type Files = {
  exists(path: string): Promise<boolean>;
  read(path: string): Promise<string>;
  readBytes(path: string, offset: number, length: number): Promise<Uint8Array>;
  write(path: string, text: string): Promise<void>;
  /** Writes only while the file is at that version, 0 for no file. Such calls take turns across sessions. */
  writeIf(path: string, text: string, version: number): Promise<Claude.StoreSetResult>;
  removeIf(path: string, version: number): Promise<unknown>;
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  list(path: string): Promise<Claude.FsEntry[]>;
  /** Follows a link, and gives the real path too. */
  stat(path: string): Promise<Claude.FsStat>;
};

export type Variables = {
  RIGHTSIZE?: string;
  configDir?: string;
  homeDir?: string;
  configHome?: string;
  model?: string;
  effortLevel?: string;
  subagentModel?: string;
  forceSubagentModel?: string;
  /** JSON that Claude Code adds to every request. */
  extraBody?: string;
  idleCompactTokens?: string;
  /** The agent that the session itself runs as. */
  agent?: string;
  baseUrl?: string;
  noBetas?: string;
  noTraffic?: string;
  noCompact?: string;
  /** The switches that turn caching off: for `all` models, or for a family. */
  noCaching: Record<string, string | undefined>;
  cacheLife: { force5m?: string; enable1h?: string; main?: string; subagent?: string };
  /** The switches that select a provider other than Anthropic's own API. */
  providers: (string | undefined)[];
  /** The ids that the user has put behind the aliases. */
  aliases: Record<string, string | undefined>;
};

export type Breakdown = Pick<Claude.SessionContextBreakdown, 'categories' | 'totalTokens' | 'maxTokens'> &
  Partial<Claude.SessionContextBreakdown>;

export type CallResult = Pick<Claude.ModelCompleteResult, 'model' | 'usage'>;
type Ping = Pick<Claude.ModelCompleteRequest, 'model' | 'prompt' | 'effort' | 'timeoutMs' | 'from'>;
type ResponseStream = AsyncGenerator<Claude.HttpStreamChunk, Claude.HttpResponse>;

/** All that rightsize asks of Claude Code. hooks/host.ts binds it to `$`. */
export type Host = {
  files: Files;
  now(): Promise<number>;
  after(ms: number, run: () => void): Claude.Timer;
  /** Waits a moment that does not count against the 10 s that a hook may take. */
  pause(): Promise<unknown>;
  version(): Promise<string>;
  variables(): Promise<Variables>;
  setting(key: string, source?: Claude.SettingsSource): Promise<unknown>;
  /** Claude Code's settings from one source, or merged over all. */
  allSettings(source?: Claude.SettingsSource): Promise<Claude.Settings>;
  dataRules(): Promise<readonly string[] | undefined>;
  /** Why a write of a file would not simply be allowed now, in Claude Code's words. Nothing is written. */
  whyWriteIsHeld(): Promise<string | undefined>;
  /** How Claude Code would treat a call. Nothing is run. */
  checkCall(tool: string, input: Record<string, unknown>): Promise<'allow' | 'ask' | 'deny'>;
  configRows(): Promise<Claude.ConfigRow[]>;
  setConfig(key: string, value: Claude.ConfigValue): Promise<Claude.ConfigSetResult>;
  sessionId(): Promise<string>;
  model(): Promise<string>;
  lastMessages(count: number): Promise<readonly Claude.SessionMessage[]>;
  /** The conversation as it is sent to the API, including text that has no row in the transcript. */
  lastRequest(): Promise<readonly Claude.ApiMessage[]>;
  /** Adds a note for Claude, which goes out with the next request. */
  addNote(text: string): Promise<unknown>;
  /** Adds a transcript row that no model reads. The row comes back on a resume, and a rewind drops it. */
  markRoute(data: Record<string, string>): Promise<unknown>;
  lastRouteMark(): Promise<unknown>;
  projectRoot(): Promise<string>;
  /** Empty in a session that keeps none. */
  transcriptPath(): Promise<string>;
  surfaces(): Promise<readonly Claude.RenderSurface[]>;
  usage(): Promise<Claude.SessionUsage>;
  /** A helper's part of the session's cost. */
  helperUsd(agentId: string): Promise<number | undefined>;
  /** What `/context` shows. It costs no request, but is slow to ask for. */
  breakdown(): Promise<Breakdown | undefined>;
  hasRunningAgents(): Promise<boolean>;
  /** True while a dialog is open. */
  isWaitingForUser(): Promise<boolean>;
  /** These read and set the environment variables for the size at which Claude Code compacts and for the cache's life. */
  compactWindow(): Promise<string | undefined>;
  setCompactWindow(tokens: string | undefined): Promise<unknown>;
  setCacheLife(life: string | undefined): Promise<unknown>;
  complete(request: Claude.ModelCompleteRequest, signal: AbortSignal): Promise<Claude.ModelCompleteResult>;
  /** Sends the conversation to a model, for one token of output. */
  ping(request: Ping): Promise<CallResult>;
  fetch(url: string, init: Claude.HttpInit, signal: AbortSignal): ResponseStream;
  /** Keeps the process from leaving before the work is done. */
  finishBeforeExit(work: Promise<unknown>): void;
  /** These keep values in Claude Code's memory, where they outlive a reload of the module. */
  recall(): Promise<string | undefined>;
  remember(text: string): Promise<unknown>;
  recallHome(): Promise<unknown>;
  rememberHome(value: unknown): Promise<unknown>;
  recallPrompt(): Promise<string | undefined>;
  rememberPrompt(text: string): Promise<unknown>;
  /** What is in the prompt box. */
  draft(): Promise<string>;
  /** Resolves to false if there is no prompt box. */
  fillPrompt(text: string): Promise<boolean>;
  addToDraft(text: string): Promise<unknown>;
  openPane(pane: Claude.PaneOpenArgs): Promise<Claude.UiOpenResult>;
  toast(text: string): void;
  addCommand(command: Claude.CommandSpec): Promise<unknown>;
  commands(): Promise<Claude.CommandInfo[]>;
  runCommand(command: string, args: string): Promise<unknown>;
  runInProject(argv: readonly string[], timeoutMs: number): Promise<Claude.ProcessRunResult>;
  /** Starts a turn once the session is idle, and resolves as it starts. */
  submit(text: string): Promise<Claude.PromptSubmitResult>;
  ask(question: string, options: readonly string[]): Promise<string>;
  log(text: string): void;
  /** Adds a row at the transcript's end, which a render hook draws and no model reads. */
  placeRow(id: string): Promise<unknown>;
  redraw(): void;
};
