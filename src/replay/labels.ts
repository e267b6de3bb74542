import * as z from 'zod/mini';
import { type Rating, ratingSchema } from '../rater/rating';
import { parseJson } from '../text/shapes';

const labelSchema = z.object({ uuid: z.string(), rating: ratingSchema });

/** A ratings file has a line for each prompt: the `uuid` of its row, and its `rating`. */
export function parseLabels(text: string) {
  const ratings = new Map<string, Rating>();
  let skippedLines = 0;
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const label = labelSchema.safeParse(parseJson(line)).data;
    if (label) ratings.set(label.uuid.toLowerCase(), label.rating);
    else skippedLines += 1;
  }
  return { ratings, skippedLines };
}
