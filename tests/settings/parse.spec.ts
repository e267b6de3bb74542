import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSettings } from '../../src/settings/parse';
import { DEFAULTS, KEYS, ROWS } from '../../src/settings/schema';
import { asTyped, holds } from '../rig/properties';

const CHOICES = KEYS.flatMap((key) => (ROWS[key].options ?? [String(ROWS[key].default)]).map((value) => [key, value]));

test('a value is read in any case and spacing', () =>
  holds(
    fc.constantFrom(...CHOICES).chain(([key, value]) => fc.tuple(fc.constant(key), fc.constant(value), asTyped(value))),
    ([key, value, typed]) => {
      const { settings, problems } = parseSettings({ [key]: typed });
      expect([String(settings[key]), problems]).toEqual([value, []]);
    },
  ));

test('anything else is either a valid value or a named problem with the default', () =>
  holds(fc.constantFrom(...KEYS), fc.jsonValue(), (key, typed) => {
    const { settings, problems } = parseSettings({ [key]: typed });
    if (problems.length > 0) expect([problems[0].key, settings]).toEqual([key, DEFAULTS]);
    else expect(ROWS[key].options ?? [settings[key]]).toContain(settings[key]);
  }));

test('true, false and hyphens mean what they say', () => {
  expect(parseSettings({ routing: false, askFirst: true, mode: 'watch-only' }).settings).toMatchObject({
    routing: 'off',
    askFirst: 'on',
    mode: 'watch only',
  });
});
