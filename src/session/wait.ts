import type { Timer } from 'claude-code';

type Clock = { after(ms: number, run: () => void): Timer };

export const wait = (clock: Clock, ms: number) => new Promise<void>((resolve) => clock.after(ms, resolve));
