import { claudeBinary, ROOT } from './claude';
import { startHeadless } from './headless';
import { createSandbox } from './sandbox';
import { startStandIn } from './stand-in/server';
import { startTerminal } from './terminal';

/**
 * A stand-in and a sandbox, in which any number of Claude Code processes can be started. The rig's `model` is saved in
 * the settings, as users do. Only a launch's own is passed as `--model`, which hides what a resume does.
 */
export async function createRig(setup = {}) {
  const api = await startStandIn(setup);
  const sandbox = createSandbox(api.url, setup);
  const sessions = [];

  const starter = (start) => async (launch) => {
    const { plugins = [ROOT], args = [], dependency, columns } = { ...setup, ...launch };
    const model = launch?.model;
    const flags = [...(model ? ['--model', model] : []), ...plugins.flatMap((path) => ['--plugin-dir', path]), ...args];
    const session = await start({ binary: claudeBinary(dependency), args: flags, sandbox, api, columns });
    sessions.push(session);
    return session;
  };

  return {
    api,
    sandbox,
    headless: starter(startHeadless),
    terminal: starter(startTerminal),
    async close() {
      await Promise.all(sessions.map((session) => session.close()));
      api.close();
      sandbox.remove();
    },
  };
}
