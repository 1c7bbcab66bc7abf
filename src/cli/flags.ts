import { parseArgs, type ParseArgsConfig } from 'node:util';
import {
  flagName,
  readCount,
  readCounts,
  readDecimal,
  readSeed,
  readStrategyText,
} from './flag-values';
import { listed } from './format';
import { warn } from './terminal';
import { quote } from './text';
import { UsageError } from './usage-error';

const VERBS = ['play', 'simulate', 'explain', 'advise'] as const;
const GAMES = ['monty-hall', 'deal-or-no-deal'] as const;
const [MONTY, DEAL] = GAMES;

export type Verb = (typeof VERBS)[number];
type Game = (typeof GAMES)[number];

const ONLY_GAME: Partial<Record<Verb, Game>> = { explain: MONTY, advise: DEAL };

interface Flag {
  /** Gets the last value that the flag was given, its name for messages, and all of its values. */
  readonly read: (typed: string, flag: string, all: string[]) => unknown;
  /** Where the flag applies. By default, everywhere. */
  readonly only?: readonly (Verb | Game | `${Verb} ${Game}`)[];
  /** Its value may be several words, with no quotes round them. */
  readonly takesWords?: true;
}

/** The reader of a flag that takes no value. */
const on = (): true => true;
const text = (typed: string): string => typed;
const lowerCase = (typed: string): string => typed.toLowerCase();
const texts = (_typed: string, _flag: string, all: string[]): string[] => all;

/** Beside a human banker, the rules' own banker is still there to make suggestions. */
const readBanker = (_typed: string, _flag: string, all: string[]): string | undefined =>
  all
    .map(lowerCase)
    .filter((banker) => banker !== 'human')
    .at(-1);

/** A comma between two digits belongs to an amount, as does that of "5000,-". */
const readStrategyLists = (_typed: string, _flag: string, all: string[]): string[] =>
  all.flatMap((list) => list.split(/(?<!\d),|,(?![\d–—-])/).map(readStrategyText));

/** `playOn` is `--play-on`. Amounts stay as typed, because reading one needs the rules' currency. */
const FLAGS = {
  doors: { read: readCount, only: [MONTY] },
  prizes: { read: readCount, only: [MONTY] },
  host: { read: lowerCase, only: [MONTY] },
  edition: { read: lowerCase, only: [DEAL] },
  banker: { read: readBanker, only: [DEAL] },
  counterOffers: { read: readCount, only: [DEAL] },
  swapOffers: { read: on, only: [DEAL] },
  playOn: { read: on, only: [DEAL] },
  rounds: { read: readCounts, takesWords: true },
  rules: { read: text },
  seed: { read: readSeed, only: ['play', 'simulate'] },
  trials: { read: readCount, only: ['simulate', `play ${MONTY}`] },
  strategy: { read: readStrategyLists, only: ['simulate', MONTY] },
  baseline: { read: text, only: ['simulate'] },
  pick: { read: readCount, only: ['explain'] },
  opened: { read: texts, only: ['explain', 'advise'], takesWords: true },
  remaining: { read: texts, only: ['advise'], takesWords: true },
  offer: { read: text, only: ['advise'], takesWords: true },
  riskAversion: { read: readDecimal, only: [DEAL] },
  wealth: { read: text, only: [DEAL], takesWords: true },
  realCases: { read: on, only: [`play ${DEAL}`] },
  json: { read: on, only: ['simulate', 'explain', 'advise'] },
  csv: { read: on, only: ['simulate'] },
  sound: { read: on, only: ['play'] },
  help: { read: on },
  version: { read: on },
} satisfies Record<string, Flag>;

type Key = keyof typeof FLAGS;
type Values = { readonly [key in Key]?: ReturnType<(typeof FLAGS)[key]['read']> };

/** What the user asked for. */
export interface Command extends Values {
  readonly verb: Verb;
  readonly game: Game;
  readonly humanBanker: boolean;
}

const EXCLUSIVE: readonly [Key, Key][] = [
  ['json', 'csv'],
  ['baseline', 'csv'],
  ['remaining', 'opened'],
];

export function readCommand(args: string[]): Command | { helpOn: Verb | undefined } | 'version' {
  const { words, given } = split(args);
  if (args.length === 0 || given.has('help') || words[0] === 'help') {
    return { helpOn: VERBS.find((verb) => words.some((word) => word.toLowerCase() === verb)) };
  }
  if (given.has('version')) return 'version';

  const verb = readWord('command', words[0], VERBS);
  const game = readWord('game', words[1] ?? ONLY_GAME[verb], GAMES);
  if (game !== (ONLY_GAME[verb] ?? game)) {
    const other = VERBS.find((other) => ONLY_GAME[other] === game);
    throw new UsageError(`${verb} is for ${ONLY_GAME[verb]}; for ${game}, use ${other}`);
  }
  if (words.length > 2) {
    const tip =
      given.has('csv') || given.has('json') ? 'to write a file, use > FILE' : 'see --help';
    throw new UsageError(`unexpected ${quote(words[2]!)}; ${tip}`);
  }
  if (new Set(given.get('host')?.map(lowerCase)).size > 1) {
    warn('warning: only the last --host counts; for a secret mix of hosts, see explain --help');
  }
  const both = EXCLUSIVE.find((pair) => pair.every((key) => given.has(key)));
  if (both) throw new UsageError(`give ${both.map(flagName).join(' or ')}, not both`);

  const use = `${verb} ${game}`;
  const values = [...given].map(([key, all]) => {
    const { read, only = [verb] }: Flag = FLAGS[key];
    if (!only.some((scope) => [verb, game, use].includes(scope))) {
      throw new UsageError(`${flagName(key)} does not apply to "${use}"`);
    }
    return [key, read(all.at(-1)!, flagName(key), all)];
  });
  const humanBanker = given.get('banker')?.map(lowerCase).at(-1) === 'human';
  if (humanBanker && verb !== 'play')
    throw new UsageError(`--banker human does not apply to "${use}"`);
  return { verb, game, humanBanker, ...(Object.fromEntries(values) as Values) };
}

/** Separates words from flags. `parseArgs` is not strict here, as it would then reject `--seed -5`. */
function split(args: string[]): { words: string[]; given: Map<Key, string[]> } {
  const keys = new Map((Object.keys(FLAGS) as Key[]).map((key) => [flagName(key).slice(2), key]));
  const options: ParseArgsConfig['options'] = {
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  };
  for (const [name, key] of keys) if (FLAGS[key].read !== on) options[name] = { type: 'string' };

  const words: string[] = [];
  const given = new Map<Key, string[]>();
  /** The values of the latest flag, if it takes more words. */
  let growing: string[] | null = null;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      const isKeyword = [...VERBS, ...GAMES].some((word) => word === token.value.toLowerCase());
      if (growing && !isKeyword) growing.push(`${growing.pop()} ${token.value}`);
      else words.push(token.value);
    }
    if (token.kind !== 'option') continue;
    const { name, rawName, value = '', inlineValue } = token;
    const key = keys.get(name);
    if (!key) throw new UsageError(`unknown flag ${quote(rawName)}; see --help`);
    const { read, takesWords }: Flag = FLAGS[key];
    if (read === on && inlineValue) throw new UsageError(`${rawName} takes no value`);
    if (read !== on && (value === '' || (value.startsWith('--') && !inlineValue))) {
      throw new UsageError(`${rawName} needs a value`);
    }
    const values = [...(given.get(key) ?? []), value];
    given.set(key, values);
    growing = takesWords ? values : null;
  }
  return { words, given };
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
