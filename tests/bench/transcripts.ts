import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const SESSION_BYTES = 10_000_000;
const STEPS_A_TURN = 10;
/** Tool results run through these sizes, times a scale, so that most of the bytes are in the large ones. */
const RESULT_CHARS = [300, 2000, 800, 30_000, 5000, 120_000, 1200, 12_000];
const OUTPUT = 'export const answer = compute("input", 42); // a line of a file\n'.repeat(20_000);

/** Writes about so many bytes of made-up transcripts, in Claude Code's layout. */
export function writeTranscripts(configDir, bytes, resultScale) {
  const folder = join(configDir, 'projects', 'made-up');
  mkdirSync(folder, { recursive: true });
  for (let session = 0; session * SESSION_BYTES < bytes; session += 1) {
    const sessionId = `00000000-0000-4000-8000-${String(session).padStart(12, '0')}`;
    const file = openSync(join(folder, `${sessionId}.jsonl`), 'w');
    for (let step = 0, written = 0; written < SESSION_BYTES; step += 1) {
      const id = `${session}_${step}`;
      const timestamp = new Date(Date.UTC(2026, 10, 1) + session * 21_600_000 + step * 20_000).toISOString();
      const put = (type, message, more) => {
        const row = {
          parentUuid: id,
          isSidechain: false,
          type,
          message,
          uuid: `${type}${id}`,
          timestamp,
          sessionId,
          version: '2.1.358',
          ...more,
        };
        written += writeSync(file, `${JSON.stringify(row)}\n`);
      };
      if (step % STEPS_A_TURN === 0)
        put('user', { role: 'user', content: step % 30 ? `Add the flag number ${step}` : 'commit' });
      const usage = {
        input_tokens: 3,
        cache_creation_input_tokens: 900,
        cache_read_input_tokens: 20_000 + step * 900,
        output_tokens: 500,
      };
      const content = [{ type: 'tool_use', id: `toolu_${id}`, name: 'Read', input: { file_path: 'src/file.ts' } }];
      put(
        'assistant',
        { model: 'claude-opus-4-6', id: `msg_${id}`, role: 'assistant', content, usage },
        { requestId: `req_${id}` },
      );
      const text = OUTPUT.slice(0, resultScale * RESULT_CHARS[step % RESULT_CHARS.length]);
      put(
        'user',
        { role: 'user', content: [{ tool_use_id: `toolu_${id}`, type: 'tool_result', content: text }] },
        { toolUseResult: { stdout: text } },
      );
    }
    closeSync(file);
  }
}
