/** Runs each piece of work when the one before has settled. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>) => {
    const done = last.then(work, work);
    last = done;
    return done;
  };
}

/** Lets others wait for the piece of work that was begun last. */
export function createPending() {
  let last: Promise<unknown> | undefined;
  return {
    add(work: Promise<unknown>) {
      last = work;
      return work;
    },
    done: () => last,
  };
}
