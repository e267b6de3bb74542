import type { PromptAutocompleteInput, PromptAutocompleteSuggestion } from 'claude-code';
import { ttlSchema } from '../pricing/tokens';
import { VIEWS } from '../report/views';
import { PINS } from '../router/choices';
import { choicesOf, KEYS, ROWS } from '../settings/schema';
import { COMMANDS } from './run';

/** `text` may follow `after`, and can be several words. */
type Phrase = { after: string; text: string; description?: string };

const following = (after: string, texts: readonly string[]): Phrase[] => texts.map((text) => ({ after, text }));

const VIEW_NAMES = [...VIEWS.keys()].filter(Boolean);

export const PHRASES: Phrase[] = [
  ...COMMANDS.flatMap(({ run, does }) =>
    Object.keys(run).flatMap((text) => (text ? { after: '', text, description: does } : [])),
  ),
  { after: '', text: 'help', description: 'list the commands' },
  ...following('report', [...VIEW_NAMES, 'details', 'history', 'json']),
  ...VIEW_NAMES.flatMap((view) => following(`report ${view}`, ['json'])),
  ...following('log', ['all']),
  ...following('route', PINS),
  ...following('warm', ['2h', '8h', 'usual', 'stop']),
  ...following('cache', [...ttlSchema.options, 'default']),
  ...KEYS.flatMap((key) => [
    { after: 'set', text: key, description: ROWS[key].description },
    ...following(`set ${key}`, [...(choicesOf(key) ?? []), 'default']),
  ]),
];

/** What the word at the cursor could become, in a draft that begins with `/rightsize`. */
export function completions({ text, cursor, token }: PromptAutocompleteInput): PromptAutocompleteSuggestion[] {
  const [command, ...words] = text.slice(0, cursor).toLowerCase().split(/\s+/);
  const typed = words.join(' ');
  if (command !== '/rightsize' || !typed) return [];
  return PHRASES.flatMap((phrase) => {
    const line = `${phrase.after} ${phrase.text}`.trim();
    const tokenStart = typed.length - token.length;
    const isAhead = line.toLowerCase().startsWith(typed) && line.slice(tokenStart) !== token;
    const isOwnWord = tokenStart >= line.length - phrase.text.length;
    return isAhead && isOwnWord
      ? { text: line.slice(tokenStart), label: phrase.text, description: phrase.description }
      : [];
  });
}
