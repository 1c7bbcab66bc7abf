import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anySeededRng } from '../support/arbitraries';
import {
  expectError,
  errorOf,
  stepAll,
  unlistedMoves,
  vandalise,
  viaJson,
  walk,
} from '../support/play';
import { runs } from '../support/sizes';
import { games, pathsIn, replaced } from './games';

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe.each(games)('$name', (subject) => {
  const { entry, anyPlay, anyAction, anyHouseAction, otherRules, otherSetup } = subject;
  const { createGame } = entry;
  const someActions = fc.array(anyAction, { minLength: 10, maxLength: 10 });

  describe('nothing leaks', () => {
    test('games that differ only in what is hidden look alike, and have the same errors, with the same field and reason', () => {
      fc.assert(
        fc.property(
          anyPlay,
          anySeededRng,
          someActions,
          ({ rules, setup, game, state }, rng, actions) => {
            const view = game.view(state);
            fc.pre(view.phase !== 'over');
            const start = createGame({ ...rules, rng }).start(otherSetup(view, rules, rng, setup));
            const twin = stepAll(game, start, view.history);
            const seen = (some) =>
              JSON.stringify([
                game.view(some),
                game.legalActions(some),
                game.rules(some),
                actions.map((action) => [
                  game.check(some, action),
                  game.check(some, action, 'house'),
                ]),
              ]);
            expect(seen(twin)).toBe(seen(state));
          },
        ),
      );
    });

    test('the error of a damaged save quotes neither the key nor the damaged value', () => {
      const anyDamage = fc.constantFrom(null, 'secret', 987_654_321.5, [987_654_321], {});
      fc.assert(
        fc.property(anyPlay, fc.nat(), anyDamage, ({ game, state }, choice, damage) => {
          const paths = pathsIn(state);
          const error = errorOf(() =>
            game.restore(replaced(state, paths[choice % paths.length], damage)),
          );
          const quoted = [
            ...state.key.filter((word) => word > 1e4 && word < 2 ** 32 - 1),
            'secret',
            987_654_321,
          ];
          expect(quoted.filter((secret) => error?.message.includes(secret))).toEqual([]);
        }),
        { numRuns: runs(500) },
      );
    });

    test('nothing returned shares a mutable part with a state or the rules', () => {
      fc.assert(
        fc.property(anyPlay, ({ game, state, states }) => {
          const methods = [
            game.view,
            game.houseView,
            game.houseMove,
            game.legalActions,
            game.rules,
          ];
          const answers = () =>
            states.map((some) => [some, ...methods.map((method) => method(some))]);
          const before = JSON.stringify(answers());
          vandalise(answers());
          expect(JSON.stringify(answers())).toBe(before);
          expect(game.rules(game.start())).toEqual(game.rules(state));
        }),
        { numRuns: runs(40) },
      );
    });

    test('nor does anything that was passed in', () => {
      fc.assert(
        fc.property(anyPlay, ({ game, states }) => {
          const [saved, { history }] = [viaJson(states[0]), game.view(states.at(-1))];
          const end = stepAll(game, game.restore(saved), history);
          vandalise([saved, history]);
          expect(viaJson(end)).toEqual(viaJson(states.at(-1)));
          expect(game.view(end)).toEqual(game.view(states.at(-1)));
        }),
      );
    });
  });

  test('the player cannot move for the house', () => {
    fc.assert(
      fc.property(anyPlay, anyHouseAction, ({ game, states }, other) => {
        for (const state of states) {
          expectError(() => game.play(state, other), 'INVALID_ACTION');
          expect(game.check(state, other).code).toBe('INVALID_ACTION');
        }
        game.view(states.at(-1)).history.forEach((move, index) => {
          if (game.view(states[index]).turn !== 'house') return;
          const attempt = () => game.play(states[index], move);
          expectError(attempt, 'INVALID_ACTION', "the house's action");
        });
      }),
    );
  });

  describe('the machine agrees with itself', () => {
    test('check is null exactly when the move succeeds', () => {
      fc.assert(
        fc.property(anyPlay, someActions, ({ game, state }, actions) => {
          const unlisted = unlistedMoves(game.view(state));
          for (const action of [...actions, ...unlisted, game.houseMove(state)]) {
            const [byPlayer, byHouse] = ['player', 'house'].map((by) =>
              game.check(state, action, by),
            );
            expect(viaJson(errorOf(() => game.play(state, action)))).toEqual(viaJson(byPlayer));
            // Only `play` and `check` round a price.
            const isRoundedAway =
              /rounds down/.test(byPlayer?.message) && action.amount > game.view(state).offer;
            expect(errorOf(() => game.step(state, action)) === null).toBe(
              !byPlayer || !byHouse || isRoundedAway,
            );
            expect(byPlayer ?? byHouse).not.toBeNull();
            if (byPlayer || action.type === 'counter') continue;
            const played = game.view(game.step(state, action)).history.at(-1);
            expect(game.legalActions(state)).toContainEqual(played);
          }
        }),
      );
    });

    test('every legal action succeeds, and play is step and then the house move', () => {
      fc.assert(
        fc.property(anyPlay, ({ game, state }) => {
          for (const action of game.legalActions(state)) {
            const stepped = game.step(state, action);
            const reply = game.houseMove(stepped);
            expect(game.play(state, action)).toEqual(reply ? game.step(stepped, reply) : stepped);
          }
        }),
      );
    });

    test('every game ends, and on the way just the side whose turn it is has a move', () => {
      fc.assert(
        fc.property(anyPlay, ({ game, states }) => {
          for (const [index, state] of states.entries()) {
            const { turn, phase, result, history } = game.view(state);
            expect(history).toHaveLength(index);
            expect(game.legalActions(state).length > 0).toBe(turn === 'player');
            expect(game.houseMove(state) !== null).toBe(turn === 'house' && phase !== 'reveal');
            expect(game.houseView(state) !== null).toBe(turn === 'house');
            expect(turn === null).toBe(state === states.at(-1));
            expect(result !== null).toBe(turn === null);
          }
        }),
      );
    });

    test('play and step are pure on frozen input, and work unbound', () => {
      fc.assert(
        fc.property(anyPlay, ({ game: { play, step, legalActions, view }, state }) => {
          const [frozen, before] = [deepFreeze(viaJson(state)), view(state)];
          for (const action of deepFreeze(legalActions(state).slice(0, 3))) {
            for (const move of [play, step]) {
              expect(move(frozen, action)).toEqual(move(state, action));
              expect(view(move(state, action))).toEqual(view(move(frozen, action)));
            }
          }
          expect(view(state)).toEqual(before);
        }),
      );
    });
  });

  describe('with autoReply off', () => {
    test('play is step, reply makes up the rest, and the house still cannot be played', () => {
      fc.assert(
        fc.property(anyPlay, ({ rules, game, state }) => {
          const slow = createGame({ ...rules, autoReply: false });
          const actions = [...game.legalActions(state), ...unlistedMoves(game.view(state))];
          for (const action of actions.filter((it) => !game.check(state, it))) {
            const { counter } = game.view(slow.play(state, action));
            const rounded = action.type === 'counter' ? { ...action, amount: counter } : action;
            expect(slow.play(state, action)).toEqual(game.step(state, rounded));
            expect(slow.reply(slow.play(state, action))).toEqual(game.play(state, action));
          }
          const due = game.houseMove(state);
          if (due) expectError(() => slow.play(state, due), 'INVALID_ACTION', "house's action");
          else expect(game.reply(state)).toBe(state);
        }),
      );
    });

    test('a game saves as any other', () => {
      const start = (autoReply) => createGame({ autoReply, rng: entry.seededRng(1) }).start();
      expect(JSON.stringify(start(false))).toBe(JSON.stringify(start(true)));
      expectError(() => start('no'), 'INVALID_OPTIONS', 'autoReply must be true or false');
    });
  });

  describe('rewind', () => {
    /** The same rules, with each function replaced by one that must not be called. */
    const silenced = (value) => {
      if (typeof value === 'function') return () => expect.unreachable('the house was asked');
      if (typeof value !== 'object' || value === null) return value;
      if (Array.isArray(value)) return value.map(silenced);
      return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, silenced(it)]));
    };

    test('gives back each earlier state, from either end, and asks the house nothing', () => {
      fc.assert(
        fc.property(anyPlay, ({ rules, game, state, states }) => {
          const other = createGame(silenced(otherRules(rules)));
          const [to, end] = [states.indexOf(state), viaJson(states.at(-1))];
          expect(JSON.stringify(other.rewind(end, { to }))).toBe(JSON.stringify(state));
          expect(other.view(other.rewind(end, { to }))).toEqual(game.view(state));
          const fromEnd = to - end.history.length;
          if (fromEnd < 0) expect(other.rewind(end, { to: fromEnd })).toEqual(state);
        }),
      );
    });

    test("goes back to just before the player's last move, or stays at the start", () => {
      fc.assert(
        fc.property(anyPlay, ({ game, state, states }) => {
          const earlier = states.slice(0, states.indexOf(state));
          const expected = earlier.findLast((it) => game.view(it).turn === 'player') ?? state;
          expect(game.rewind(state)).toEqual(expected);
        }),
      );
    });

    test('rejects an index outside the history', () => {
      fc.assert(
        fc.property(anyPlay, ({ game, state }) => {
          const past = state.history.length + 1;
          for (const to of [past, -past, 0.5, '0', null]) {
            expectError(() => game.rewind(state, { to }), 'INVALID_OPTIONS', 'to must be');
          }
        }),
        { numRuns: runs(20) },
      );
    });
  });

  describe('saved games load whole', () => {
    test('through JSON in any key order, into a machine with other rules', () => {
      fc.assert(
        fc.property(
          anyPlay,
          fc.constantFrom('', '\uFEFF'),
          ({ rules, game, state, states }, bom) => {
            const other = createGame(otherRules(rules));
            let loaded = other.restore(bom + JSON.stringify(state, reverseKeys, 1));
            expect(JSON.stringify(other.rules(loaded))).toBe(JSON.stringify(game.rules(state)));
            for (const next of states.slice(states.indexOf(state) + 1)) {
              const move = other.houseMove(loaded) ?? game.view(next).history.at(-1);
              loaded = other.restore(viaJson(other.step(loaded, move)));
              expect(other.view(loaded)).toEqual(game.view(next));
            }
            expect(loaded).toEqual(states.at(-1));
          },
        ),
      );
    });

    test("a game's rules make a machine that plays by them", () => {
      fc.assert(
        fc.property(anyPlay, ({ game, state }) => {
          const again = createGame(game.rules(state));
          expect(again.rules(again.start())).toEqual(game.rules(state));
        }),
      );
    });

    test('a save that is cut short is rejected', () => {
      fc.assert(
        fc.property(anyPlay, fc.nat(), ({ game, state }, length) => {
          const text = JSON.stringify(state);
          expectError(
            () => game.restore(text.slice(0, length % text.length)),
            'INVALID_STATE',
            'cut short',
          );
        }),
      );
    });

    test('a save with one damaged field is rejected, or else is a legal game', () => {
      const anyDamage = fc.oneof(
        fc.constantFrom(undefined, null, true, 'function', [], {}, 1.5, 2 ** 32),
        fc.integer({ min: -1, max: 9 }),
        fc.jsonValue({ maxDepth: 1 }),
      );
      fc.assert(
        fc.property(anyPlay, fc.nat(), anyDamage, ({ game, state, rng }, choice, damage) => {
          const paths = pathsIn(state);
          const saved = JSON.stringify(replaced(state, paths[choice % paths.length], damage));
          const error = errorOf(() => game.restore(saved));
          if (error) return void expect(error.code).toBe('INVALID_STATE');
          const end = walk(game, rng, game.restore(saved)).at(-1);
          expect(game.view(game.restore(JSON.stringify(end))).result).not.toBeNull();
        }),
        { numRuns: runs(2000) },
      );
    });

    const game = createGame();
    const saved = viaJson(game.play(game.start(), game.legalActions(game.start())[0]));
    const [{ entry: other }] = games.filter((it) => it.entry !== entry);

    test.each([
      ["another game's state", other.createGame().start(), 'game must be'],
      ['a newer format', { ...saved, version: 2 }, 'version must be 1'],
      ['a view', game.view(saved), 'it is a view'],
      ['a short key', { ...saved, key: saved.key.slice(1) }, 'key must be a list of 8'],
      ['a long key', { ...saved, key: [...saved.key, 1] }, 'key must be at most 8'],
      ['a key past 32 bits', replaced(saved, ['key', 0], 2 ** 32), 'key[0] must be'],
      [
        'rules with a lost field',
        viaJson(replaced(saved, ['rules', 'rounds'], undefined)),
        'complete',
      ],
      ['rules with a further field', replaced(saved, ['rules', 'cheat'], 1), 'complete'],
      ['a move out of turn', replaced(saved, ['history', 1], saved.history[0]), 'out of turn'],
    ])('%s is rejected by every method', (_, state, message) => {
      const { check, start, ...methods } = game;
      for (const method of Object.values(methods)) {
        expectError(() => method(state, {}), 'INVALID_STATE', message);
      }
      expect(check(state, {}).code).toBe('INVALID_STATE');
      expect(check(start(), {}).code).toBe('INVALID_ACTION');
    });
  });
});
