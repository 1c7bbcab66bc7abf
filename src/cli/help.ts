export const HELP = `Play Monty Hall or Deal or No Deal, or run thousands of games.

Usage
  door-or-deal play <game> [flags]
  door-or-deal simulate <game> [flags]

monty-hall
  --doors N        how many doors (3)
  --host NAME      standard, ignorant, crawl, hell or angelic (standard)
  --strategy NAME  stay, switch, switchLast or random (stay,switch)

deal-or-no-deal
  --edition NAME   classic, us, uk, nl or de (classic)
  --banker NAME    an edition's banker, or fair (the edition's)
  --strategy NAME  noDeal, firstOffer or lastOffer (all three)

Either game
  --rules FILE     the rules as JSON; flags override it
  --seed SEED      a number or a text, to get the same games again
  --trials N       how many games to simulate (100,000; in play, 3,000)
  --json           simulate: print the result as JSON
  --sound          play: add sound
  -h, --help       print this; -v, --version prints the version`;
