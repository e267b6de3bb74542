import * as z from 'zod/mini';
import type { Question } from '../host/screen';
import { ttlSchema } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { flag, listOf, word } from '../text/shapes';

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
  /** For each life of the cache, and for the time until a reply has shown which it is. */
  facts: z.partialRecord(z.enum([...ttlSchema.options, 'either']), z.string()),
  /** It is the first question, whose third answer is `lightFirst`. */
  isFirst: flag,
});
export type Standing = z.infer<typeof standingSchema>;

/** `factsToKeep` still make sense when the turn is long over. */
export type Asked = Question & { factsToKeep?: Standing['facts']; isFirst?: boolean };

type Given = Uses<never, Change | 'lightFirst' | 'askFirst' | 'autoCompact', 'isActive' | 'preferences' | 'screen'> & {
  onStanding(standing: Standing): void;
};

export type Consent = ReturnType<typeof createConsent>;

/** Which changes the user allows, by their settings and their answers. */
export function createConsent({ memory, preferences, settings, isActive, screen, onStanding }: Given) {
  const stored = preferences.own({ answers: z._default(answersSchema, {}) });
  /** What the band has asked about in this session, and those of its questions about a model that still stand. */
  const state = memory.keep('consent', 'process', { offered: listOf(z.string()), standing: listOf(standingSchema) });
  const keepAnswer = (about: keyof Answers, given: 'yes' | 'no') =>
    stored.change(({ answers }) => ({ answers: { ...answers, [about]: given } }));

  /** Turning `lightFirst` on is a yes to cheaper models. */
  const answerTo = (change: Change) =>
    change === 'cheaperModel' && settings.lightFirst === 'on' ? 'yes' : stored.get().answers[change as keyof Answers];

  function needFor(change: Change): Need {
    const rule = settings[change];
    const given = rule === 'ask first' ? answerTo(change) : undefined;
    if (rule === 'never' || given === 'no') return 'no';
    // A route that will not be followed needs nobody's yes.
    if (!isActive('routing')) return 'yes';
    if (settings.askFirst === 'on' || rule === 'ask me') return screen.isThere() ? 'ask' : 'no';
    if (rule === 'automatic' || given === 'yes') return 'yes';
    return screen.isThere() && !state().offered.includes(change) ? 'ask-once' : 'no';
  }

  function putStanding(standing: Standing) {
    state.set({ offered: [...state().offered, standing.about], standing: [...state().standing, standing] });
    onStanding(standing);
  }

  async function obtain(change: Change, questionOf: () => Asked) {
    const need = needFor(change);
    if (need === 'yes' || need === 'no') return need === 'yes';
    const question = questionOf();
    if (need === 'ask') return (await screen.ask(question)) === 'yes';

    // The turn does not wait for the answer.
    putStanding(standingSchema.parse({ about: change, facts: question.factsToKeep, isFirst: question.isFirst }));
    return false;
  }

  return {
    needFor,
    keepAnswer,
    putStanding,
    /** Another session, or a setting, may have settled it since. */
    standing: () => state().standing.find(({ about }) => settings[about] === 'ask first' && !answerTo(about)),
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
