import type { Elements, RenderSurface } from 'claude-code';

export type Kit = Elements[RenderSurface];
export type Press = (command: string) => Promise<unknown>;

/** A button runs `/rightsize` with these words, so whatever can be pressed can be typed. */
export type Action = { label: string; command: string };

export type Line = { text: string; detail?: string; actions?: readonly Action[] };

export type Row = { title: string; lines: readonly Line[] };

export const DISMISS = 'Dismiss';
