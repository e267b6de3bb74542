import { defineConfig } from 'vitest/config';
import prices from './prices.json';

/** The wire tests name the models behind the pinned Claude Code's aliases. For another version, these become its own. */
function renameModels(code) {
  const aliases = JSON.parse(process.env.RIG_ALIASES ?? '{}');
  if (!/rig\/wire|demo\/run/.test(code)) return undefined;
  return code.replace(
    /(fable|opus|sonnet|haiku)([- ])(\d+)(-|\\?\.)(\d)\b/gi,
    (name, family, space, major, dot, minor) => {
      const key = family.toLowerCase();
      const isAliased = aliases[key] && prices.aliases.direct[key] === `${major}.${minor}`;
      return isAliased ? `${family}${space}${aliases[key].replace('.', dot)}` : name;
    },
  );
}

export default defineConfig({
  plugins: [{ name: 'rename-models', enforce: 'pre', transform: renameModels }],
  // `claude plugin test` claims every *.test.ts, so vitest's files end in .spec.ts.
  test: { include: ['tests/**/*.spec.ts'], testTimeout: 180_000, hookTimeout: 60_000, maxWorkers: '100%' },
});
