import type { App } from '../session/app';
import type { Kit } from './rows';

const TEXT_PANE = {
  id: 'text',
  title: 'rightsize',
  focus: true,
  closeOnEscape: true,
  rows: 18,
  columns: 76,
} as const;

export const drawText = ({ session }: App, { Text }: Kit) => <Text mono>{session.pane.text ?? ''}</Text>;

/** A line of the transcript cannot hold a table, so longer text opens in a pane where there is a screen for one. */
export async function showText(app: App, text: string) {
  if (text.includes('\n') && app.session.learned.hasScreen) {
    app.update({ pane: { ...app.session.pane, text } });
    if ((await app.host.openPane(TEXT_PANE)).isPlaced) return;
  }
  for (const line of text.split('\n').filter(Boolean)) app.host.log(line);
}
