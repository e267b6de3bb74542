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

/** The result of the work, or undefined if it has not come in that time. The work goes on. */
export function within<T>(clock: Pick<Host, 'after'>, ms: number, work: Promise<T>) {
  return new Promise<T | undefined>((resolve, reject) => {
    const patience = clock.after(ms, () => resolve(undefined));
    work.then(resolve, reject).finally(patience.cancel);
  });
}
