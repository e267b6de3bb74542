import type { SessionAppendInput } from 'claude-code';
import * as z from 'zod/mini';
import type { HelperBills } from '../account/helper-bills';
import type { MainBill } from '../account/main-bill';
import { succeeds, within } from '../host/async';
import { shortList, USED_WITHIN_MS, useName } from '../lists/shorten';
import { tokensIn } from '../pricing/tokens';
import { findTranscripts, readTranscript } from '../replay/files';
import type { Use } from '../replay/transcript';
import type { Preferences } from '../settings/preferences';
import type { Uses } from '../settings/uses';
import type { Store } from '../store/store';
import { DAY_MS } from '../text/format';
import { hash } from '../text/hash';
import { amount, byName, counter } from '../text/shapes';
import { textOf } from './inbox';
import { sourceOf } from './outlook';

/** A first prompt waits this long for the transcripts to be read. After that its lists stay whole. */
const PATIENCE_MS = 4000;

/** By the hash of its name, when each skill and agent was last used. `readAtMs` is when the transcripts were last read. */
const usesSchema = z.object({ readAtMs: counter, usedAtMs: byName(amount) });
type Given = Uses<
  'files' | 'now' | 'after' | 'transcriptPath' | 'projectRoot' | 'finishBeforeExit',
  never,
  'isActive' | 'attempt'
> & {
  preferences: Preferences;
  mainBill: MainBill;
  helperBills: HelperBills;
};

const keyFor = (name: string) => (hash(name) >>> 0).toString(36);

/** Under `shortLists`, cuts the lists of skills and agents as they enter a conversation, by what this project has used. */
export function createLists(
  { host, isActive, attempt, preferences, mainBill, helperBills }: Given,
  store: Store,
  configDir: string,
) {
  let reading: Promise<unknown> | undefined;

  /** A project is what Claude Code keeps a folder of transcripts for. */
  async function places() {
    const [transcript, root] = await Promise.all([host.transcriptPath(), host.projectRoot()]);
    const folder =
      transcript.replace(/[\\/][^\\/]*$/, '') || `${configDir}/projects/${root.replace(/[^a-z\d]/gi, '-')}`;
    return { folder, path: `/uses/${keyFor(folder.split(/[\\/]/).at(-1) ?? '')}.json` };
  }

  const keep = (path: string, uses: readonly Use[], nowMs: number, readAtMs = 0) =>
    store.change(path, usesSchema, (known) => {
      for (const { name, atMs } of uses)
        known.usedAtMs[keyFor(name)] = Math.max(atMs, known.usedAtMs[keyFor(name)] ?? 0);
      const recent = Object.entries(known.usedAtMs).filter(([, atMs]) => nowMs - atMs < USED_WITHIN_MS);
      return { readAtMs: Math.max(readAtMs, known.readAtMs), usedAtMs: Object.fromEntries(recent) };
    });

  /** After the first time it reads once a day, for the sessions that ran without rightsize. */
  async function readTranscripts() {
    const [{ folder, path }, nowMs] = await Promise.all([places(), host.now()]);
    const { readAtMs } = await store.read(path, usesSchema);
    if (nowMs - readAtMs < DAY_MS) return;
    const source = sourceOf(host.files);
    const uses: Use[] = [];
    for (const file of (await findTranscripts(source, [folder]))?.files ?? [])
      if (file.mtimeMs >= Math.max(readAtMs, nowMs - USED_WITHIN_MS))
        uses.push(...(await readTranscript(source, file)).uses);
    await keep(path, uses, nowMs, nowMs);
  }

  function prepare() {
    if (reading || !isActive('shortLists') || preferences.isOff()) return;
    reading = attempt(readTranscripts);
    host.finishBeforeExit(reading);
  }

  async function shorten(e: SessionAppendInput): Promise<SessionAppendInput> {
    await preferences.read();
    if (preferences.isOff()) return e;
    prepare();
    const [{ path }, nowMs] = await Promise.all([places(), host.now()]);
    if (reading && (await store.read(path, usesSchema)).readAtMs === 0) await within(host, PATIENCE_MS, reading);
    const { readAtMs, usedAtMs } = await store.read(path, usesSchema);
    if (readAtMs === 0) return e;
    const isUsed = (name: string) => nowMs - (usedAtMs[keyFor(name)] ?? 0) < USED_WITHIN_MS;
    const content = e.message.content.map((block) =>
      block.type === 'text'
        ? { ...block, text: shortList(String(block.text), e.message.name !== 'skill_listing', isUsed) }
        : block,
    );
    const short = { ...e, message: { ...e.message, content } };
    const tokens = tokensIn(textOf(e)) - tokensIn(textOf(short));
    if (e.agentId) helperBills.cutLists(e.agentId, tokens);
    else mainBill.cutLists(tokens);
    return short;
  }

  return {
    prepare,
    /** Claude Code keeps the row as it is given here, so no later request differs. */
    pass: async (e: SessionAppendInput) => (isActive('shortLists') && (await attempt(() => shorten(e)))) || e,

    /** Once the setting has been on in a project, use is noted while it is off too. */
    noteUse(typed: string) {
      async function note() {
        const [name, { path }, atMs] = [useName(typed), ...(await Promise.all([places(), host.now()]))];
        const { readAtMs, usedAtMs } = await store.read(path, usesSchema);
        const isKept = (readAtMs > 0 || isActive('shortLists')) && !preferences.isOff();
        if (isKept && atMs - (usedAtMs[keyFor(name)] ?? 0) >= DAY_MS) await keep(path, [{ name, atMs }], atMs);
      }
      host.finishBeforeExit(succeeds(note()));
    },
  };
}
