import type { App } from '../session/app';
import type { Kit } from './rows';

export const TEXT_PANE = {
  id: 'text',
  title: 'rightsize',
  focus: true,
  closeOnEscape: true,
  rows: 18,
  columns: 76,
} as const;

export const drawText = ({ session }: App, { Text }: Kit) => <Text mono>{session.pane.text ?? ''}</Text>;
