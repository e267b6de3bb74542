import type { Settings } from '../settings/schema';
import type { Preferences } from '../store/preferences';

export type Change = 'cheaperModel' | 'strongerModel' | 'lowering' | 'raising';

/** `ask-once` remembers the answer. */
export type Consent = 'yes' | 'no' | 'ask' | 'ask-once';

type Asking = {
  settings: Settings;
  answers: Preferences['answers'];
  canAsk: boolean;
  /** "Ask first" questions that went unanswered in this session. */
  ignored: readonly Change[];
};

export function consentTo(change: Change, { settings, answers, canAsk, ignored }: Asking): Consent {
  const rule = settings[change];
  const answer = rule === 'ask first' ? answers[change as keyof typeof answers] : undefined;
  if (rule === 'never' || answer === 'no') return 'no';
  // Watching changes nothing, so it asks nothing and records what a yes would have brought.
  if (settings.mode === 'watch only') return 'yes';
  if (settings.askFirst === 'on' || rule === 'ask me') return canAsk ? 'ask' : 'no';
  if (rule === 'automatic' || answer === 'yes') return 'yes';
  return canAsk && !ignored.includes(change) ? 'ask-once' : 'no';
}
