/** A mistake on the command line or in a rules file. Its message is all that the user sees. */
export class UsageError extends Error {}
