import { Command as Parser, Option } from 'commander';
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

/** Collects every value of each flag, as it was typed. */
function parse(args: string[]): Parser {
  function outputError(message: string): never {
    throw new UsageError(message.replace('error: ', '').trim());
  }
  const parser = new Parser().configureOutput({ outputError }).allowExcessArguments();
  parser.helpOption(false).option('-h, --help').option('-v, --version');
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
    const isWord = !arg.startsWith('-') && !KEYWORDS.includes(arg.toLowerCase());
    joined.push(isWord && /LIST|AMOUNT/.test(syntax) ? `${joined.pop()} ${arg}` : arg);
  }
  return parser.parse(joined, { from: 'user' });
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
