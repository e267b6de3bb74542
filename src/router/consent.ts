import * as z from 'zod/mini';
import type { Question } from '../host/screen';
import type { Uses } from '../settings/uses';
import { listOf, word } from '../text/shapes';

const changeSchema = z.enum(['cheaperModel', 'strongerModel', 'lowering', 'raising']);
export type Change = z.infer<typeof changeSchema>;

/** What a change needs: `ask` is a dialog each time, and `ask-once` a question in the band whose answer is kept. */
export type Need = 'yes' | 'no' | 'ask' | 'ask-once';

const answer = z.optional(word(['yes', 'no']));
const answersSchema = z.object({
  cheaperModel: answer,
  strongerModel: answer,
  lowerPickedEffort: answer,
  autoCompact: answer,
});
type Answers = z.infer<typeof answersSchema>;

const standingSchema = z.object({
  about: z.enum(['cheaperModel', 'strongerModel']),
  facts: z.string(),
});
type Standing = z.infer<typeof standingSchema>;

/** `factsToKeep` still make sense when the turn is long over. */
export type Asked = Question & { factsToKeep?: string };

export function standingQuestion({ about, facts }: Standing): Question {
  const [work, model] = about === 'cheaperModel' ? ['easy work', 'cheaper'] : ['hard work', 'stronger'];
  return {
    asks: `Run ${work} on a ${model} model from now on?`,
    facts,
    otherwise: `${work} stays on your model`,
    yes: 'Yes',
    no: 'No, keep my model',
  };
}

type Given = Uses<never, Change | 'askFirst' | 'autoCompact', 'isActive' | 'preferences' | 'screen'>;

export type Consent = ReturnType<typeof createConsent>;

/** Which changes the user allows, by their settings and their answers. */
export function createConsent({ memory, preferences, settings, isActive, screen }: Given) {
  const stored = preferences.own({ answers: z._default(answersSchema, {}) });
  /** What the band has asked about in this session, and those of its questions about a model that still stand. */
  const state = memory.keep('consent', 'process', { offered: listOf(z.string()), standing: listOf(standingSchema) });
  const keepAnswer = (about: keyof Answers, given: 'yes' | 'no') =>
    stored.change(({ answers }) => ({ answers: { ...answers, [about]: given } }));

  function needFor(change: Change): Need {
    const rule = settings[change];
    const given = rule === 'ask first' ? stored.get().answers[change as keyof Answers] : undefined;
    if (rule === 'never' || given === 'no') return 'no';
    // A route that will not be followed needs nobody's yes.
    if (!isActive('routing')) return 'yes';
    if (settings.askFirst === 'on' || rule === 'ask me') return screen.isThere() ? 'ask' : 'no';
    if (rule === 'automatic' || given === 'yes') return 'yes';
    return screen.isThere() && !state().offered.includes(change) ? 'ask-once' : 'no';
  }

  async function obtain(change: Change, questionOf: () => Asked) {
    const need = needFor(change);
    if (need === 'yes' || need === 'no') return need === 'yes';
    const question = questionOf();
    if (need === 'ask') return (await screen.ask(question)) === 'yes';

    // The turn does not wait for the answer.
    const standing = standingSchema.parse({ about: change, facts: question.factsToKeep });
    state.set({ offered: [...state().offered, change], standing: [...state().standing, standing] });
    screen.announce(standingQuestion(standing));
    return false;
  }

  return {
    needFor,
    keepAnswer,
    /** Another session, or a setting, may have settled it since. */
    standing: () =>
      state().standing.find(({ about }) => settings[about] === 'ask first' && !stored.get().answers[about]),
    /** With no answer it is dismissed, and comes again in another session. */
    async answerStanding(about: Standing['about'], given: 'yes' | 'no' | undefined) {
      state().standing = state().standing.filter((each) => each.about !== about);
      if (given) await keepAnswer(about, given);
    },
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
    ask: (change: Change, question: () => Asked) =>
      needFor(change) === 'ask' ? screen.oneAtATime(() => obtain(change, question)) : obtain(change, question),
    async forget() {
      state.set({ offered: [], standing: [] });
      await stored.change(() => ({ answers: {} }));
    },
  };
}
