import type { Host } from './host';

export const wait = (clock: Pick<Host, 'after'>, ms: number) =>
  new Promise<void>((resolve) => clock.after(ms, resolve));
export const twice = <T>(work: () => Promise<T>) => work().catch(work);
export const succeeds = (work: Promise<unknown>) => work.then(() => true).catch(() => false);

/** Runs each piece of work when the one before has ended. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>) => {
    const done = last.then(work, work);
    last = done;
    return done;
  };
}

/** Lets others wait for all the work that has been added. */
export function createPending() {
  let all: Promise<unknown> | undefined;
  return {
    add(work: Promise<unknown>) {
      all = Promise.all([all, work]).then(() => undefined);
      return work;
    },
    done: () => all,
  };
}

/** Gives each call's result with `isLast`, which is true while no other call is running or has begun since. */
export function createCallCounter() {
  let [begun, running] = [0, 0];
  return async <T>(call: () => Promise<T>) => {
    begun += 1;
    running += 1;
    const result = await call().finally(() => running--);
    const seen = begun;
    return { result, isLast: () => running === 0 && begun === seen };
  };
}
