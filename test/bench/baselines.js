// What a good programmer would write without the library: tight loops that allocate nothing.

/** Three doors on Math.random, scoring stay and switch. */
export function montyHallLoop(trials) {
  let stayWins = 0;
  let switchWins = 0;
  for (let trial = 0; trial < trials; trial++) {
    const prize = (Math.random() * 3) | 0;
    const pick = (Math.random() * 3) | 0;
    const opened = pick === prize ? (pick + 1 + ((Math.random() * 2) | 0)) % 3 : 3 - pick - prize;
    if (pick === prize) stayWins++;
    if (3 - pick - opened === prize) switchWins++;
  }
  return [stayWins, switchWins];
}

/** A Fisher–Yates shuffle of the cases, and root-mean-square offers from a running sum. */
export function dealLoop({ amounts, rounds }, trials) {
  const cases = Float64Array.from(amounts);
  const schedule = Int32Array.from(rounds);
  const allSquares = amounts.reduce((sum, amount) => sum + amount * amount, 0);
  let held = 0;
  let offered = 0;
  for (let trial = 0; trial < trials; trial++) {
    for (let last = cases.length - 1; last > 0; last--) {
      const other = (Math.random() * (last + 1)) | 0;
      const amount = cases[last];
      cases[last] = cases[other];
      cases[other] = amount;
    }
    let squares = allSquares;
    let left = cases.length;
    for (let round = 0; round < schedule.length; round++) {
      for (let opened = 0; opened < schedule[round]; opened++) {
        const amount = cases[--left];
        squares -= amount * amount;
      }
      offered += Math.floor(Math.sqrt(squares / left));
    }
    held += cases[0];
  }
  return [held, offered];
}

const toShow = (value) => {
  const step =
    value >= 1e4 ? 1000 : value >= 1000 ? 100 : value >= 100 ? 10 : value >= 10 ? 1 : 0.1;
  return Math.floor(value / step + 0.5) * step;
};

/**
 * The US show for the three default strategies, which need only the first offer, the last, and the held
 * case. It shuffles the last `drawn` cases into place: 8 are enough, and 25 shuffle the whole board. It
 * keeps each strategy's sum and sum of squares, and no histogram.
 */
export function usLoop({ amounts, rounds, banker: { shares } }, drawn, trials) {
  const cases = Float64Array.from(amounts);
  const whole = amounts.reduce((sum, amount) => sum + amount);
  const [left, firstShare, lastShare] = [cases.length - rounds[0], shares[0], shares.at(-1)];
  const sums = new Float64Array(6);
  for (let trial = 0; trial < trials; trial++) {
    for (let last = cases.length - 1; last >= cases.length - drawn; last--) {
      const other = (Math.random() * (last + 1)) | 0;
      const amount = cases[last];
      cases[last] = cases[other];
      cases[other] = amount;
    }
    let sum = whole;
    for (let opened = left; opened < cases.length; opened++) sum -= cases[opened];
    const held = cases[left - 1];
    const first = toShow((firstShare * sum) / left);
    const last = toShow((lastShare * (held + cases[left - 2])) / 2);
    sums[0] += held;
    sums[1] += held * held;
    sums[2] += first;
    sums[3] += first * first;
    sums[4] += last;
    sums[5] += last * last;
  }
  return sums;
}

/** Backward induction against the classic banker, with one entry for every set of amounts. */
export function textbookSolver({ amounts, rounds }) {
  const board = Float64Array.from(amounts);
  const isCall = new Uint8Array(board.length + 1);
  let left = board.length;
  for (const opened of rounds) isCall[(left -= opened)] = 1;
  const values = new Float64Array(2 ** board.length);
  for (let set = 1; set < values.length; set++) {
    let size = 0;
    let sum = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      sum += values[set ^ (rest & -rest)];
      size++;
    }
    let value = size === 1 ? board[31 - Math.clz32(set)] : sum / size;
    if (isCall[size]) {
      let squares = 0;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        const amount = board[31 - Math.clz32(rest & -rest)];
        squares += amount * amount;
      }
      value = Math.max(value, Math.floor(Math.sqrt(squares / size)));
    }
    values[set] = value;
  }
  return values[values.length - 1];
}
