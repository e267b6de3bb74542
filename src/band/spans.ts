import type { Elements, RenderSurface } from 'claude-code';

export type Kit = Elements[RenderSurface];
export type Press = (command: string) => Promise<unknown>;

/** A button runs `/rightsize` with `command`, so it can also be typed. `short` is its label in a narrow band. */
export type Action = { label: string; short?: string; command: string };
type Words = { text: string; color?: string; isDim?: boolean; isBold?: boolean };
export type Bar = { segments: { cells: number; glyph: string; color?: string; isEmpty?: boolean }[] };

export type Span = Words | Action | Bar;
/** Spans that stay together. */
export type Group = readonly Span[];
export type Line = readonly Group[];

export const plain = (text: string): Words => ({ text });
export const dim = (text: string): Words => ({ text, isDim: true });
