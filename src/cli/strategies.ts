import { listed } from './figures';
import { quote } from './text';
import { UsageError } from './usage-error';

export function readStrategyName<Name extends string>(typed: string, names: readonly Name[]): Name {
  const name = names.find((known) => known === typed);
  if (name) return name;
  throw new UsageError(`--strategy must be ${listed(names, 'or')}, not ${quote(typed)}`);
}
