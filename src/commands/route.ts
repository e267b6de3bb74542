import type { Mod } from '../live/mod';
import { labelOf } from '../pricing/model-id';
import { PINS } from '../router/choices';

export function pinWords({ settings, choices }: Mod) {
  const pin = choices.pin();
  if (pin === 'auto') return 'auto: the model is chosen for each prompt';
  if (pin === 'off') return 'off: the effort may change, the model never';
  return `${pin}: every prompt runs on ${labelOf(settings[`${pin}Model`]) || `your model, since ${pin}Model cannot be read`}`;
}

export async function route(mod: Mod, words: string) {
  const pin = PINS.find((each) => each === words);
  if (words && !pin) return `The route is one of: ${PINS.join(', ')}.`;
  await (pin ? mod.choices.setPin(pin) : mod.preferences.read());
  return `Route ${pinWords(mod)}.`;
}
