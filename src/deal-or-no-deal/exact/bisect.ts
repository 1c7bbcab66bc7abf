export type Range = readonly [low: number, high: number];

/** The least number of a range that passes a monotone test, to the last digit; `high` if none does. */
export function bisect(passes: (value: number) => boolean, [low, high]: Range): number {
  if (passes(low)) return low;
  let [under, over] = [low, high];
  for (let middle; (middle = under + (over - under) / 2) > under && middle < over;) {
    if (passes(middle)) over = middle;
    else under = middle;
  }
  return over;
}
