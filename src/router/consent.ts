import * as z from 'zod/mini';
import type { Question } from '../host/screen';
import type { Uses } from '../settings/uses';
import { listOf, word } from '../text/shapes';

const changeSchema = z.enum(['cheaperModel', 'strongerModel', 'lowering', 'raising']);
export type Change = z.infer<typeof changeSchema>;

/** What a change needs. `ask-once` remembers the answer. */
export type Need = 'yes' | 'no' | 'ask' | 'ask-once';

const answer = z.optional(word(['yes', 'no']));
const answersSchema = z.object({
  cheaperModel: answer,
  strongerModel: answer,
  lowerPickedEffort: answer,
  autoCompact: answer,
});
type Answers = z.infer<typeof answersSchema>;

type Given = Uses<never, Change | 'mode' | 'askFirst' | 'autoCompact', 'preferences' | 'screen'>;

export type Consent = ReturnType<typeof createConsent>;

/** Which changes the user allows, by their settings and their answers. */
export function createConsent({ memory, preferences, settings, screen }: Given) {
  const stored = preferences.own({ answers: z._default(answersSchema, {}) });
  /** "Ask first" questions that went unanswered, and those that the band has put. */
  const state = memory.keep('consent', 'process', { ignored: listOf(changeSchema), offered: listOf(z.string()) });
  const changeAnswers = (change: (answers: Answers) => Answers) =>
    stored.change(({ answers }) => ({ answers: change(answers) }));

  function needFor(change: Change): Need {
    const rule = settings[change];
    const given = rule === 'ask first' ? stored.get().answers[change as keyof Answers] : undefined;
    if (rule === 'never' || given === 'no') return 'no';
    // Watching changes nothing, so it asks nothing and records what a yes would have brought.
    if (settings.mode === 'watch only') return 'yes';
    if (settings.askFirst === 'on' || rule === 'ask me') return screen.isThere() ? 'ask' : 'no';
    if (rule === 'automatic' || given === 'yes') return 'yes';
    return screen.isThere() && !state().ignored.includes(change) ? 'ask-once' : 'no';
  }

  async function settle(change: Change, questionOf: () => Question) {
    const need = needFor(change);
    if (need === 'yes' || need === 'no') return need === 'yes';
    const question = questionOf();
    if (need === 'ask') return (await screen.ask(question)) === 'yes';

    const given = await screen.ask({ ...question, ...question.remembered });
    if (!given) state().ignored.push(change);
    else await changeAnswers((answers) => ({ ...answers, [change]: given }));
    return given === 'yes';
  }

  return {
    needFor,
    changeAnswers,
    /** A yes holds in every session, headless ones too. */
    needToCompact(): Need {
      if (settings.autoCompact !== 'ask first') return settings.autoCompact === 'off' ? 'no' : 'yes';
      return stored.get().answers.autoCompact ?? (state().offered.includes('autoCompact') ? 'no' : 'ask');
    },
    /** For a question of the band's: true once in a session, for as long as it has no answer. */
    takeTurnToAsk(about: 'autoCompact' | 'lowerPickedEffort') {
      const { offered } = state();
      if (stored.get().answers[about] || offered.includes(about)) return false;
      offered.push(about);
      return true;
    },
    answers: () => stored.get().answers,
    /** Whether the change may be made, after the question if one is due. */
    ask: async (change: Change, question: () => Question) =>
      needFor(change) === 'yes' || screen.oneAtATime(() => settle(change, question)),
    async forget() {
      state.set({ ignored: [], offered: [] });
      await changeAnswers(() => ({}));
    },
  };
}
