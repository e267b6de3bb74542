/** The function with its results kept, for one that is called with the same few texts at every request. */
export function remembered<T>(work: (text: string) => T) {
  const results = new Map<string, T>();
  return (text: string) => {
    const known = results.get(text);
    return known !== undefined || results.has(text) ? (known as T) : (results.set(text, work(text)).get(text) as T);
  };
}
