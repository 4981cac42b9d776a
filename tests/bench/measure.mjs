export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) => Math.exp(values.reduce((sum, v) => sum + Math.log(v), 0) / values.length);

export function milliseconds(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function report(measure, value, unit, { least = -Infinity, most = Infinity }) {
  const target = least > -Infinity ? `at least ${least}` : `at most ${most}`;
  const verdict = value >= least && value <= most ? "met" : "MISSED";
  console.log(`${measure}: ${Number(value.toPrecision(3))} ${unit} (${target}: ${verdict})`);
}
