/**
 * The conditions under which a fast path, such as a hot loop or a closed form, gives the same
 * result as the plain code. There is one for every rule, so a new rule does not compile until each
 * fast path says whether it supports it.
 */
export type Conditions<Rules> = { readonly [Rule in keyof Rules]-?: (rules: Rules) => boolean };

/** The condition on a rule that a fast path supports at every value. */
export function anyValue(): boolean {
  return true;
}

export function meets<Rules>(rules: Rules, conditions: Conditions<Rules>): boolean {
  return Object.values<(rules: Rules) => boolean>(conditions).every((holds) => holds(rules));
}
