import type { TurnUsage } from 'claude-code';
import * as z from 'zod/mini';
import { figuresLike } from '../text/shapes';

export const NO_TOKENS = { input: 0, write5m: 0, write1h: 0, read: 0, output: 0 };
export type Tokens = typeof NO_TOKENS;
export const tokensSchema = figuresLike(NO_TOKENS);

export type Price = {
  /** USD per million tokens. */
  rates: Tokens;
  /** A request whose prompt is longer costs `factor` times as much, all of it. */
  tier?: { aboveTokens: number; factor: number };
};

export const ttlSchema = z.enum(['5m', '1h']);
export type Ttl = z.infer<typeof ttlSchema>;
export const LIVES = { '5m': '5-minute', '1h': '1-hour' };
export const TTL_MS: Record<Ttl, number> = { '5m': 300_000, '1h': 3_600_000 };

export const bucketsOf = (amount: (bucket: keyof Tokens) => number): Tokens => ({
  input: amount('input'),
  write5m: amount('write5m'),
  write1h: amount('write1h'),
  read: amount('read'),
  output: amount('output'),
});

export const addTokens = (a: Tokens, b: Tokens): Tokens => ({
  input: a.input + b.input,
  write5m: a.write5m + b.write5m,
  write1h: a.write1h + b.write1h,
  read: a.read + b.read,
  output: a.output + b.output,
});

export const CHARS_PER_TOKEN = 4;

/** Estimates a text's tokens from its length. */
export const tokensIn = (text: string) => Math.ceil(text.length / CHARS_PER_TOKEN);

export const writtenTokens = (tokens: Tokens) => tokens.write5m + tokens.write1h;
export const promptTokens = (tokens: Tokens) => tokens.input + tokens.read + writtenTokens(tokens);

export function requestTokens(ttl: Ttl, { read = 0, write = 0, output = 0 }): Tokens {
  return { input: 0, write5m: ttl === '5m' ? write : 0, write1h: ttl === '1h' ? write : 0, read, output };
}

/** Writes that the usage does not split by lifetime are taken to have had `ttl`. */
export function tokensOf(usage: Omit<TurnUsage, 'model'>, ttl: Ttl): Tokens {
  const { ephemeral_5m_input_tokens: write5m = 0, ephemeral_1h_input_tokens: write1h = 0 } = usage;
  const write = Math.max(0, usage.cache_creation_input_tokens - write5m - write1h);
  const rest = requestTokens(ttl, { read: usage.cache_read_input_tokens, write, output: usage.output_tokens });
  return addTokens(rest, { input: usage.input_tokens, write5m, write1h, read: 0, output: 0 });
}

/** The tokens in the API's form, with the writes not split by lifetime. */
export const usageOf = (tokens: Tokens) => ({
  input_tokens: tokens.input,
  cache_creation_input_tokens: writtenTokens(tokens),
  cache_read_input_tokens: tokens.read,
  output_tokens: tokens.output,
});

/** The factor that turns a rate into dollars a token, for a request with a prompt of this many tokens. */
export const perToken = ({ tier }: Price, prompt: number) =>
  (tier && prompt > tier.aboveTokens ? tier.factor : 1) / 1e6;

/** What each bucket of one request costs. The tier goes by the request, so never pass a sum of several. */
export function usdByBucket(price: Price, tokens: Tokens): Tokens {
  const [{ rates }, unit] = [price, perToken(price, promptTokens(tokens))];
  return {
    input: tokens.input * rates.input * unit,
    write5m: tokens.write5m * rates.write5m * unit,
    write1h: tokens.write1h * rates.write1h * unit,
    read: tokens.read * rates.read * unit,
    output: tokens.output * rates.output * unit,
  };
}

export const total = (amounts: Tokens) => promptTokens(amounts) + amounts.output;
export const usdOf = (price: Price, tokens: Tokens) => total(usdByBucket(price, tokens));

export const writeRate = ({ rates }: Price, ttl: Ttl) => (ttl === '1h' ? rates.write1h : rates.write5m);
