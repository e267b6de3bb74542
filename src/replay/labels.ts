import * as z from 'zod/mini';
import { type Rating, ratingSchema } from '../rater/rating';

const labelSchema = z.object({ uuid: z.string(), rating: ratingSchema });

/** A ratings file has a line for each prompt: the `uuid` of its row, and its `rating`. */
export function parseLabels(text: string) {
  const ratings = new Map<string, Rating>();
  let skippedLines = 0;
  for (const line of text.split('\n').map((each) => each.trim())) {
    try {
      if (!line) continue;
      const { uuid, rating } = labelSchema.parse(JSON.parse(line));
      ratings.set(uuid.toLowerCase(), rating);
    } catch {
      skippedLines += 1;
    }
  }
  return { ratings, skippedLines };
}
