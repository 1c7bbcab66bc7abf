import { Command as Parser, Option } from 'commander';
import { closestMatch } from 'leven';
import { version } from '../../package.json';
import { listed } from '../front-end/format';
import { quote } from '../front-end/text';
import { flagName } from './flag-values';
import { appliesTo, type Command, type Flag, FLAGS, GAMES, ONLY_GAME, VERBS } from './flags';
import { helpOn } from './help';
import { warn } from './terminal';
import { UsageError } from './usage-error';

const flags: Readonly<Record<string, Flag>> = FLAGS;
const KEYWORDS: readonly string[] = [...VERBS, ...GAMES];
/** The flags that take no value. */
const SWITCHES = ['help', 'version', ...Object.keys(flags)]
  .filter((key) => !flags[key]?.value)
  .map(flagName);
/** After one of those, such a word was meant as its value. */
const SETTING = /^(true|false|yes|no|on|off|[\d.]+%?)$/i;

/** What the arguments ask for, or else the help or the version to print. */
export function readCommand(args: string[]): Command | string {
  const parser = parse(args);
  const words = parser.args;
  const { help, version: wantsVersion, ...given } = parser.opts<Record<string, string[] | true>>();
  if (args.length === 0 || help || words[0] === 'help') {
    return helpOn(findWord(VERBS, words));
  }
  if (wantsVersion) return version;
  const unknown = words.find((word) => /^-./.test(word));
  if (unknown) throw new UsageError(unknownFlagError(unknown, words));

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
  const { host: hosts = [], banker: bankers = [] } = given as Record<string, string[]>;
  if (new Set(hosts.map((host) => host.toLowerCase())).size > 1) {
    warn('warning: only the last --host counts; for a secret mix of hosts, see explain --help');
  }

  const misplaced = `does not apply to "${verb} ${game}"`;
  const values = Object.entries(given).map(([key, all]): [string, unknown] => {
    if (!appliesTo(flags[key]!, verb, game)) throw new UsageError(`${flagName(key)} ${misplaced}`);
    return [key, all === true || flags[key]!.read!(all.at(-1)!, flagName(key), all)];
  });
  const humanBanker = bankers.at(-1)?.toLowerCase() === 'human';
  if (humanBanker && verb !== 'play') throw new UsageError(`--banker human ${misplaced}`);
  return { verb, game, humanBanker, ...Object.fromEntries(values) };
}

/** Commander's own suggestion would also name flags that the command then rejects. */
function unknownFlagError(typed: string, words: readonly string[]): string {
  const name = typed.split('=')[0]!;
  if (SWITCHES.includes(name)) return `${name} takes no value; give it alone, or leave it out`;
  const verb = findWord(VERBS, words);
  const game = (verb && ONLY_GAME[verb]) ?? findWord(GAMES, words);
  const applies = (flag: Flag): boolean =>
    !verb || (game ? [game] : GAMES).some((game) => appliesTo(flag, verb, game));
  const names = Object.keys(flags).flatMap((key) => (applies(flags[key]!) ? flagName(key) : []));
  names.push('--help', '--version');
  const stem = name.toLowerCase().replace(/^-+/, '--');
  const guess =
    (stem.length > 3 && names.find((one) => one.startsWith(stem))) ||
    closestMatch(stem, names, { maxDistance: stem.length > 6 ? 2 : 1 });
  return `unknown option ${quote(name)}; ${guess ? `did you mean ${guess}?` : 'see --help'}`;
}

/** Collects every value of each flag, as it was typed. */
function parse(args: string[]): Parser {
  function outputError(message: string): never {
    throw new UsageError(message.replace('error: ', '').trim());
  }
  const parser = new Parser().configureOutput({ outputError }).allowExcessArguments();
  parser.allowUnknownOption().helpOption(false).option('-h, --help').option('-v, --version');
  for (const [key, { value, conflicts = [] }] of Object.entries(flags)) {
    const option = new Option(flagName(key) + (value ? ` <${value}>` : ''));
    const collect = (typed: string, earlier: string[] = []): string[] => {
      // Commander would take the --json of `--seed --json` for the seed.
      if (typed && !(typed.startsWith('--') && args.includes(typed))) return [...earlier, typed];
      throw new UsageError(`${flagName(key)} needs a value`);
    };
    parser.addOption((value ? option.argParser(collect) : option).conflicts(conflicts));
  }

  // Commander's own lists cannot tell `--offer 30 500` from `--offer 30 --offer 500`.
  const joined: string[] = [];
  for (const arg of args) {
    const flag = /^(--[^=]+)=/.exec(joined.at(-1) ?? '')?.[1] ?? joined.at(-2);
    const syntax = parser.options.find(({ long }) => long === flag)?.flags ?? '';
    // "-750" is no flag, so it stays in its list, whose reader rejects it.
    const isWord = !/^-(-|\D*$)/.test(arg) && !KEYWORDS.includes(arg.toLowerCase());
    if (isWord && /LIST|AMOUNT/.test(syntax)) joined.push(`${joined.pop()} ${arg}`);
    else if (SWITCHES.includes(joined.at(-1)!) && SETTING.test(arg))
      joined.push(`${joined.pop()}=${arg}`);
    else joined.push(arg);
  }
  return parser.parse(joined, { from: 'user' });
}

function findWord<Word extends string>(
  known: readonly Word[],
  typed: readonly string[],
): Word | undefined {
  return known.find((name) => typed.some((word) => word.toLowerCase() === name));
}

function readWord<Word extends string>(
  kind: string,
  typed: string | undefined,
  known: readonly Word[],
): Word {
  const word = findWord(known, [typed ?? '']);
  if (word) return word;
  const problem = typed === undefined ? `name a ${kind}` : `unknown ${kind} ${quote(typed)}`;
  throw new UsageError(`${problem}; choose ${listed(known, 'or')}`);
}
