import type { AgentSpawnInput, TurnStepInput } from 'claude-code';
import * as z from 'zod/mini';
import { type Environment, readModelRow } from '../host/environment';
import type { Host } from '../host/host';
import { createQueue } from '../host/queue';
import { wait } from '../host/wait';
import { catalogFor } from '../pricing/billing';
import { FAMILIES, labelOf, parseModelId } from '../pricing/model-id';
import { findModel } from '../pricing/models';
import type { Disk } from '../store/lock';
import { withSettingsKept } from '../store/settings-file';

// A resumed session takes the model of its last reply. So the transcript is marked before a reply that comes from
// elsewhere than home, and a session that has resumed on that model is put back. This runs while rightsize is off too.
//
// It is put back through the Model row of `/config`. The `/model` command would print a result into a script's output,
// and in a terminal it takes the keyboard while it runs.

/** `choice` is what the Model row showed, which may be an alias or the default. */
const markSchema = z.object({ home: z.string(), choice: z.string(), family: z.enum(FAMILIES) });
type Mark = z.infer<typeof markSchema>;

/** What a restore leaves in the process. A changed setting reloads the module, so the host holds a copy. */
const keptSchema = z.object({
  astray: z.optional(z.object({ model: z.string(), home: z.string() })),
  /** `was` is the id that the user had behind the alias. */
  pointed: z.optional(z.object({ family: z.enum(FAMILIES), id: z.string(), was: z.optional(z.string()) })),
});
type Kept = z.infer<typeof keptSchema>;

/** Claude Code's model changes a moment after the call or the event that changes it. */
const LOOK_AFTER_MS = [10, 40, 250, 1200];

const isDefault = (choice: string) => /^default/i.test(choice);

export type HomeKeeper = ReturnType<typeof createHomeKeeper>;

type Uses = Disk &
  Pick<
    Host,
    | 'model'
    | 'setting'
    | 'configRows'
    | 'setConfig'
    | 'pointAlias'
    | 'markRoute'
    | 'lastRouteMark'
    | 'recallHome'
    | 'rememberHome'
    | 'log'
  >;

export function createHomeKeeper(host: Uses, { configDir, variables }: Environment) {
  const catalog = catalogFor(variables);
  /** The transcript's last mark, unless home has replied since. */
  let mark: Mark | undefined;
  /** What the user is known to have named in this process. */
  let usersModel = variables.model;
  /** From a change of conversation until its first prompt. */
  let isJustLoaded = false;
  /** While Claude Code has the route's model, and would not take home in its place. */
  let astray: Kept['astray'];
  /** The row takes only aliases, so for an older version its alias is pointed at it, until the user changes the model. */
  let pointed: Kept['pointed'];
  const inTurn = createQueue();

  const remember = () => host.rememberHome({ astray, pointed }).catch(() => undefined);
  const keyFor = (name: string) => findModel(catalog, name)?.key;

  /** An alias is matched by its family, since another Claude Code may have it stand for another version. */
  function isNameFor(name: string, model: string) {
    const id = parseModelId(name);
    return id?.version ? keyFor(name) === keyFor(model) : id?.family === parseModelId(model)?.family;
  }

  async function point(at: typeof pointed) {
    if (pointed) await host.pointAlias(pointed.family, pointed.was);
    if (at) await host.pointAlias(at.family, at.id);
    pointed = at;
  }

  async function chooseHome({ home, choice }: Mark) {
    const id = parseModelId(home);
    // Such as the default, or opusplan.
    if (!id || !parseModelId(choice)) return host.setConfig('model', isDefault(choice) ? 'default' : choice);
    const isPinned = parseModelId(choice)?.version && keyFor(id.family) !== keyFor(home);
    if (isPinned)
      await point({
        family: id.family,
        id: home.replace('[1m]', ''),
        was: pointed?.family === id.family ? pointed.was : variables.aliases[id.family],
      });
    return host.setConfig('model', `${id.family}${`${home}${choice}`.includes('[1m]') ? '[1m]' : ''}`);
  }

  async function hasLeft(model: string) {
    for (const ms of LOOK_AFTER_MS.slice(0, -1)) {
      if ((await host.model()) !== model) return true;
      await wait(host, ms);
    }
    return (await host.model()) !== model;
  }

  async function restore(last: Mark) {
    const [model, choice] = await Promise.all([host.model(), readModelRow(host)]);
    // A resume sets the full id, so an alias is the user's own `--model`.
    const isRoutes = parseModelId(choice ?? model)?.version && parseModelId(model)?.family === last.family;
    if (!isRoutes || model === astray?.model || [last.home, usersModel ?? ''].map(keyFor).includes(keyFor(model)))
      return;

    isJustLoaded = false;
    await withSettingsKept(host, configDir, () => chooseHome(last)).catch(() => undefined);
    astray = (await hasLeft(model)) ? undefined : { model, home: last.home };
    await remember();
    if (!astray) return;
    const [now, home] = [model, last.home].map(labelOf);
    host.log(
      `Claude Code resumed on ${now}, which took one turn, and would not switch back. Requests go to ${home} until you run /model.`,
    );
  }

  const settle = () => inTurn(async () => isJustLoaded && mark && restore(mark)).catch(() => undefined);

  async function readMark() {
    mark = markSchema.safeParse(await host.lastRouteMark()).data;
  }

  return {
    isAstray: () => astray !== undefined,

    /** `firstModel` is the model before any resume, where that is known. It is `--model`'s unless it is the usual one. */
    async start(firstModel: string | undefined) {
      const [kept] = await Promise.all([host.recallHome(), readMark()]);
      ({ astray, pointed } = keptSchema.safeParse(kept).data ?? {});
      if (!mark) return;
      const usual = (await host.setting('model')) ?? (isDefault(mark.choice) ? mark.home : firstModel);
      if (firstModel && !isNameFor(String(usual), firstModel)) usersModel = firstModel;
      await restore(mark);
    },

    /** After `/resume`, `/branch`, `/clear` or a rewind. */
    async noteLoad() {
      await readMark();
      isJustLoaded = true;
      if (mark) for (const ms of LOOK_AFTER_MS) host.after(ms, () => void settle());
    },

    async beforePrompt() {
      if (isJustLoaded) await settle();
      isJustLoaded = false;
    },

    /** Runs the user's `/model`. With no name it opens the picker, which may be left with nothing picked. */
    async changeModel<T>(name: string, run: () => Promise<T>) {
      const [wasPointed, choice] = [pointed, await readModelRow(host)];
      await point(undefined);
      const result = await run();
      const picked = name || (await readModelRow(host));
      if (!name && picked === choice) await point(wasPointed);
      else [usersModel, astray] = [picked, undefined];
      await remember();
      return result;
    },

    /** The step as it would have come, had the session resumed at home. */
    step(e: TurnStepInput): TurnStepInput {
      if (e.agentId || !astray) return e;
      if (e.model === astray.model) return { ...e, model: astray.home };
      astray = undefined;
      void remember();
      return e;
    },

    spawn: (e: AgentSpawnInput): AgentSpawnInput =>
      astray && !e.model && e.provider.plugin === 'engine' ? { ...e, model: astray.home } : e,

    /** Before a request of the main chat goes to another model. */
    async leave(home: string, model: string) {
      const family = parseModelId(model)?.family;
      if (!family || (mark?.home === home && mark.family === family)) return;
      const next = { home, family, choice: (pointed ? home : await readModelRow(host)) ?? home };
      await host.markRoute(next);
      mark = next;
    },

    /** After a reply in the main chat. */
    async noteReply(home: string, answeredBy: string) {
      if (!mark || keyFor(answeredBy) !== keyFor(home)) return;
      mark = undefined;
      await host.markRoute({}).catch(() => undefined);
    },

    /** A compact leaves the mark behind with the replies. */
    noteCompact() {
      mark = undefined;
    },
  };
}
