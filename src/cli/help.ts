// Each page fits a terminal of 80 × 24, with a line left for the prompt.

import { Command as Page, Option } from 'commander';
import { LINE_WIDTH } from './columns';
import { flagName } from './flag-values';
import { appliesTo, type Flag, FLAGS, GAMES, ONLY_GAME, type Verb } from './flags';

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

/** What follows each verb's flags. */
const NOTES: Record<Verb, string> = {
  play: `A rules file: { "amounts": [1, 5, { "amount": 20, "label": "a mug" }],
                "currency": "GBP" }   Use "XXX" for points or ranks.`,
  simulate: '',
  explain: `
Lists every game that can happen, with its probability and who wins it. With
--pick and --opened, Bayes's rule shows where the prize is now likely to be.
This rules file draws one of two hosts, in secret, for each game:
{ "host": [{ "host": "hell" }, { "host": "angelic" }] }

  door-or-deal explain monty-hall --host ignorant
  door-or-deal explain monty-hall --pick 1 --opened 3`,
  advise: `
Says whether to take an offer, allowing for the banker's later offers, and what
you risk by playing on. It needs --edition, --banker or --rules.
Write amounts as 75000, 75,000, 75k, 1m or 50p, or name the prizes, with spaces
between them. Leave out $ signs: a shell turns $75k into 5k.

  door-or-deal advise --edition uk --remaining 1p 750 20k 250k --offer 30k`,
};

export function helpOn(verb: Verb | undefined): string {
  if (!verb) return OVERVIEW;
  const only = ONLY_GAME[verb];
  const page = new Page(`door-or-deal ${verb}`)
    .usage(`${only ?? '<game>'} [flags]    Defaults are in brackets.`)
    .helpOption(false)
    .configureHelp({ helpWidth: LINE_WIDTH });
  for (const [key, flag] of Object.entries<Flag>(FLAGS)) {
    const text = typeof flag.help === 'string' ? flag.help : flag.help[verb];
    const [game, other] = (only ? [only] : GAMES).filter((game) => appliesTo(flag, verb, game));
    const option = new Option(`${flagName(key)} ${flag.value ?? ''}`.trim(), text);
    if (text && game) page.addOption(option.helpGroup(other ? 'Either game' : game));
  }
  return page.helpInformation().replaceAll('\n\n', '\n') + NOTES[verb];
}
