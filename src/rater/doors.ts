import type { SessionAppendInput } from 'claude-code';

// Every row that enters a conversation passes `doorOf`.

/**
 * - `context`: no instruction for this turn, or one that another part reads, as the inbox does a prompt.
 * - `mention`: what a prompt brings with it. A compact attaches files in the same way, and those are context.
 * - `words`: the rater is shown it before anything runs cheaper.
 * - `unread`: nothing runs cheaper after it.
 */
export type Door = 'context' | 'mention' | 'words' | 'unread';

const named = (names: string) => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);

const CONTEXT_DOORS = named('response tool-result delivery compaction notice queue command');

export const MENTIONS = named(`
  file already_read_file directory mcp_resource agent_mention skill_mention peer_mention
  selected_lines_in_ide selected_lines_in_diff opened_file_in_ide`);

export const HOOK_LINES = named('hook_success hook_additional_context hook_blocking_error async_hook_response');

/** Claude Code's attachments that are standing context, or more of a tool's result. Each build adds some. */
const CONTEXT = named(String.raw`
  instructions nested_memory relevant_memories memory_update \w*memory_context (?:later_)?(?:session|user|team)_context
  environment model date date_change language output_style\w* remote_session_change prompt_snapshot command_permissions
  sandbox_instructions skill_listing dynamic_skill skill_discovery agent_listing_delta mcp_instructions_delta
  mcp_dropped_tools_delta deferred_tools_\w+ tool_offer_record plan_mode\w* auto_mode\w* ultrathink_effort ultra_effort_exit
  (?:todo|task|compaction|batching|secondary|progress|silent_turn|elapsed_time|total_tokens|tool_search_usage|critical_system)_reminder
  token_usage output_token_usage budget_usd invoked_skills compact_file_reference plan_file_reference task_status
  edited_text_file edited_image_file diagnostics read_truncation_notice output_limit_note bash_output_audience_note
  structured_output thinking_stripped hook_stopped_continuation`);

/** Claude Code's notes within a turn that ask for no work. */
const FIXED_NOTES = /^\[(?:Request interrupted|structured-output-enforce)/;

/** The door of a message that a tool hands over beside its result. A skill sets out work of its own. */
const TOOL_MESSAGES: Record<string, Door> = { Skill: 'unread', Read: 'context', ToolSearch: 'context' };

function attachmentDoor({ message: { name = '' }, origin }: SessionAppendInput): Door {
  if (MENTIONS.test(name)) return 'mention';
  if (HOOK_LINES.test(name) || origin.kind === 'plugin') return 'words';
  return CONTEXT.test(name) ? 'context' : 'unread';
}

/** `isInTurn` is true once the turn has made a request. Before that, Claude Code's own notes are a command's text. */
export function doorOf(e: SessionAppendInput, isInTurn: boolean): Door {
  const { door, origin, message } = e;
  // A file that Claude has read before is mentioned with no text.
  if (!message.role || (message.content.length === 0 && message.name !== 'already_read_file')) return 'context';
  if (origin.kind === 'plugin' && 'name' in origin && origin.name === 'rightsize') return 'context';
  if (CONTEXT_DOORS.test(door)) return 'context';
  if (door === 'prompt') return message.isMeta && origin.kind !== 'task-notification' ? 'words' : 'context';
  if (door === 'attachment' || door === 'hook-context') return attachmentDoor(e);
  if (door === 'tool-message') return TOOL_MESSAGES[origin.kind === 'tool' ? origin.tool : 'Skill'] ?? 'words';
  if (door !== 'note') return 'unread';
  if (origin.kind !== 'engine') return 'words';
  return isInTurn && !FIXED_NOTES.test(String(message.content[0]?.text)) ? 'unread' : 'context';
}

const HOOK_LABEL = /^\s*\S+ hook (?:success|additional context|blocking error from command: ".*?"):/;

/** A hook's words without the tags and the label that Claude Code puts around them. */
export const unframed = (text: string) =>
  text
    .replace(/<\/?system-reminder>/g, '')
    .replace(HOOK_LABEL, '')
    .trim();
