import type { AgentSpawnInput, TurnStartInput, TurnStepInput } from 'claude-code';
import * as z from 'zod/mini';
import { findDefinition } from '../helpers/definitions';
import { createQueue, wait } from '../host/async';
import { type Environment, readModelRow } from '../host/environment';
import type { Host } from '../host/host';
import { catalogFor } from '../pricing/billing';
import { FAMILIES, labelOf, parseModelId } from '../pricing/model-id';
import { findModel, modelEffortSchema } from '../pricing/models';
import { readLimits, usualEffort } from '../settings/limits';
import { modelThatWritesNothing } from '../settings/saved-model';

// A resumed session takes the model of its last reply. So the transcript is marked before a reply that comes from
// elsewhere than home, and a session that has resumed on that model is put back. This runs while rightsize is off too.
//
// Claude Code saves any model that a mod sets as the user's default. So it is set only to the default that is saved
// already. Where that is not home, the session is off home: it keeps the other model, and each request is sent home.

/** `choice` is what the Model row showed, which may be an alias or the default. */
const markSchema = z.object({ home: z.string(), choice: z.string(), family: z.enum(FAMILIES) });
type Mark = z.infer<typeof markSchema>;

/** Each model with the effort that it runs at unless the user picks one. */
const offHomeSchema = z.object({ session: modelEffortSchema, home: modelEffortSchema, choice: z.string() });

/** Claude Code's model changes a moment after the call or the event that changes it. */
const LOOK_AFTER_MS = [10, 40, 250, 1200];
const LONG_WINDOW = '[1m]';

export type HomeKeeper = ReturnType<typeof createHomeKeeper>;

export function createHomeKeeper(host: Host, { configDir, variables }: Environment) {
  const catalog = catalogFor(variables);
  /** The transcript's last mark, unless home has replied since. */
  let mark: Mark | undefined;
  /** The model that the user is known to have named in this process. */
  let usersModel = variables.model;
  /** True from a change of conversation until its first prompt. */
  let isJustLoaded = false;
  /** Set while the session is off home. A changed setting reloads the module, so the host holds a copy. */
  let offHome: z.infer<typeof offHomeSchema> | undefined;
  /** While off home, the subagents that were given a model of their own: by their task until they start, then by their id. */
  const withOwnModel = new Set<string>();
  const inOrder = createQueue();

  const keyFor = (name: string) => findModel(catalog, name)?.key;

  async function setOffHome(now: typeof offHome) {
    offHome = now;
    await host.rememberHome(now ?? {}).catch(() => undefined);
  }

  /** An alias is matched by its family, since another Claude Code may have it stand for another version. */
  function isNameFor(name: string, model: string) {
    const id = parseModelId(name);
    return id?.version ? keyFor(name) === keyFor(model) : id?.family === parseModelId(model)?.family;
  }

  /** Sets the saved default and returns the session's model, which only then shows what `default` or `opusplan` is. */
  async function tryUsersDefault(model: string, home: string) {
    const saved = await modelThatWritesNothing(host, configDir);
    if (!saved || (parseModelId(saved) && !isNameFor(saved, home))) return model;
    if ((await host.setConfig('model', saved)).deny !== undefined) return model;
    for (const ms of LOOK_AFTER_MS.slice(0, -1)) {
      if ((await host.model()) !== model) break;
      await wait(host, ms);
    }
    return host.model();
  }

  async function restore(last: Mark) {
    const [resumed, choice] = await Promise.all([host.model(), readModelRow(host)]);
    // A resume sets the full id, so an alias is the user's own `--model`.
    const isOnRoutedModel = parseModelId(choice ?? resumed)?.version && parseModelId(resumed)?.family === last.family;
    if (!isOnRoutedModel || [last.home, usersModel ?? ''].map(keyFor).includes(keyFor(resumed))) return;
    if (resumed === offHome?.session.model && keyFor(last.home) === keyFor(offHome.home.model)) return;

    isJustLoaded = false;
    const isLong = `${last.home}${last.choice}`.includes(LONG_WINDOW);
    const home = last.home.replace(LONG_WINDOW, '') + (isLong ? LONG_WINDOW : '');
    const model = await tryUsersDefault(resumed, home).catch(() => resumed);
    const windowOf = (name: string) => findModel(catalog, name)?.windowTokens;
    if (keyFor(model) === keyFor(home) && windowOf(model) === windowOf(home)) return setOffHome(undefined);

    const limits = await readLimits(host, variables);
    const usual = (name: string) => ({ model: name, effort: usualEffort(findModel(catalog, name), limits) });
    await setOffHome({ session: usual(model), home: usual(home), choice: last.choice });
    host.log(
      `Claude Code resumed on ${labelOf(model)}, and switching back would write your settings. Requests go to ${labelOf(home)} all the same. Compacts and side questions do not, until you run /model.`,
    );
  }

  const restoreIfLoaded = () => inOrder(async () => isJustLoaded && mark && restore(mark)).catch(() => undefined);

  async function readMark() {
    mark = markSchema.safeParse(await host.lastRouteMark()).data;
  }

  /** The session's model, had it resumed at home. */
  async function homeModel() {
    const model = await host.model();
    // The picker and the SDK change the model without a command.
    if (offHome && model !== offHome.session.model) await setOffHome(undefined);
    return offHome?.home.model ?? model;
  }

  return {
    homeModel,
    /** The rows of `/config`, had the session resumed at home. */
    homeRows: async () =>
      (await host.configRows()).map((row) =>
        offHome && row.key === 'model' ? { ...row, value: offHome.choice } : row,
      ),
    isOffHome: () => offHome !== undefined,

    /** `firstModel` is the model before any resume, where that is known. If it is not the user's default, `--model` named it. */
    async start(firstModel: string | undefined) {
      const [kept] = await Promise.all([host.recallHome(), readMark()]);
      offHome = offHomeSchema.safeParse(kept).data;
      if (!mark) return;
      const usual = (await host.setting('model')) ?? (/^default/i.test(mark.choice) ? mark.home : firstModel);
      if (firstModel && !isNameFor(String(usual), firstModel)) usersModel = firstModel;
      await restore(mark);
    },

    /** After `/resume`, `/branch`, `/clear` or a rewind. */
    async noteLoad() {
      await readMark();
      isJustLoaded = true;
      if (mark) for (const ms of LOOK_AFTER_MS) host.after(ms, () => void restoreIfLoaded());
    },

    async beforePrompt() {
      if (isJustLoaded) await restoreIfLoaded();
      isJustLoaded = false;
      if (offHome) await homeModel();
    },

    /** Runs the user's `/model`. With no name it opens the picker, which may be left with nothing picked. */
    async changeModel<T>(name: string, run: () => Promise<T>) {
      const choice = await readModelRow(host);
      const result = await run();
      const picked = name || (await readModelRow(host));
      if (!name && picked === choice) return result;
      usersModel = picked;
      // A name that Claude Code did not take leaves the session where it was.
      if (offHome && picked && isNameFor(picked, offHome.session.model)) await setOffHome(undefined);
      return result;
    },

    /** The step as it would have come, had the session resumed at home. */
    step(e: TurnStepInput): TurnStepInput {
      if (!offHome || keyFor(e.model) !== keyFor(offHome.session.model) || withOwnModel.has(e.agentId ?? '')) return e;
      const { session, home } = offHome;
      return { ...e, model: home.model, effort: e.effort === session.effort ? home.effort : e.effort };
    },

    /** A subagent inherits the session's model unless something names another, as a definition that is not found might. */
    async noteSpawn({ model, provider, subagentType, prompt }: AgentSpawnInput) {
      if (!offHome) return;
      const isNamed =
        model ||
        variables.subagentModel ||
        (provider.plugin !== 'engine' &&
          (await findDefinition(host, configDir, [provider.plugin], subagentType))?.namesModel !== false);
      if (isNamed) withOwnModel.add(prompt);
    },
    noteTurnStart({ agentId, text }: TurnStartInput) {
      if (agentId && withOwnModel.delete(text)) withOwnModel.add(agentId);
    },

    /** Marks the transcript before a request of the main chat goes to another model. */
    async leave(home: string, model: string) {
      const family = parseModelId(model)?.family;
      if (!family || (mark?.home === home && mark.family === family)) return;
      const next = { home, family, choice: offHome?.choice ?? (await readModelRow(host)) ?? home };
      await host.markRoute(next);
      mark = next;
    },

    /** Clears the mark once home has replied in the main chat. */
    async noteReply(home: string, answeredBy: string) {
      if (!mark || keyFor(answeredBy) !== keyFor(home)) return;
      mark = undefined;
      await host.markRoute({}).catch(() => undefined);
    },

    /** A compact drops the mark together with the replies. */
    noteCompact() {
      mark = undefined;
    },
  };
}
