import { remembered } from '../text/remembered';

/** Cheapest first. */
export const FAMILIES = ['haiku', 'sonnet', 'opus', 'fable'] as const;
export type Family = (typeof FAMILIES)[number];

const FAMILY = `(?<family>${FAMILIES.join('|')})`;
// A part of a version has one or two digits, which tells it from the date that may follow.
const VERSION = String.raw`(?<major>\d{1,2})(?:[-.](?<minor>\d{1,2}))?(?!\d)`;
const FORMS = [`${FAMILY}[- ]${VERSION}`, `claude[- ]${VERSION}[- ]${FAMILY}`, String.raw`^${FAMILY}(?:\[1m\])?$`].map(
  (form) => new RegExp(form),
);

/** Reads an alias, or an id with any provider's prefix and suffix. An alias has no `version`. */
export const parseModelId = remembered((name) => {
  const text = name.trim().toLowerCase();
  const parts = FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { family, major, minor } = parts;
  const version = Number(minor) ? `${major}.${minor}` : major;
  return { family: family as Family, version, hasLongWindow: text.includes('[1m]') } as const;
});

const partsOfVersion = remembered((version) => version.split('.').map((part) => Number.parseInt(part, 10)));

export function compareVersions(a: string, b: string) {
  const left = partsOfVersion(a);
  const right = partsOfVersion(b);
  const at = (index: number) => (left[index] ?? 0) - (right[index] ?? 0);
  return at(0) || at(1) || at(2);
}

export const isWeaker = (family: Family, other: Family) => FAMILIES.indexOf(family) < FAMILIES.indexOf(other);

/** `Opus 5.6`. A name that is none of Anthropic's keeps its own spelling. */
export function labelOf(name: string) {
  const id = parseModelId(name);
  if (!id) return name.replace(/[^\w.:/@-]/g, '').slice(-40);
  return `${id.family.charAt(0).toUpperCase()}${id.family.slice(1)} ${id.version ?? ''}`.trim();
}
