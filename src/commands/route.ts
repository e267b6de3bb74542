import { labelOf } from '../pricing/model-id';
import { type App, prefer } from '../session/app';
import { PINS, type Pin } from '../store/preferences';

export function pinWords({ settings }: App, pin: Pin) {
  if (pin === 'auto') return 'auto: the model is fitted to each prompt';
  if (pin === 'off') return 'off: the effort may change, the model never';
  return `${pin}: every prompt runs on ${labelOf(settings[`${pin}Model`]) || `your model, since ${pin}Model cannot be read`}`;
}

export async function route(app: App, word: string) {
  const pin = PINS.find((each) => each === word);
  if (word && !pin) return `The route is one of: ${PINS.join(', ')}.`;
  const preferences = pin ? await prefer(app, () => ({ pin })) : await app.store.preferences();
  return `Route ${pinWords(app, preferences.pin)}.`;
}
