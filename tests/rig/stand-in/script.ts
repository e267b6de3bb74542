import { EFFORT_FACTORS } from '../../../src/pricing/effort';
import { blocksOf, textOf } from './request';

/** Enough of a prompt to know it by. */
const HEAD_CHARS = 200;
/** Words that were kept over a compact start no scene. */
const EARLIER = /<earlier_message.*<\/earlier_message>/s;

/** One step of a scene: a reply that calls tools. A plain string is a step that answers in text. */
export const call = (name, input) => ({ tools: [{ name, input }] });
export const bash = (command, description) => call('Bash', { command, description });
export const write = (file_path, content) => call('Write', { file_path, content });
export const read = (file_path) => call('Read', { file_path });
export const webSearch = (query) => call('WebSearch', { query });
/** A step in which the API consults an advisor on that model. */
export const advised = (step, advisor = 'claude-fable-5-2') => ({ ...step, advisor });
export const together = (...steps) => ({ tools: steps.flatMap((step) => step.tools) });

/** What the stand-in answers: for each prompt a scene, `{ rating, steps }`. Each may be a function of what its model is shown. */
export function createScript() {
  const scenes = new Map();
  /** By a tool call's input, the steps that followed it last. A compact in mid-turn leaves only that call to go by. */
  const rests = new Map();

  function sceneIn(text) {
    let best = { end: -1, length: 0 };
    for (const [head, scene] of scenes) {
      const at = text.lastIndexOf(head);
      const end = at + head.length;
      const isBetter = end > best.end || (end === best.end && head.length > best.length);
      if (at >= 0 && isBetter) best = { end, length: head.length, scene };
    }
    return best.scene;
  }

  function restOfScene(messages) {
    let index = 0;
    for (const [at, message] of [...messages.entries()].reverse()) {
      // As in the API, replies that follow one another are one, such as a refusal and the answer that replaced it.
      if (message.role === 'assistant' && messages[at - 1]?.role !== 'assistant') index += 1;
      const isPrompt = message.role === 'user' && message.content[0]?.type !== 'tool_result';
      if (!isPrompt) continue;
      const { steps } = sceneIn(textOf(message.content).replace(EARLIER, '')) ?? {};
      // Notes come after the prompt, in messages of their own.
      const told = messages.slice(at).map(({ content }) => textOf(content));
      return (typeof steps === 'function' ? steps(told.join('\n')) : steps)?.slice(index);
    }
  }

  function nextStep(all) {
    // A reply that was cut off, and Claude Code's request for the rest, are no steps of the scene.
    const isResumption = (message) => message && textOf(message.content).includes('Your response above was');
    const messages = all.filter((message, at) => !isResumption(message) && !isResumption(all[at + 1]));
    const called = blocksOf(messages.findLast(({ role }) => role === 'assistant')?.content).at(-1)?.input;
    const isMidTurn = messages.findLast(({ role }) => role === 'user').content[0]?.type === 'tool_result';
    const [step, ...rest] = restOfScene(messages) ?? (isMidTurn ? rests.get(JSON.stringify(called)) : undefined) ?? [];
    if (step?.tools) rests.set(JSON.stringify(step.tools.at(-1).input), rest);
    return step;
  }

  return {
    add: (prompt, scene) => scenes.set(prompt.slice(0, HEAD_CHARS), scene),
    replyTo(kind, body) {
      if (kind === 'rating') {
        const shown = textOf(body.messages[0].content);
        const scripted = sceneIn(shown)?.rating ?? 'No rating is scripted.';
        const rating = typeof scripted === 'function' ? scripted(shown) : scripted;
        return { text: typeof rating === 'string' ? rating : JSON.stringify(rating) };
      }
      if (kind === 'compact') return { text: '<analysis>Read it all.</analysis><summary>The work so far.</summary>' };
      const step = kind === 'step' ? (nextStep(body.messages) ?? 'Done.') : 'ok';
      return typeof step === 'string' ? { text: step } : step;
    },
  };
}

export const agent = (prompt, input) =>
  call('Agent', { description: 'A job', prompt, subagent_type: 'general-purpose', run_in_background: false, ...input });

export const times = (count, item) =>
  Array.from({ length: count }, (_, at) => (typeof item === 'function' ? item(at) : item));

/** Steps that each do something different and succeed. */
export const looks = (count) => times(count, (at) => bash(`echo look ${at}`));

/** A request's output as a share of medium's. By the published results, a cheaper model at high puts out what Opus does at medium. */
export const outputShare = ({ model, effort }) =>
  /sonnet|haiku/.test(model) && effort === 'high' ? 1 : EFFORT_FACTORS[effort].output;

/** Text that adds about so many tokens to a conversation. */
export const padding = (tokens) => 'pad '.repeat(tokens);
