import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { ROUTINE } from '../rig/ratings';
import { storeOf } from '../rig/stored';
import { until } from '../rig/until';
import { ranOn, test } from '../rig/wire';

/** Starts a turn that hangs, with another mod that lets the first such call on the lock come to nothing. */
async function startRefusing(open, call, before = '') {
  // Counting the lowered turns would take the lock a second time, and so clear a stale one.
  const rig = await open({ options: { compare: 'off' } });
  const hooks = `
    let isFirst = true;
    on('${call}', async ($, e, next) => {
      if (!isFirst || !e.path.endsWith('store.json.lock')) return next(e);
      isFirst = false;
      await $.fs.write($.plugin.root + '/called', '');
      ${before}
      return { deny: 'aborted' };
    });`;
  const refuser = otherMod(rig.sandbox, 'refuser', hooks);
  const session = await rig.headless({ plugins: [ROOT, refuser] });
  rig.api.fail(({ kind, body }) => kind === 'step' && !JSON.stringify(body).includes('--loud'), { hangs: true });
  session.submit('Add a --quiet flag', { rating: ROUTINE });
  await until(() => existsSync(join(refuser, 'called')));
  return { ...rig, ...session };
}

test("an interrupt while the store's lock is taken is no fault of the store", async ({ open }) => {
  const untilInterrupt = "await new Promise((resolve) => next.signal.addEventListener('abort', resolve));";
  const { interrupt, result, send, notices } = await startRefusing(open, 'fs.write', untilInterrupt);
  interrupt();
  await result(0);
  expect(await ranOn(send, 'Add a --loud flag', { rating: ROUTINE })).toBe('opus-5-6 low');
  expect(notices()).toEqual([]);
});

test('a lock that could not be let go is not left to go stale', async ({ open }) => {
  const { sandbox, notices } = await startRefusing(open, 'fs.remove');
  await until(() => !existsSync(join(storeOf(sandbox), 'store.json.lock')));
  expect(notices()).toEqual([]);
});
