import type { Host } from './host';

export const wait = (clock: Pick<Host, 'after'>, ms: number) =>
  new Promise<void>((resolve) => clock.after(ms, resolve));
