// Links between the API pages of the two games, and from the shared `Machine` to both.

import { Comment, Converter, JSX } from 'typedoc';
import { exportOf, GAMES } from './games.js';

/** Where both games export a name, such as `simulate`, each page links to the other. */
export function linkNamesakes(app) {
  app.renderer.hooks.on('content.begin', (context) => {
    const { model, project } = context.page;
    const namesakes = GAMES.map((game) => exportOf(project, game, model.name));
    const other = namesakes.findIndex((namesake) => namesake !== model);
    if (!namesakes.includes(model) || !namesakes[other]) return null;
    const text = `${model.name} in ${GAMES[other].title}`;
    const link = JSX.createElement('a', { href: context.urlTo(namesakes[other]) }, text);
    return JSX.createElement('p', { class: 'namesake' }, 'See also ', link);
  });
}

/** Links each type parameter of `Machine`, and the action of `play`, to its type in each game. */
export function linkMachineTypes(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    const machine = exportOf(project, GAMES[0], 'Machine');
    const [, action] = machine.getChildByName(['play']).signatures[0].parameters;
    machine.typeParameters.forEach((parameter, index) => {
      const [first, second] = GAMES.map((game) => {
        const target = exportOf(project, game, 'Game').type.typeArguments[index].reflection;
        return { kind: 'inline-tag', tag: '@link', text: `${game.title}'s ${target.name}`, target };
      });
      const words = (text) => ({ kind: 'text', text });
      const sentence = [words(' See '), first, words(' or '), second, words('.')];
      const places = parameter.name === action.type.name ? [parameter, action] : [parameter];
      for (const place of places) (place.comment ??= new Comment()).summary.push(...sentence);
    });
  });
}
