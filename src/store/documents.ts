import * as z from 'zod/mini';
import type { Files } from '../session/host';

/** Every file of the store carries it. docs/data.md describes the format. */
const STORE_VERSION = 1;

const ADVICE = {
  unreadable: 'cannot be read. Check its permissions',
  unusable: 'cannot be used. Check its permissions and the free space',
  damaged: 'is damaged. Mend or remove it',
  newer: 'is from a newer rightsize. Update this one',
};

export class StoreFault extends Error {
  constructor(path: string, problem: keyof typeof ADVICE) {
    super(`${path} ${ADVICE[problem]}; until then prompts run unchanged.`);
  }
}

const headerSchema = z.object({ version: z.int() });

/** The user's interrupt rejects whichever call to the host is in flight, and only that one. */
export const twice = <T>(work: () => Promise<T>) => work().catch(work);

export const wasInterrupted = (error: unknown) => /: aborted$/.test(String(error));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export async function readDocument<T>(files: Files, path: string, schema: z.ZodMiniType<T>): Promise<T> {
  const text = await twice(() => files.read(path)).catch(() => {
    throw new StoreFault(path, 'unreadable');
  });
  const json = parseJson(text);
  const version = headerSchema.safeParse(json).data?.version;
  if (version && version > STORE_VERSION) throw new StoreFault(path, 'newer');
  const body = schema.safeParse(json);
  if (!version || !body.success) throw new StoreFault(path, 'damaged');
  return body.data;
}

/** Writes beside the file and renames, so that a process killed meanwhile leaves the old file whole. */
export async function writeDocument(files: Files, path: string, body: object, writer: string) {
  const draft = `${path}.${writer}.tmp`;
  await files.write(draft, `${JSON.stringify({ version: STORE_VERSION, ...body })}\n`);
  await files.rename(draft, path);
}
