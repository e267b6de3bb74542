// Transcripts written by hand.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFile } from '../rig/sandbox';

const at = (second) => new Date(Date.UTC(2027, 0, 1, 9, 0, second)).toISOString();
export const prompt = (uuid, content) => JSON.stringify({ type: 'user', uuid, message: { role: 'user', content } });
export const toolResult = (content) => prompt('r', [{ tool_use_id: 't', type: 'tool_result', content }]);
export function reply(id, output, { model = 'claude-opus-5-6', second = 0, row, ...usage } = {}) {
  const counts = {
    input_tokens: 0,
    cache_read_input_tokens: 0,
    cache_creation_input_tokens: 100_000,
    output_tokens: output,
    ...usage,
  };
  return JSON.stringify({
    type: 'assistant',
    timestamp: at(second),
    ...row,
    message: { id, model, content: [], usage: counts },
  });
}

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'replay-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, lines] of Object.entries(files)) writeFile(join(folder, path), lines.join('\n'));
  return folder;
}
