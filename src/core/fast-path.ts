/**
 * When a shortcut, such as a hot loop or a closed form, gives what the plain code would. It has a
 * test for every rule, so a new rule does not compile until each shortcut says if it can serve it.
 */
export type Conditions<Rules> = { readonly [Rule in keyof Rules]-?: (rules: Rules) => boolean };

/** The condition on a rule that a shortcut serves at every value. */
export function anyValue(): boolean {
  return true;
}

export function meets<Rules>(rules: Rules, conditions: Conditions<Rules>): boolean {
  return Object.values<(rules: Rules) => boolean>(conditions).every((holds) => holds(rules));
}
