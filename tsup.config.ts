import { defineConfig } from 'tsup';

// A hooks module may import only its own files, so the libraries and the JSON go into one committed file.
export default defineConfig({
  entry: { bundle: 'hooks/register.ts' },
  outDir: 'hooks',
  format: 'esm',
  platform: 'neutral',
  target: 'es2023',
  noExternal: [/./],
  splitting: false,
});
