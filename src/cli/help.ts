// Each page fits a terminal of 80 × 24, with a line left for the prompt.

import type { Verb } from './flags';

const OVERVIEW = `Monty Hall and Deal or No Deal: play them, simulate them, or work them out.

Usage
  door-or-deal play <game>             alone, at a party, or with the show
  door-or-deal simulate <game>         thousands of games: a table, JSON or CSV
  door-or-deal explain monty-hall      why switching wins, in exact fractions
  door-or-deal advise deal-or-no-deal  whether to take an offer

<game> is monty-hall or deal-or-no-deal.

Examples
  door-or-deal play deal-or-no-deal --edition uk
  door-or-deal play deal-or-no-deal --edition uk --real-cases --banker human
  door-or-deal simulate monty-hall --doors 100
  door-or-deal explain monty-hall --pick 1 --opened 3
  door-or-deal advise --edition uk --remaining 1p 750 20k 250k --offer 30k

door-or-deal <command> --help lists a command's flags.
door-or-deal --version prints the version.`;

const RULES_FILE = '  --rules FILE        read the rules from a JSON file; flags override it';
const DOORS = '  --doors N           how many doors (3); --prizes N sets how many win (1)';
const HOST = '  --host NAME         standard, ignorant, crawl, hell or angelic (standard)';
const EDITION = '  --edition NAME      the show: classic, us, uk, nl, de or it';
const BANKER = "  --banker NAME       fair, or any edition's banker";
const ROUNDS = '  --rounds 1,1        how many doors or cases are opened before each offer';
const WEALTH = "  --wealth AMOUNT     what you own, for --risk-aversion (the board's mean)";
const RISK = '  --risk-aversion R   0 is risk-neutral, 1 cautious, below 0 risk-seeking (0)';
const SEED = '  --seed SEED         a number or a word; the same seed gives the same games';
const SWAPS = '  --swap-offers       the banker may offer a swap of cases instead of money';
const DEFAULTS = '    Defaults are in brackets.';

const PAGES: Record<Verb, string> = {
  play: `Usage: door-or-deal play <game> [flags]${DEFAULTS}

monty-hall
${DOORS}
${HOST}
  --trials N          how many games the answer "auto" simulates (3,000)
  --strategy LIST     which strategies "auto" compares (stay,switch)
deal-or-no-deal
${EDITION} (classic)
${BANKER}; or human, to type offers
  --real-cases        for an episode or a party: type in what each case held
  --counter-offers N  how many times you may ask the banker for more (0)
${SWAPS}
  --play-on           after a deal, go on to see what might have been
${RISK}
${WEALTH}
Either game
${ROUNDS}
${RULES_FILE}:
                      { "amounts": [1, 5, { "amount": 20, "label": "a mug" }],
                        "currency": "GBP" }   Use "XXX" for points or ranks.
${SEED}
  --sound             play tunes`,

  simulate: `Usage: door-or-deal simulate <game> [flags]${DEFAULTS}

monty-hall
${DOORS}
${HOST}
  --strategy LIST     stay, switch, switchLast, random or best (stay,switch)
deal-or-no-deal
${EDITION} (classic)
${BANKER} (that of --edition)
${SWAPS}
  --counter-offers N  changes no result, and nor does --play-on
  --strategy LIST     noDeal, firstOffer, lastOffer (all three), best, or when
                      to deal: atLeast=100k, or fromRound=5+shareOfMean=80%
  --risk-aversion R   for the strategy best: 0 is risk-neutral, 1 cautious (0)
${WEALTH}
Either game
${ROUNDS}
${RULES_FILE}
  --trials N          how many games for each strategy (100,000)
${SEED}
  --baseline NAME     compare every other strategy with this one, game by game
  --json              print the result as JSON
  --csv               print a row for each game; add > games.csv to save them`,

  explain: `Usage: door-or-deal explain monty-hall [flags]${DEFAULTS}

Lists every game that can happen, with its probability and who wins it. With
--pick and --opened, Bayes's rule shows where the prize is now likely to be.

  --pick N            the player's first door (any, at random)
  --opened LIST       the doors that the host opened, in order: 3, or 2,4,
                      or 2-99; none means no offer. Between rounds, you stay.
  --strategy NAME     what to compare with staying: switch,
                      switchLast, random or best (switch)
  --json              print the games, or the doors' probabilities, as JSON
Rules
${DOORS}
${HOST}
${ROUNDS}
${RULES_FILE}.
                      This draws one of two hosts, in secret, for each game:
                      { "host": [{ "host": "hell" }, { "host": "angelic" }] }

Examples
  door-or-deal explain monty-hall --host ignorant
  door-or-deal explain monty-hall --pick 1 --opened 3`,

  advise: `Usage: door-or-deal advise deal-or-no-deal --edition NAME [flags]

Says whether to take an offer, allowing for the banker's later offers, and what
you risk by playing on. Defaults are in brackets.

  --remaining LIST    the amounts still in play, the player's own included
  --opened LIST       or instead, the amounts that are gone
  --offer AMOUNT      the offer on the table (the banker's likely one)
${RISK}
${WEALTH}
  --json              print the advice as JSON
Rules
${EDITION}
${BANKER} (that of --edition)
${ROUNDS}
${SWAPS}
${RULES_FILE}

Write amounts as 75000, 75,000, 75k, 1m or 50p, with spaces between them.
Leave out $ signs: a shell turns $75k into 5k.

  door-or-deal advise --edition uk --remaining 1p 750 20k 250k --offer 30k`,
};

export function helpOn(verb: Verb | undefined): string {
  return verb ? PAGES[verb] : OVERVIEW;
}
