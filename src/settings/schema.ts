import manifest from '../../.claude-plugin/plugin.json';
import { labelOf } from '../pricing/model-id';

type Switch = 'on' | 'off';
type EffortRule = 'automatic' | 'ask me' | 'never';
type ModelRule = 'ask first' | EffortRule;

export type Settings = Readonly<{
  mode: 'act' | 'watch only';
  routing: Switch;
  askFirst: Switch;
  band: 'when it acts' | 'always' | 'off';
  cheaperModel: ModelRule;
  lightFirst: Switch;
  strongerModel: ModelRule;
  lowering: EffortRule;
  compare: Switch;
  raising: EffortRule;
  minEffort: 'low' | 'medium' | 'high';
  hardWork: 'unchanged' | 'high effort';
  cache: Switch;
  /** `none`, or an amount such as `$20`. */
  dailyBudget: string;
  beforeCold:
    | 'while it pays'
    | 'ask me'
    | 'keep warm 2 h'
    | 'keep warm 8 h'
    | 'until my usual start'
    | 'save a handoff'
    | 'compact'
    | 'the cheaper of the two'
    | 'off';
  autoCompact: 'ask first' | 'off' | 'when it pays';
  usageGuard: number;
  handOffs: Switch;
  longHelpers: 'ask me' | 'continue while progressing' | 'stop at the limit';
  research: Switch;
  researchModel: string;
  researchEndpoint: string;
  playbooks: Switch;
  shortLists: Switch;
  priceCheck: Switch;
  heavyModel: string;
  lightModel: string;
}>;

export type SettingKey = keyof Settings;
type SettingRow = { title: string; description: string; default: string; options?: string[] };

/** The manifest is the one place for titles, help, choices and defaults. */
export const ROWS: Record<SettingKey, SettingRow> = manifest.userConfig;
export const KEYS = Object.keys(ROWS) as SettingKey[];
export const DEFAULTS = {
  ...Object.fromEntries(KEYS.map((key) => [key, ROWS[key].default])),
  usageGuard: Number(ROWS.usageGuard.default),
} as Settings;

/**
 * The words that a setting takes. The manifest also has lists for `usageGuard` and `dailyBudget`, but only because Claude
 * Code refuses a whole plugin for a number where it expects text, unless the setting has a list.
 */
export const choicesOf = (key: SettingKey) =>
  key === 'usageGuard' || key === 'dailyBudget' ? undefined : ROWS[key].options;
export const budgetUsdOf = ({ dailyBudget }: Pick<Settings, 'dailyBudget'>) =>
  Number(dailyBudget.slice(1)) || undefined;

/** What applies in place of a value that cannot be read: the one that does least. An empty model is no model. */
export const LEAST: Settings = {
  mode: 'watch only',
  routing: 'off',
  handOffs: 'off',
  askFirst: 'on',
  cache: 'off',
  cheaperModel: 'never',
  lightFirst: 'off',
  strongerModel: 'never',
  lowering: 'never',
  compare: 'off',
  raising: 'never',
  minEffort: 'high',
  hardWork: 'unchanged',
  longHelpers: 'stop at the limit',
  beforeCold: 'off',
  autoCompact: 'off',
  heavyModel: '',
  lightModel: '',
  research: 'off',
  researchModel: '',
  researchEndpoint: '',
  playbooks: 'off',
  shortLists: 'off',
  dailyBudget: 'none',
  priceCheck: 'off',
  // Hiding the band would hide what it does. A lower guard takes more cheaper routes, and a higher one pings more.
  band: DEFAULTS.band,
  usageGuard: DEFAULTS.usageGuard,
};

/** Everyday words, and the choices that they plainly stand for. */
export const MEANINGS: [RegExp, string[]][] = [
  [/^(?:off|no|n|false|0|never|none|disabled?)$/, ['off', 'never', 'unchanged']],
  [/^(?:on|yes|y|true|1|always|auto|enabled?)$/, ['on', 'automatic', 'when it pays', 'high effort']],
  [/^high$/, ['high effort']],
  [/^watch(?:ing)?$/, ['watch only']],
  [/^ask$/, ['ask me', 'ask first']],
];

export type Feature = 'routing' | 'cache' | 'playbooks' | 'research' | 'compare' | 'shortLists';

/** Whether a feature may change anything. In watch-only mode none may, so no part has to ask for the mode. */
export const isActiveIn = (settings: Settings) => (feature: Feature) =>
  settings.mode === 'act' && settings[feature] === 'on';

/** What commands say in place of their usual words while rightsize only watches. */
export const modeWords = ({ mode }: Pick<Settings, 'mode'>) =>
  mode === 'act'
    ? undefined
    : {
        status: 'watching only',
        welcome: 'rightsize only watches, and shows what it would have done.',
        warm: 'In watch-only mode no pings are sent.',
      };

export const VERSION = manifest.version;

export const ADVANCED = 'Advanced: ';
export const isAdvanced = (key: SettingKey) => ROWS[key].title.startsWith(ADVANCED);
export const changedKeys = (settings: Settings) => KEYS.filter((key) => settings[key] !== DEFAULTS[key]);

/** `name: value` for each setting that is off its default. An address may hold a secret, so it is left out. */
export const changesIn = (settings: Settings) =>
  changedKeys(settings).map((key) => `${key}: ${key === 'researchEndpoint' ? 'set' : settings[key]}`);

export const lightNameIn = ({ lightModel }: Pick<Settings, 'lightModel'>) => labelOf(lightModel).split(' ')[0];
