import manifest from '../../.claude-plugin/plugin.json';

type Switch = 'on' | 'off';
type EffortRule = 'automatic' | 'ask me' | 'never';
type ModelRule = 'ask first' | EffortRule;

export type Settings = Readonly<{
  mode: 'act' | 'watch only';
  routing: Switch;
  askFirst: Switch;
  band: 'when it acts' | 'always' | 'off';
  cheaperModel: ModelRule;
  strongerModel: ModelRule;
  lowering: EffortRule;
  compare: Switch;
  raising: EffortRule;
  minEffort: 'low' | 'medium' | 'high';
  hardWork: 'unchanged' | 'high effort';
  cache: Switch;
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
 * The words that a setting takes. The manifest also lists each percentage for `usageGuard`, but only because Claude
 * Code refuses a whole plugin for one value of the wrong type, unless the setting has a list.
 */
export const choicesOf = (key: SettingKey) => (key === 'usageGuard' ? undefined : ROWS[key].options);

export const VERSION = manifest.version;

export const ADVANCED = 'Advanced: ';
export const isAdvanced = (key: SettingKey) => ROWS[key].title.startsWith(ADVANCED);
export const changedKeys = (settings: Settings) => KEYS.filter((key) => settings[key] !== DEFAULTS[key]);

/** `name: value` for each setting that is off its default. An address may hold a secret, so it is left out. */
export const changesIn = (settings: Settings) =>
  changedKeys(settings).map((key) => `${key}: ${key === 'researchEndpoint' ? 'set' : settings[key]}`);
