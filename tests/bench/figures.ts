export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => quantile(values, 0.5);

export const figure = (name, value, target) =>
  console.log(`  ${`${name} `.padEnd(52)}${value}${target ? `   (${target})` : ''}`);
