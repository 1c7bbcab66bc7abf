// Generates the rule sets that a release is recorded on. They are stored in its record, so this file
// may grow with the rules: only the next release's record changes.

const CASES_A_GAME = 60;

export function generateCases(rng) {
  const below = (count) => Math.floor(rng() * count);
  const oneOf = (...choices) => choices[below(choices.length)];
  const listOf = (length, item) => Array.from({ length }, item);
  const sometimes = (value) => oneOf(value, undefined);

  function rounds(least, most, maxLength) {
    const list = [];
    do {
      list.push(least + below(Math.ceil((most - least + 1) / 2)));
      most -= list.at(-1);
    } while (most >= least && list.length < maxLength && rng() < 0.7);
    return list;
  }

  function montyHall() {
    const doors = 3 + below(4);
    const prizes = Math.min(oneOf(1, 1, 1, 2), doors - 2);
    const opened = oneOf(rounds(0, doors - prizes - 1, 2), [doors - prizes - 1]);
    const weights = () => listOf(doors, (_, door) => (door === 1 ? 2 : oneOf(0, 0.5, 1, 3)));
    const chance = () => oneOf(0.25, 1 / 3, 0.7, 1, 1);
    const host = () =>
      oneOf(
        oneOf('standard', 'ignorant', 'crawl', 'hell', 'angelic'),
        oneOf('standard', 'ignorant', '$moodyHost'),
        { informed: rng() < 0.5, offerIfRight: chance(), offerIfWrong: chance() },
        Math.max(...opened) > 1 ? 'standard' : { prefers: weights() },
      );
    const list = listOf(2 + below(2), () => ({ host: host(), weight: oneOf(0.5, 1, 2) }));
    const prior = prizes === 1 && rng() < 0.3 ? weights() : undefined;
    return { doors, prizes, rounds: opened, host: oneOf(host(), host(), host(), list), prior };
  }

  function dealOrNoDeal(index) {
    const editions = ['classic', 'us', 'uk', 'nl', 'de', 'it'];
    if (index < editions.length) return { edition: editions[index] };
    const cases = oneOf(3 + below(7), 3 + below(7), 3 + below(7), 30 + below(5));
    const amount = () => oneOf(oneOf(0, 0.01, 1, 5, 100, 1e6), (1 + below(1e7)) / 100);
    const prize = () => (rng() < 0.15 ? { amount: amount(), label: oneOf('car', '') } : amount());
    const share = () => (10 + below(140)) / 100;
    const style = {
      // Other powers may differ between runtimes, in their last digits.
      power: oneOf(0.5, 1, 2),
      shares: oneOf(share(), listOf(3, share)),
      noise: oneOf(0, 0, 0.3),
      rounding: oneOf('cents', 'whole', 'show', 0.05, 5),
    };
    return {
      amounts: listOf(cases, prize),
      rounds: sometimes(rounds(1, cases - 2, 6)),
      banker: oneOf(style, style, oneOf('fair', ...editions), oneOf('$gruffBanker', '$wildBanker')),
      swap: sometimes(rng() < 0.7),
      playOn: sometimes(rng() < 0.7),
      currency: sometimes(oneOf('EUR', 'XXX')),
      swapOffers: sometimes(oneOf(true, 0.6, false)),
      counterOffers: sometimes(oneOf(1, 3)),
    };
  }

  return [montyHall, dealOrNoDeal].flatMap((rulesFor) =>
    listOf(CASES_A_GAME, (_, index) => ({ game: rulesFor.name, rules: rulesFor(index) })),
  );
}
