import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { until } from './until';

const DIALOG_GUARD_MS = 1000;

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  clearLine: '\x15',
  tab: '\t',
};

/** Claude Code in a pseudo-terminal, whose screen an emulator keeps. */
export async function startTerminal({ binary, args, sandbox, api, columns = 80, rows = 40 }) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const env = { ...sandbox.env, LANG: 'C.UTF-8' };
  const pty = spawn(binary, args, { name: 'xterm-256color', cols: columns, rows, cwd: sandbox.project, env });
  const exited = new Promise((resolve) => pty.onExit(resolve));
  pty.onData((data) => emulator.write(data));
  emulator.onData((data) => pty.write(data));

  function screen() {
    const buffer = emulator.buffer.active;
    const lineAt = (_, row) =>
      buffer
        .getLine(buffer.baseY + row)
        .translateToString(true)
        .trimEnd();
    return Array.from({ length: rows }, lineAt).join('\n').trimEnd();
  }

  /** Waits for text on the screen, wherever its lines wrap and whichever marks stand at their edges. */
  const shows = (pattern, timeoutMs) => {
    const isIn = (text) => (typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text));
    return until(() => isIn(screen().replace(/(?:[\s│]|\[-\])+/g, ' ')) && screen(), screen, timeoutMs);
  };

  await shows('❯');
  return {
    screen,
    shows,
    buffer: () => emulator.buffer.active,
    /** Clicks the last place on the screen that shows the text. */
    async click(text) {
      const lines = (await shows(text)).split('\n');
      const row = lines.findLastIndex((line) => line.includes(text));
      const place = `${lines[row].lastIndexOf(text) + 2};${row + 1}`;
      pty.write(`\x1b[<0;${place}M\x1b[<0;${place}m`);
    },
    paste: (text) => pty.write(`\x1b[200~${text}\x1b[201~`),
    press: (key) => pty.write(key),
    /** Picks a numbered option in a dialog, which ignores keys for a moment after it opens. */
    async answer(question, option = 1) {
      await shows(question);
      await sleep(DIALOG_GUARD_MS);
      pty.write(String(option));
    },
    async type(text, scene) {
      if (scene) api.script(text, scene);
      pty.write(text);
      await shows(`❯ ${text}`);
      pty.write(KEYS.enter);
    },
    async close() {
      pty.kill();
      await exited;
    },
  };
}
