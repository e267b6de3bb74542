import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const KEY = 'sk-ant-made-up-for-the-stand-in-0000000000';

export function writeFile(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
}

/**
 * An empty home, an empty project and an environment built from nothing, which points at the stand-in.
 *
 * - `options`: the plugin's settings. `settings`: more of Claude Code's.
 * - `preferences`: what the plugin's store starts with.
 * - `isFirstRun`: no store. Otherwise it knows that headless conversations go on, as those of most tests do.
 * - `files`: the project's files, by relative path.
 * - `isSubscription`: a made-up sign-in in place of the key, which gives a 1 h cache.
 */
export function createSandbox(
  apiUrl,
  { options = {}, settings = {}, files = {}, env = {}, preferences, isFirstRun, isSubscription, model } = {},
) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-')));
  const [home, project, temp] = ['home', 'project', 'tmp'].map((name) => join(root, name));
  for (const folder of [home, project, temp]) mkdirSync(folder);
  const configDir = join(home, '.claude');

  writeFile(join(home, '.claude.json'), {
    hasCompletedOnboarding: true,
    hasSeenAutoDefaultNudge: true,
    projects: { [project]: { hasTrustDialogAccepted: true } },
    customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
  });
  writeFile(join(configDir, 'settings.json'), {
    permissions: { defaultMode: 'default', allow: ['Bash', 'Edit', 'Write', 'Read', 'Agent', 'Skill', 'WebSearch'] },
    // The made-up subscription starts on Sonnet, and a key on Opus.
    model: model ?? (isSubscription ? 'opus' : undefined),
    pluginConfigs: { rightsize: { options } },
    ...settings,
  });
  const conversations = { headless: { begun: 1e6, wentOn: 1e6 } };
  if (!isFirstRun)
    writeFile(join(configDir, 'mods-logs', 'rightsize', 'store', 'store.json'), {
      version: 1,
      preferences: { conversations, ...preferences },
    });
  for (const [path, content] of Object.entries(files)) writeFile(join(project, path), content);

  return {
    root,
    project,
    configDir,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      USERPROFILE: home,
      TMPDIR: temp,
      CLAUDE_CODE_TMPDIR: temp,
      ANTHROPIC_BASE_URL: apiUrl,
      [isSubscription ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      ...env,
    },
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** Settings with one command for each of these events. A command may come with its matcher, as `[command, matcher]`. */
export const hooked = (commands) => ({
  hooks: Object.fromEntries(
    Object.entries(commands).map(([event, given]) => {
      const [command, matcher] = [given].flat();
      return [event, [{ matcher, hooks: [{ type: 'command', command }] }]];
    }),
  ),
});
