declare module 'claude-code' {
  interface PluginState {
    rightsize: { memory: string; prompt: string; home: unknown; pause: null };
  }
}
