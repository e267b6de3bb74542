import type { Environment } from '../host/environment';
import type { Attempt } from '../host/faults';
import type { Host } from '../host/host';
import type { Memory } from '../host/memory';
import type { Screen } from '../host/screen';
import type { Billing } from '../pricing/billing';
import type { Preferences } from './preferences';
import type { Feature, SettingKey, Settings } from './schema';

/** The services that any part may ask for. */
type Services = {
  attempt: Attempt;
  isActive(feature: Feature): boolean;
  billing: Billing;
  environment: Pick<Environment, 'hasOwnEndpoint'>;
  preferences: Pick<Preferences, 'own' | 'isOff'>;
  screen: Pick<Screen, 'isThere' | 'ask' | 'askInBand' | 'announce' | 'oneAtATime'>;
};

/** A part is handed its memory, and the host calls, the settings and the services that it names. */
export type Uses<Calls extends keyof Host, Keys extends SettingKey = never, Named extends keyof Services = never> = {
  host: Pick<Host, Calls>;
  settings: Pick<Settings, Keys>;
  memory: Memory;
} & Pick<Services, Named>;
