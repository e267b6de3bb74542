import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOutward } from '../../src/calls/outward';
import { holds } from '../rig/properties';

// These commands are only read, never run.
const OUTWARD = [
  'git push',
  'git -C "my dir" -c user.name=x push --force origin',
  '/usr/bin/git --no-pager push',
  'gh pr merge 12',
  'npm publish --access public',
  'pnpm --filter web run deploy:prod',
  'cargo publish',
  'python -m twine upload dist/*',
  'docker push app',
  'kubectl -n prod apply -f app.yaml',
  'terraform apply',
  'npx vercel --prod',
  './scripts/deploy.sh',
  'bash scripts/release.sh',
];
const HARMLESS = [
  'git commit -m "push the release"',
  'git stash push',
  'grep -rn deploy .',
  'cat scripts/deploy.sh',
  'cargo build --release',
  'npm test -- deploy.spec.ts',
  'kubectl get deploy',
  'terraform plan',
];

test('a push, a publish or a deploy is known however it is wrapped, and talk of one is not', () => {
  const wrap = fc.constantFrom(
    (command) => command,
    (command) => `cd app && CI=1 ${command} 2>&1 | tail -3`,
    (command) => `bash -c '${command}'`,
    (command) => `echo "$(${command})"`,
    (command) => `for i in 1 2; do\n  ${command}\ndone`,
  );
  holds(fc.constantFrom(...OUTWARD, ...HARMLESS), wrap, (command, wrapped) => {
    expect(isOutward({ tool: 'Bash', command: wrapped(command) })).toBe(OUTWARD.includes(command));
  });
});

test('so is a tool that does it', () => {
  expect(['mcp__github__push_files', 'mcp__github__get_issue', 'Read'].map((tool) => isOutward({ tool }))).toEqual([
    true,
    false,
    false,
  ]);
});
