import { textOf } from '../rig/stand-in/request';
import { recordsIn } from '../rig/stored';
import { until } from '../rig/until';
import { padding } from '../rig/wire';

export const RULE = 'Review this, and never touch "migrations/" <ever>.';
export const long = (tokens = 230_000) => `Review the log.\n\`\`\`\n${padding(tokens)}\n\`\`\``;
export const compacts = (sandbox, count = 1) =>
  until(() => {
    const found = recordsIn(sandbox).filter(({ type }) => type === 'compact');
    return found.length >= count && found;
  });
export const keptIn = ({ body }) =>
  [
    ...body.messages
      .map(({ content }) => textOf(content))
      .join()
      .matchAll(/<earlier_message.*?>\n(.*?)\n<\/earlier_m/gs),
  ].map(([, text]) => text);
