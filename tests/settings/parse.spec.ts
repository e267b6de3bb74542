import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSettings } from '../../src/settings/parse';
import { DEFAULTS, KEYS, ROWS } from '../../src/settings/schema';
import { asTyped, holds } from '../rig/properties';

const CHOICES = KEYS.flatMap((key) =>
  (ROWS[key].options ?? [String(ROWS[key].default)]).map((value) => [key, value]),
).filter(([, value]) => value !== 'custom');

test('a value is read in any case and spacing', () =>
  holds(
    fc.constantFrom(...CHOICES).chain(([key, value]) => fc.tuple(fc.constant(key), fc.constant(value), asTyped(value))),
    ([key, value, typed]) => {
      const { settings, problems } = parseSettings({ [key]: typed });
      expect([String(settings[key]), problems]).toEqual([value, []]);
    },
  ));

test('anything else is either a valid value or a named problem, which touches no other setting', () =>
  holds(fc.constantFrom(...KEYS), fc.jsonValue(), (key, typed) => {
    const { settings, problems } = parseSettings({ [key]: typed });
    expect({ ...settings, [key]: DEFAULTS[key] }).toEqual(DEFAULTS);
    expect(problems.filter((problem) => problem.key !== key)).toEqual([]);
    expect((key !== 'dailyBudget' && ROWS[key].options) || [String(settings[key])]).toContain(String(settings[key]));
  }));

test.for([
  ['routing', [false, 'no', 'Never', 0, 'disabled'], 'off'],
  ['askFirst', [true, 'yes'], 'on'],
  ['askFirst', [false, 'no'], 'off'],
  ['mode', ['watch-only', 'watch', 'Watching'], 'watch only'],
  ['lowering', ['off', false, 'no'], 'never'],
  ['cheaperModel', ['auto', 'always', 'on'], 'automatic'],
  ['cheaperModel', ['ask'], 'ask me'],
  ['usageGuard', [70, '70', '70%', ' 70 % ', 70.5], 70],
])('%s: %j plainly means %s', ([key, typed, value]) => {
  for (const each of typed)
    expect(parseSettings({ [key]: each })).toEqual({ settings: { ...DEFAULTS, [key]: value }, problems: [] });
});

test('with nothing readable, everything that spends or changes is off', () => {
  const { settings } = parseSettings(Object.fromEntries(KEYS.map((key) => [key, 'perhaps'])));
  const stillOn = KEYS.filter((key) => !['off', 'never', 'none', ''].includes(settings[key]));
  expect(Object.fromEntries(stillOn.map((key) => [key, settings[key]]))).toEqual({
    mode: 'watch only',
    askFirst: 'on',
    band: 'when it acts',
    longHelpers: 'stop at the limit',
    minEffort: 'high',
    hardWork: 'unchanged',
    usageGuard: 85,
  });
});
