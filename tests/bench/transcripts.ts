import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Real sessions have about 50 requests and 1 MB. These sizes come to that on average. */
const REQUESTS = [12, 30, 50, 20, 140, 48];
const STEPS_A_TURN = 10;
const RESULT_CHARS = [300, 2000, 800, 9000, 5000, 24_000, 1200, 3500];
const TEXT = 'export const answer = compute("input", 42); // a line of a file\n'.repeat(1000);
const PROJECTS = 12;

function sessionText(session, sessionId, project, fromMs) {
  const lines = [];
  const common = {
    userType: 'external',
    cwd: `/home/someone/${project}`,
    sessionId,
    version: '2.1.358',
    gitBranch: 'main',
  };
  for (let step = 0; step < REQUESTS[session % REQUESTS.length]; step += 1) {
    const id = `${session}_${step}`;
    const timestamp = new Date(
      fromMs + session * 21_600_000 + step * 20_000 + Math.floor(step / 20) * 900_000,
    ).toISOString();
    const put = (fields) =>
      lines.push(
        JSON.stringify({
          parentUuid: id,
          isSidechain: false,
          ...fields,
          uuid: `${id}_${lines.length}`,
          timestamp,
          ...common,
        }),
      );
    const usage = {
      input_tokens: 3,
      cache_creation_input_tokens: 1400,
      cache_read_input_tokens: 30_000 + step * 1400,
      output_tokens: 500,
      server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
      service_tier: 'standard',
      cache_creation: { ephemeral_1h_input_tokens: 1400, ephemeral_5m_input_tokens: 0 },
      speed: 'standard',
    };
    const reply = (block) =>
      put({
        message: { model: 'claude-opus-4-6', id: `msg_${id}`, role: 'assistant', content: [block], usage },
        requestId: `req_${id}`,
        type: 'assistant',
      });
    const result = TEXT.slice(0, RESULT_CHARS[step % RESULT_CHARS.length]);

    if (step % STEPS_A_TURN === 0) {
      lines.push(
        JSON.stringify({
          type: 'file-history-snapshot',
          messageId: id,
          snapshot: { trackedFileBackups: { file: TEXT.slice(0, 1500) } },
        }),
      );
      put({
        type: 'user',
        message: {
          role: 'user',
          content: step % 30 === 20 ? 'commit' : `Add flag number ${step}, and say in the manual what it does`,
        },
      });
      put({ attachment: { type: 'reminder', content: TEXT.slice(0, 4000) }, type: 'attachment' });
    }
    reply({ type: 'thinking', thinking: TEXT.slice(0, 700), signature: 'x'.repeat(900) });
    reply({
      type: 'tool_use',
      id: `toolu_${id}`,
      name: step % 4 ? 'Read' : 'Edit',
      input: { text: TEXT.slice(0, step % 4 ? 60 : 1500) },
    });
    put({ type: 'progress', data: { type: 'hook_progress', command: TEXT.slice(0, 300) } });
    put({
      type: 'user',
      message: { role: 'user', content: [{ tool_use_id: `toolu_${id}`, type: 'tool_result', content: result }] },
      toolUseResult: { stdout: result },
    });
  }
  return `${lines.join('\n')}\n`;
}

/** Writes about so many bytes of made-up transcripts, in Claude Code's layout. Gives the number of sessions. */
export function writeTranscripts(configDir, bytes, fromMs = Date.UTC(2026, 5, 1)) {
  let session = 0;
  for (let written = 0; written < bytes; session += 1) {
    const [project, sessionId] = [
      `project-${session % PROJECTS}`,
      `00000000-0000-4000-8000-${String(session).padStart(12, '0')}`,
    ];
    const folder = join(configDir, 'projects', `-home-someone-${project}`);
    const text = sessionText(session, sessionId, project, fromMs);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${sessionId}.jsonl`), text);
    written += text.length;
  }
  return session;
}
