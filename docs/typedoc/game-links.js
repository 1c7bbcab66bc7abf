// Links between the API pages of the two games, and from the shared types to both.

import {
  ArrayType,
  Comment,
  Converter,
  IntrinsicType,
  JSX,
  ReferenceType,
  UnionType,
} from 'typedoc';
import { exportOf, GAMES, linkTo, words } from './games.js';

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

/** Links each type parameter of a shared type, and each member that has it, to its type in each game. */
export function linkTypeParameters(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    function link(shared, alias, name, ...members) {
      const { typeParameters } = exportOf(project, GAMES[0], shared);
      const index = typeParameters.findIndex((parameter) => parameter.name === name);
      const [first, second] = GAMES.map((game) => {
        const target = exportOf(project, game, alias).type.typeArguments[index].reflection;
        return linkTo(target, `${game.title}'s ${target.name}`);
      });
      const sentence = [words(' See '), first, words(' or '), second, words('.')];
      for (const part of [typeParameters[index], ...members])
        (part.comment ??= new Comment()).summary.push(...sentence);
    }

    const machine = exportOf(project, GAMES[0], 'Machine');
    const [, action] = machine.getChildByName(['play']).signatures[0].parameters;
    for (const { name } of machine.typeParameters)
      link('Machine', 'Game', name, ...(name === action.type.name ? [action] : []));
    link(
      'RunResult',
      'Simulation',
      'Tally',
      exportOf(project, GAMES[0], 'RunResult').getChildByName(['strategies']),
    );
  });
}

/** The declared type of `strategies` is shaped for the compiler's errors. This is what it accepts. */
export function simplifyStrategies(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const game of GAMES) {
      const typeOf = (name) =>
        ReferenceType.createResolvedReference(name, exportOf(project, game, name), project);
      const byName = ReferenceType.createBrokenReference('Record', project, 'typescript');
      byName.typeArguments = [new IntrinsicType('Name'), typeOf('Strategy')];
      const option = exportOf(project, game, 'SimulationOptions').getChildByName(['strategies']);
      option.type = new UnionType([new ArrayType(typeOf('StrategyName')), byName]);
    }
  });
}
