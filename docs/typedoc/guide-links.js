// Joins the reference to the guides, in both directions.

import { basename } from 'node:path';
import { CommentTag, Converter, ReflectionKind } from 'typedoc';
import { exportOf, gamesOfGuide, linkTo, words } from './games.js';

/** A guide's name, such as `simulation`. */
export const nameOfGuide = (page) =>
  basename(page.project.files.getReflectionPath(page) ?? '', '.md');

const commentsOf = (api) => (api.signatures ?? [api]).flatMap(({ comment }) => comment ?? []);
const textOf = (parts) => parts.map(({ text }) => text).join('');
const pathsOf = (api) =>
  textOf(commentsOf(api)[0].getTag('@see')?.content ?? []).match(/(?<=docs\/)\S+/g);
const separated = (links) =>
  links.flatMap((link, index) => (index ? [words(', '), link] : [link])).flat();

function exportsOf(project) {
  return project
    .getReflectionsByKind(ReflectionKind.SomeExport)
    .filter(
      (api) =>
        api.parent.kindOf(ReflectionKind.Module) &&
        !api.isReference() &&
        !api.kindOf(ReflectionKind.SomeModule),
    );
}

/**
 * A comment names its guide as `@see docs/simulation.md#in-batches`, which reads well in an editor, and is
 * a file of the package. Here that becomes a link. An export with no such tag gets the top of the guides
 * that are named by the first function in its file, or by the first export there that names any. Failing that, it
 * gets the guide to its game.
 */
export function linkToGuides(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    const exports = exportsOf(project);
    const fileOf = (api) => project.getSymbolIdFromReflection(api).packagePath;
    const own = new Map(exports.map((api) => [api, pathsOf(api)]));
    const tagged = [...exports.filter((api) => api.signatures), ...exports].filter((api) =>
      own.get(api),
    );

    function linkToGuide(path) {
      const [name, targetAnchor] = path.split(/\.md#?/);
      const guide = project.documents.find((page) => nameOfGuide(page) === name);
      if (!guide) throw new Error(`there is no guide ${path}`);
      // Only a relative link can have an anchor, and TypeDoc then checks that it exists.
      const { target } = project.files.registerAbsolute(project.files.getReflectionPath(guide));
      const link = {
        kind: 'relative-link',
        text: path,
        target,
        targetAnchor: targetAnchor || undefined,
      };
      return [words(`[${guide.name}](`), link, words(')')];
    }

    for (const api of exports) {
      const file = fileOf(api);
      const neighbour = own.get(api) ? api : tagged.find((other) => fileOf(other) === file);
      // A function must name its own guide. A test finds one that does not.
      if (api.signatures && neighbour !== api) continue;
      const borrowed = own.get(neighbour)?.map((path) => path.split('#')[0]);
      const paths = own.get(api) ?? borrowed ?? [`${file.split('/')[1]}.md`];
      for (const comment of commentsOf(api)) {
        comment.removeTags('@see');
        comment.blockTags.unshift(new CommentTag('@guide', separated(paths.map(linkToGuide))));
      }
    }
  });
}

/**
 * Ends each guide, for each game that it covers, with the functions that it uses, their options, and the
 * exports whose `@see` names it. It must be loaded before `linkToGuides`, which replaces those tags.
 */
export function listApiInGuides(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const guide of project.documents) {
      const name = nameOfGuide(guide);
      if (['README', 'CHANGELOG', 'CONTRIBUTING'].includes(name)) continue;
      const code = textOf(
        guide.content
          .filter(({ kind }) => kind === 'code')
          .map(({ text }) => ({ text: `${text} ` })),
      );
      const games = gamesOfGuide(name);
      const called = code.match(/(?<![.\w])\w+(?=\()/g) ?? [];
      // In a guide to both games, a mention of one game's function is an aside.
      const mentioned = (code.match(/(?<=`)\w+(?=`)/g) ?? []).filter((word) =>
        games.every((game) => exportOf(project, game, word)),
      );
      // Where a guide shows `door-or-deal simulate`, its `simulate` is the command.
      const used = [...called, ...mentioned].filter(
        (word) => !code.includes(`door-or-deal ${word} `),
      );
      const explained = exportsOf(project).filter((api) =>
        pathsOf(api)?.some((path) => path.startsWith(`${name}.md`)),
      );
      const items = games.flatMap((game) => {
        const functions = used
          .map((word) => exportOf(project, game, word))
          .filter((api) => api?.signatures);
        const links = new Set([
          ...functions.flatMap((api) => [api, ...optionsOf(api)]),
          ...explained.filter((api) => exportOf(project, game, api.name) === api),
        ]);
        return links.size > 0
          ? [words(`\n- ${game.title}: `), ...separated([...links].map((api) => linkTo(api)))]
          : [];
      });
      if (items.length > 0) guide.content.push(words('\n\n## In the API reference\n'), ...items);
    }
  });
}

/** The interfaces that a function takes. */
export function optionsOf({ signatures }) {
  const types = signatures.flatMap(({ parameters = [] }) =>
    parameters.flatMap(({ type }) => type.types ?? type),
  );
  return types
    .map((type) => type.reflection)
    .filter((api) => api?.kindOf(ReflectionKind.Interface));
}
