import { defineConfig } from 'tsup';

// Both bundles are committed. A hooks module may import only its own files, and the command is to need only Node.
const shared = { format: 'esm', target: 'es2023', noExternal: ['zod', 'date-fns', 'csv-stringify'], splitting: false };

export default defineConfig([
  { ...shared, entry: { bundle: 'hooks/register.ts' }, outDir: 'hooks', platform: 'neutral' },
  {
    ...shared,
    entry: { rightsize: 'src/shell/main.ts' },
    outDir: 'dist',
    platform: 'node',
    banner: { js: '#!/usr/bin/env node' },
  },
]);
