import { parseArgs } from 'node:util';
import { readCount, readCounts, readDecimal, readSeed } from './flag-values';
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

/** What the user asked for. Amounts stay as typed, because only the rules tell how to read them. */
export interface Command {
  readonly verb: Verb;
  readonly game: Game;
  readonly rulesFile?: string;
  /** The rules that flags set. */
  readonly rules: Readonly<Record<string, unknown>>;
  readonly seed?: number | string;
  readonly trials?: number;
  readonly strategies?: readonly string[];
  readonly pick?: number;
  /** A list of doors or of amounts, for each time that the flag was given. */
  readonly opened?: readonly string[];
  readonly remaining?: readonly string[];
  readonly offer?: string;
  readonly riskAversion?: number;
  readonly wealth?: string;
  readonly realCases: boolean;
  readonly humanBanker: boolean;
  readonly json: boolean;
  readonly csv: boolean;
  readonly sound: boolean;
}

interface Flag {
  readonly type: 'string' | 'boolean';
  readonly short?: string;
  /** Where the flag makes sense. By default, everywhere. */
  readonly only?: readonly (Verb | Game | `${Verb} ${Game}`)[];
  /** Its value may be several words, with no quotes round them. */
  readonly takesWords?: true;
}

const FLAGS: Readonly<Record<string, Flag>> = {
  doors: { type: 'string', only: [MONTY] },
  prizes: { type: 'string', only: [MONTY] },
  host: { type: 'string', only: [MONTY] },
  edition: { type: 'string', only: [DEAL] },
  banker: { type: 'string', only: [DEAL] },
  'counter-offers': { type: 'string', only: [DEAL] },
  'swap-offers': { type: 'boolean', only: [DEAL] },
  'play-on': { type: 'boolean', only: [DEAL] },
  rounds: { type: 'string', takesWords: true },
  rules: { type: 'string' },
  seed: { type: 'string', only: ['play', 'simulate'] },
  trials: { type: 'string', only: ['simulate', `play ${MONTY}`] },
  strategy: { type: 'string', only: ['simulate', MONTY] },
  pick: { type: 'string', only: ['explain'] },
  opened: { type: 'string', only: ['explain', 'advise'], takesWords: true },
  remaining: { type: 'string', only: ['advise'], takesWords: true },
  offer: { type: 'string', only: ['advise'], takesWords: true },
  'risk-aversion': { type: 'string', only: [DEAL] },
  wealth: { type: 'string', only: [DEAL], takesWords: true },
  'real-cases': { type: 'boolean', only: [`play ${DEAL}`] },
  json: { type: 'boolean', only: ['simulate', 'explain', 'advise'] },
  csv: { type: 'boolean', only: ['simulate'] },
  sound: { type: 'boolean', only: ['play'] },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

const RIVALS = [
  ['json', 'csv'],
  ['remaining', 'opened'],
] as const;

/** Every value of each flag that was given. */
type Given = Map<string, string[]>;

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
    const cure =
      given.has('csv') || given.has('json') ? 'to write a file, use > FILE' : 'see --help';
    throw new UsageError(`unexpected ${quote(words[2]!)}; ${cure}`);
  }
  if (new Set(given.get('host')).size > 1) {
    warn('warning: only the last --host counts; for a secret mix of hosts, see explain --help');
  }
  checkFlagsApply(given, verb, game);
  return { verb, game, ...readValues(given) };
}

function checkFlagsApply(given: Given, verb: Verb, game: Game): void {
  const use = `${verb} ${game}`;
  const misplaced = (flag: string): UsageError =>
    new UsageError(`--${flag} does not apply to "${use}"`);
  for (const name of given.keys()) {
    const { only = [verb] } = FLAGS[name]!;
    if (!only.some((place) => [verb, game, use].includes(place))) throw misplaced(name);
  }
  if (given.get('banker')?.at(-1) === 'human' && verb !== 'play') throw misplaced('banker human');
  for (const [one, other] of RIVALS) {
    if (given.has(one) && given.has(other)) {
      throw new UsageError(`give --${one} or --${other}, not both`);
    }
  }
}

function readValues(given: Given): Omit<Command, 'verb' | 'game'> {
  const last = (name: string): string | undefined => given.get(name)?.at(-1);
  function value<Value>(
    name: string,
    read: (typed: string, flag: string) => Value,
  ): Value | undefined {
    const typed = last(name);
    return typed === undefined ? undefined : read(typed, `--${name}`);
  }

  const humanBanker = last('banker') === 'human';
  const rules = {
    doors: value('doors', readCount),
    prizes: value('prizes', readCount),
    host: last('host'),
    edition: last('edition'),
    // Beside a human banker, the rules' own banker is still there to make suggestions.
    banker: given
      .get('banker')
      ?.filter((name) => name !== 'human')
      .at(-1),
    rounds: value('rounds', readCounts),
    counterOffers: value('counter-offers', readCount),
    swapOffers: given.has('swap-offers') || undefined,
    playOn: given.has('play-on') || undefined,
  };
  return {
    rulesFile: last('rules'),
    rules: Object.fromEntries(Object.entries(rules).filter(([, rule]) => rule !== undefined)),
    seed: value('seed', readSeed),
    trials: value('trials', readCount),
    // A comma belongs to an amount between two digits, and in "5000,-".
    strategies: given
      .get('strategy')
      ?.flatMap((list) => list.split(/(?<!\d),|,(?![\d–—-])/).map((name) => name.trim())),
    pick: value('pick', readCount),
    opened: given.get('opened'),
    remaining: given.get('remaining'),
    offer: last('offer'),
    riskAversion: value('risk-aversion', readDecimal),
    wealth: last('wealth'),
    realCases: given.has('real-cases'),
    humanBanker,
    json: given.has('json'),
    csv: given.has('csv'),
    sound: given.has('sound'),
  };
}

/**
 * Parts the arguments into words and flags. The checks are made here, because the strict mode of
 * `parseArgs` would refuse `--seed -5`.
 */
function split(args: string[]): { words: string[]; given: Given } {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const words: string[] = [];
  const given: Given = new Map();
  /** The values of the latest flag, if more words may be added to its last. */
  let growing: string[] | null = null;
  for (const token of tokens) {
    if (token.kind === 'positional') {
      const isKeyword = [...VERBS, ...GAMES].some((word) => word === token.value.toLowerCase());
      if (growing && !isKeyword) growing.push(`${growing.pop()} ${token.value}`);
      else words.push(token.value);
    }
    if (token.kind !== 'option') continue;
    const { name, rawName, value = '', inlineValue } = token;
    if (!Object.hasOwn(FLAGS, name)) {
      throw new UsageError(`unknown flag ${quote(rawName)}; see --help`);
    }
    if (FLAGS[name]!.type === 'boolean') {
      if (inlineValue) throw new UsageError(`${rawName} takes no value`);
    } else if (value === '' || (value.startsWith('--') && !inlineValue)) {
      throw new UsageError(`${rawName} needs a value`);
    }
    const values = [...(given.get(name) ?? []), value];
    given.set(name, values);
    growing = FLAGS[name]!.takesWords ? values : null;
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
  const fault = typed === undefined ? `name a ${kind}` : `unknown ${kind} ${quote(typed)}`;
  throw new UsageError(`${fault}; choose ${listed(known, 'or')}`);
}
