import { table } from '../band/format';

export const COMMAND = {
  name: 'rightsize',
  description: 'See and steer how model and effort are fitted to each prompt',
  argumentHint: '[status | route | on | off | help]',
};

export const HELP = `Fits model and effort to each prompt. After /rightsize, type:

${table([
  ['status', 'what it is doing, and why'],
  ['route auto', 'let it choose the model'],
  ['route heavy|light', 'pin the heavy or the light model'],
  ['route off', 'change effort only, never the model'],
  ['warm [2h|8h|stop]', 'keep the cache warm through a break'],
  ['compact', 'compact now, keeping what matters'],
  ['on, off', 'start or stop everything'],
  ['help', 'this list'],
])}

Its settings are in /config.`;
