/** Runs each piece of work when the one before has settled. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>) => {
    const done = last.then(work, work);
    last = done;
    return done;
  };
}
