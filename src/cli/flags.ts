import { parseArgs } from 'node:util';
import { quote } from './text';
import { UsageError } from './usage-error';

const VERBS = ['play', 'simulate'] as const;
const GAMES = ['monty-hall', 'deal-or-no-deal'] as const;

/** What the user asked for. The library checks the rules, the names and the ranges. */
export interface Command {
  readonly verb: (typeof VERBS)[number];
  readonly game: (typeof GAMES)[number];
  readonly rulesFile?: string;
  /** The rules that flags set. */
  readonly rules: Readonly<Record<string, unknown>>;
  readonly seed?: number | string;
  readonly trials?: number;
  readonly strategies?: readonly string[];
  readonly json: boolean;
  readonly sound: boolean;
}

interface Flag {
  readonly type: 'string' | 'boolean';
  readonly short?: string;
  /** The flag makes sense where the verb or the game is one of these. By default, everywhere. */
  readonly only?: readonly (Command['verb'] | Command['game'])[];
}

const FLAGS: Readonly<Record<string, Flag>> = {
  doors: { type: 'string', only: ['monty-hall'] },
  host: { type: 'string', only: ['monty-hall'] },
  edition: { type: 'string', only: ['deal-or-no-deal'] },
  banker: { type: 'string', only: ['deal-or-no-deal'] },
  rules: { type: 'string' },
  seed: { type: 'string' },
  trials: { type: 'string', only: ['simulate', 'monty-hall'] },
  strategy: { type: 'string', only: ['simulate', 'monty-hall'] },
  json: { type: 'boolean', only: ['simulate'] },
  sound: { type: 'boolean', only: ['play'] },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

/** The flag that sets a field of the library's options: `--play-on` for `playOn`. */
export function flagFor(field: string): string {
  return `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function readCommand(args: string[]): Command | 'help' | 'version' {
  const { words, flags } = split(args);
  if (args.length === 0 || flags.has('help') || words[0] === 'help') return 'help';
  if (flags.has('version')) return 'version';

  const verb = readWord('command', words[0], VERBS);
  const game = readWord('game', words[1], GAMES);
  if (words.length > 2) throw new UsageError(`unexpected ${quote(words[2]!)}; see --help`);
  for (const name of flags.keys()) {
    if (FLAGS[name]!.only?.every((place) => place !== verb && place !== game)) {
      throw new UsageError(`--${name} does not apply to "${verb} ${game}"`);
    }
  }

  const last = (name: string): string | undefined => flags.get(name)?.at(-1);
  const rules = {
    doors: readCount('doors', last('doors')),
    host: last('host'),
    edition: last('edition'),
    banker: last('banker'),
  };
  return {
    verb,
    game,
    rulesFile: last('rules'),
    rules: Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined)),
    seed: readSeed(last('seed')),
    trials: readCount('trials', last('trials')),
    strategies: flags.get('strategy')?.flatMap((names) => names.trim().split(/\s*,\s*/)),
    json: flags.has('json'),
    sound: flags.has('sound'),
  };
}

/**
 * Parts the arguments into words and flags, with every value of a repeated flag. The checks are
 * made here, because the strict mode of `parseArgs` would refuse `--seed -5`.
 */
function split(args: string[]): { words: string[]; flags: Map<string, string[]> } {
  const { positionals, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const flags = new Map<string, string[]>();
  for (const token of tokens) {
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
    flags.set(name, [...(flags.get(name) ?? []), value]);
  }
  return { words: positionals, flags };
}

function readWord<Word extends string>(
  kind: string,
  given: string | undefined,
  known: readonly Word[],
): Word {
  const word = known.find((name) => name === given?.toLowerCase());
  if (word) return word;
  const fault = given === undefined ? `name a ${kind}` : `unknown ${kind} ${quote(given)}`;
  throw new UsageError(`${fault}; choose ${known.join(' or ')}`);
}

// "1.000" and "1,5" mean different numbers in different countries, so neither is taken.
function readCount(name: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (/^(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i.test(given.trim())) {
    return Number(given.replace(/[,_]/g, ''));
  }
  throw new UsageError(
    `--${name} must be a whole number such as 1000, 1,000 or 1e3, not ${quote(given)}`,
  );
}

/** The library hashes a seed's text, so "42" can become a number, but "007" must stay a text. */
function readSeed(given: string | undefined): number | string | undefined {
  const number = Number(given);
  return Number.isFinite(number) && String(number) === given ? number : given;
}
