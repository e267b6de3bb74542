declare module 'claude-code' {
  interface PluginState {
    rightsize: { session: unknown; prompt: string; home: unknown };
  }
}
