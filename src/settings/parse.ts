import { parseModelId } from '../pricing/model-id';
import { choicesOf, DEFAULTS, KEYS, LEAST, MEANINGS, type SettingKey, type Settings } from './schema';

type Parsed = { value: string | number } | { expected: string };

const bare = (words: string) => words.toLowerCase().replace(/[\s_-]+/g, '');

function choice(options: readonly string[], text: string): Parsed {
  const word = bare(text);
  const meant = MEANINGS.find(([words]) => words.test(word))?.[1];
  const value = options.find((option) => bare(option) === word) ?? meant?.find((option) => options.includes(option));
  return value ? { value } : { expected: `one of: ${options.join(', ')}` };
}

function percent(text: string): Parsed {
  const value = Math.floor(Number(text.replace(/%$/, '')));
  return value >= 1 && value <= 100 ? { value } : { expected: 'a percentage from 1 to 100' };
}

const address = (text: string): Parsed =>
  /^https?:\/\/[^\s/]\S*$/i.test(text) ? { value: text } : { expected: 'an http or https address' };

function model(text: string): Parsed {
  const isName = parseModelId(text) && !/\s/.test(text);
  // The rest of an ARN or a resource path is case-sensitive.
  const value = text.includes('/') ? text : text.toLowerCase();
  return isName ? { value } : { expected: 'an alias such as sonnet, or the full id of a Claude model' };
}

/** Commas group thousands, or else one stands for the decimal point. `1.000` could be either, and matches neither. */
const BUDGET =
  /^(?:us\$|usd|\$)?(?:(?<grouped>[1-9]\d{0,2}(?:,\d{3})+(?:\.\d\d?)?)|(?<plain>\d{1,9}|\d{0,9}[.,]\d\d?))(?:\$|usd|dollars?)?(?:(?:\/|a|per)day)?$/;

function budget(text: string): Parsed {
  const typed = text.toLowerCase().replace(/\s+/g, '');
  const { grouped, plain } = BUDGET.exec(typed)?.groups ?? {};
  const usd = Number(grouped?.replaceAll(',', '') ?? plain?.replace(',', '.'));
  if (usd > 0) return { value: `$${Number.isInteger(usd) ? usd : usd.toFixed(2)}` };
  if (usd === 0 || 'value' in choice(['off'], text)) return { value: 'none' };
  return { expected: 'an amount of US dollars, such as $20 or 7.50, or none' };
}

/** Reads one value as a person may have typed it. Blank means the default. */
export function readSetting(key: SettingKey, typed: unknown): Parsed {
  const text = (typed && typeof typed === 'object' ? JSON.stringify(typed) : String(typed ?? '')).trim();
  const options = choicesOf(key);
  if (text === '') return { value: DEFAULTS[key] };
  if (options) return choice(options, text);
  if (key === 'researchEndpoint') return address(text);
  if (key === 'dailyBudget') return budget(text);
  return key === 'usageGuard' ? percent(text) : model(text);
}

/** An unreadable value is replaced by the one that does least, and is listed in `problems`. */
export function parseSettings(typed: Readonly<Record<string, unknown>>) {
  const byName = new Map(Object.entries(typed).map(([name, value]) => [name.trim().toLowerCase(), value]));
  const problems: { key: SettingKey; expected: string }[] = [];
  const entries = KEYS.map((key) => {
    const reading = readSetting(key, byName.get(key.toLowerCase()));
    if ('value' in reading) return [key, reading.value];
    problems.push({ key, expected: reading.expected });
    return [key, LEAST[key]];
  });
  return { settings: Object.fromEntries(entries) as Settings, problems };
}
