import { Converter } from 'typedoc';

/**
 * Ranks the callbacks that users write, such as `BankerFunction`, above the other types of their
 * family. TypeDoc favours the shortest name that matches, and its options boost only whole groups.
 */
export function boostCallbackTypes(app) {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (_, declaration) => {
    if (declaration.name.endsWith('Function')) declaration.relevanceBoost = 5;
  });
}
