import type { FsEntry } from 'claude-code';
import * as z from 'zod/mini';
import { twice } from '../host/async';
import { Fault } from '../host/faults';
import type { Files } from '../host/host';
import { parseJson } from '../text/shapes';

/** Every file of the store carries this version. docs/data.md describes the format. */
const STORE_VERSION = 1;

const ADVICE = {
  unreadable: 'cannot be read. Check its permissions',
  unusable: 'cannot be used. Check its permissions and the free space',
  damaged: 'is damaged. Mend or remove it',
  newer: 'is from a newer rightsize. Update this one',
};

export const storeFault = (path: string, problem: keyof typeof ADVICE) =>
  new Fault(`${path} ${ADVICE[problem]}; until then prompts run unchanged.`);

const headerSchema = z.object({ version: z.int() });

export async function readDocument<T>(files: Pick<Files, 'read'>, path: string, schema: z.ZodMiniType<T>): Promise<T> {
  const text = await twice(() => files.read(path)).catch(() => {
    throw storeFault(path, 'unreadable');
  });
  const json = parseJson(text);
  const version = headerSchema.safeParse(json).data?.version;
  if (version && version > STORE_VERSION) throw storeFault(path, 'newer');
  const body = schema.safeParse(json);
  if (!version || !body.success) throw storeFault(path, 'damaged');
  return body.data;
}

/** Writes beside the file and renames, so that a process killed meanwhile leaves the old file whole. */
export async function writeDocument(files: Files, path: string, body: object, writer: string) {
  const draft = `${path}.${writer}.tmp`;
  await files.write(draft, `${JSON.stringify({ version: STORE_VERSION, ...body })}\n`);
  await files.rename(draft, path);
}

/** A write takes milliseconds, so a draft of this age was left by a process that was killed. */
const DRAFT_LIFE_MS = 60_000;

export const isLeftOver = ({ name, mtimeMs }: Pick<FsEntry, 'name' | 'mtimeMs'>, nowMs: number) =>
  name.endsWith('.tmp') && nowMs - mtimeMs > DRAFT_LIFE_MS;
