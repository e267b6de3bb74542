import * as z from 'zod/mini';
import type { RunRecord } from '../account/records';
import { flag } from '../text/shapes';
import { type Action, DISMISS, type Line, type Row } from './rows';
import { hasActed, whatAndWhy } from './words';

/** What the user has done with the row. */
export const viewSchema = z.object({ isMenuOpen: flag, isDismissed: flag, isAnswered: flag });
export type View = z.infer<typeof viewSchema>;

const MENU: Line = {
  text: 'From now on',
  actions: [
    { label: 'Ask first', command: 'set askFirst on' },
    { label: 'Lower effort only', command: 'route off' },
    { label: 'Settings', command: 'settings' },
    { label: 'Report', command: 'report' },
  ],
};

function undoOf({ decision: { route, reason }, end, isWatched }: RunRecord): Action[] {
  if (reason.kind === 'compare') return [{ label: 'Stop comparing', command: 'set compare off' }];
  if (isWatched || route.kind === 'stay' || route.kind === 'pinned' || reason.kind === 'follow-up') return [];
  if (route.kind !== 'lowered' && route.kind !== 'raised') return [{ label: 'Run on your model', command: 'retry' }];
  return end ? [{ label: 'Retry at normal effort', command: 'retry' }] : [];
}

export function promptRow(record: RunRecord, { isMenuOpen, isAnswered }: View, detail: string | undefined): Row {
  const thumbs = [
    { label: 'Good', command: 'good' },
    { label: 'Bad', command: 'bad' },
  ];
  const actions = [
    ...undoOf(record),
    ...(record.end && hasActed(record) && !isAnswered ? thumbs : []),
    { label: isMenuOpen ? 'Less' : 'More', command: 'menu' },
    { label: DISMISS, command: 'dismiss prompt' },
  ];
  const line = { text: whatAndWhy(record), detail, actions };
  return { title: 'Prompt', lines: isMenuOpen ? [line, MENU] : [line] };
}
