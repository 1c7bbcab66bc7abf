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
