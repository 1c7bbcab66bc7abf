import { Command as Parser, Option } from 'commander';
import { version } from '../../package.json';
import { flagName } from './flag-values';
import { appliesTo, type Command, type Flag, FLAGS, GAMES, ONLY_GAME, VERBS } from './flags';
import { listed } from './format';
import { helpOn } from './help';
import { warn } from './terminal';
import { quote } from './text';
import { UsageError } from './usage-error';

const flags: Readonly<Record<string, Flag>> = FLAGS;
const CONFLICTS: Readonly<Record<string, string[]>> = {
  csv: ['json', 'baseline'],
  opened: ['remaining'],
};

/** What the arguments ask for, or else the help or the version to print. */
export function readCommand(args: string[]): Command | string {
  const parser = parse(args);
  const words = parser.args;
  const { help, version: wantsVersion, ...given } = parser.opts<Record<string, string[] | true>>();
  if (args.length === 0 || help || words[0] === 'help') {
    return helpOn(VERBS.find((verb) => words.some((word) => word.toLowerCase() === verb)));
  }
  if (wantsVersion) return version;

  const verb = readWord('command', words[0], VERBS);
  const game = readWord('game', words[1] ?? ONLY_GAME[verb], GAMES);
  if (game !== (ONLY_GAME[verb] ?? game)) {
    const other = VERBS.find((other) => ONLY_GAME[other] === game);
    throw new UsageError(`${verb} is for ${ONLY_GAME[verb]}; for ${game}, use ${other}`);
  }
  if (words.length > 2) {
    const tip = given.csv || given.json ? 'to write a file, use > FILE' : 'see --help';
    throw new UsageError(`unexpected ${quote(words[2]!)}; ${tip}`);
  }
  const [hosts, bankers] = [given.host, given.banker].map((names) =>
    ((names ?? []) as string[]).map((name) => name.toLowerCase()),
  );
  if (new Set(hosts).size > 1) {
    warn('warning: only the last --host counts; for a secret mix of hosts, see explain --help');
  }

  const misplaced = (flag: string): Error =>
    new UsageError(`${flag} does not apply to "${verb} ${game}"`);
  const values = Object.entries(given).map(([key, all]): [string, unknown] => {
    if (!appliesTo(flags[key]!, verb, game)) throw misplaced(flagName(key));
    return [key, all === true || flags[key]!.read!(all.at(-1)!, flagName(key), all)];
  });
  const humanBanker = bankers!.at(-1) === 'human';
  if (humanBanker && verb !== 'play') throw misplaced('--banker human');
  return { verb, game, humanBanker, ...Object.fromEntries(values) };
}

/** Collects every value of each flag, as it was typed. */
function parse(args: string[]): Parser {
  const parser = new Parser()
    .argument('[words...]')
    .helpOption(false)
    .option('-h, --help')
    .option('-v, --version');
  for (const [key, { value }] of Object.entries(flags)) {
    const option = new Option(flagName(key) + (value ? ` <${value}>` : '')).conflicts(
      CONFLICTS[key] ?? [],
    );
    parser.addOption(
      !value
        ? option
        : option.argParser((typed, earlier: string[] = []) => {
            // Commander would take the --json of `--seed --json` for the seed.
            if (typed && !(typed.startsWith('--') && args.includes(typed)))
              return [...earlier, typed];
            throw new UsageError(`${flagName(key)} needs a value`);
          }),
    );
  }
  parser.configureOutput({
    outputError(message) {
      throw new UsageError(message.replace('error: ', '').trim());
    },
  });
  return parser.parse(withWordsJoined(args), { from: 'user' });
}

/** Commander's own lists cannot tell `--offer 30 500` from `--offer 30 --offer 500`. */
function withWordsJoined(args: readonly string[]): string[] {
  const takesWords = (flag = ''): boolean =>
    Object.entries(flags).some(
      ([key, { value = '' }]) => flagName(key) === flag && /LIST|AMOUNT/.test(value),
    );
  const joined: string[] = [];
  for (const arg of args) {
    const isWord =
      !arg.startsWith('-') && ![...VERBS, ...GAMES].some((word) => word === arg.toLowerCase());
    const flag = /^(--[^=]+)=/.exec(joined.at(-1) ?? '')?.[1] ?? joined.at(-2);
    joined.push(isWord && takesWords(flag) ? `${joined.pop()} ${arg}` : arg);
  }
  return joined;
}

function readWord<Word extends string>(
  kind: string,
  typed: string | undefined,
  known: readonly Word[],
): Word {
  const word = known.find((name) => name === typed?.toLowerCase());
  if (word) return word;
  const problem = typed === undefined ? `name a ${kind}` : `unknown ${kind} ${quote(typed)}`;
  throw new UsageError(`${problem}; choose ${listed(known, 'or')}`);
}
