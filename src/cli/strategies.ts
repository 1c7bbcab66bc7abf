import { listed } from './format';
import { quote } from './text';
import { UsageError } from './usage-error';

/** The strategies of `--strategy`, each under the name that it was typed with. */
export function readStrategies<Strategy>(
  typed: readonly string[],
  read: (name: string) => Strategy,
): Record<string, Strategy> {
  const repeated = typed.find((name, index) => typed.indexOf(name) < index);
  if (repeated) throw new UsageError(`--strategy has ${quote(repeated)} twice`);
  return Object.fromEntries(typed.map((name) => [name, read(name)]));
}

/** One of `names`. `others` are what else the flag takes, for the message. */
export function readStrategyName<Name extends string>(
  typed: string,
  names: readonly Name[],
  others: readonly string[],
): Name {
  const name = names.find((known) => known === typed);
  if (name) return name;
  const choices = listed([...names, ...others], 'or');
  throw new UsageError(`--strategy must be ${choices}, not ${quote(typed)}`);
}
