import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Speaker } from '../../src/cli/speaker';
import { toWav } from '../../src/cli/tunes';
import { run, scratch, startNode } from '../support/processes';
import { CLI, command, words } from './command';

const { folder, write } = scratch();
const rules = write('rules.json', '{ "amounts": [1, 2, 3, 4], "rounds": [1, 1] }');
const PLAY = `play deal-or-no-deal --sound --rules ${rules}`;
const ANSWERS = [1, 2, 'no deal', 3, 'deal', 'n'];
const DURING_A_GAME = ['deal.wav', 'noDeal.wav', 'opening.wav', 'phone.wav'];
/** A stand-in's script. It renames its copy, so that a test never sees half of a file. */
const LISTEN = 'cp "$file" "$HEARD/../$$" && mv "$HEARD/../$$" "$HEARD/${file##*/}"';

const playWith = (line, options) =>
  run(process.execPath, [CLI, ...words(line)], { input: `${ANSWERS.join('\n')}\n`, ...options });

/** An environment with just these stand-ins for players. Each gets its file as `$file`. */
function withPlayers(name, players) {
  const [PATH, TMPDIR, HEARD] = ['bin', 'tmp', 'heard'].map((part) => join(folder, name, part));
  for (const path of [PATH, TMPDIR, HEARD]) mkdirSync(path, { recursive: true });
  for (const [program, script] of Object.entries(players)) {
    const preamble = `#!/bin/sh\nPATH='${process.env.PATH}'\nfor file; do :; done\n`;
    write(join(name, 'bin', program), `${preamble}${script}\n`, 0o755);
  }
  return { PATH, TMPDIR, HEARD };
}

/** Plays a game, and leaves only when the stand-in has had every tune of it. */
async function playUntilHeard(env) {
  const { child, ended } = startNode([CLI, ...words(PLAY)], env);
  child.stdin.write(`${ANSWERS.slice(0, -1).join('\n')}\n`);
  await expect.poll(() => readdirSync(env.HEARD), { timeout: 100_000 }).toEqual(DURING_A_GAME);
  child.stdin.end();
  return ended;
}

test.each(['afplay', 'paplay', 'pw-play', 'aplay'])(
  '%s gets the tunes of a game',
  async (program) => {
    const env = withPlayers(program, { [program]: LISTEN });
    expect(await playUntilHeard(env)).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    for (const file of DURING_A_GAME) {
      expect(readFileSync(join(env.HEARD, file)).equals(toWav(parse(file).name)), file).toBe(true);
    }
  },
);

// The command waits only so long for this tune, so a stand-in on a busy machine could miss it.
test('leaving a game starts the closing tune', async () => {
  const play = vi.spyOn(Speaker.prototype, 'play').mockReturnValue();
  onTestFinished(() => play.mockRestore());
  expect((await command(PLAY, ['q'])).status).toBe(0);
  expect(play.mock.calls).toEqual([['opening'], ['close']]);
});

test('the five tunes are different, valid and neither faint nor clipped', () => {
  const wavs = [...DURING_A_GAME, 'close.wav'].map((file) => toWav(parse(file).name));
  expect(new Set(wavs.map((wav) => wav.toString('hex'))).size).toBe(5);
  for (const wav of wavs) {
    expect(wav.toString('latin1', 0, 40)).toMatch(/^RIFF.{4}WAVEfmt .{20}data$/s);
    expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, wav.length - 44]);
    const samples = new Int16Array(Uint8Array.from(wav.subarray(44)).buffer);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample))) / 2 ** 15;
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(0.9);
  }
});

test('a player that fails gives way to the next', async () => {
  const env = withPlayers('next', {
    paplay: 'touch "$HEARD/../tried"; exit 1',
    aplay: LISTEN,
  });
  expect(await playUntilHeard(env)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(env.HEARD, '..'))).toContain('tried');
});

test.each([
  ['no player', {}],
  ['no player that works', { aplay: 'echo noise >&2; exit 1' }],
])('with %s it says so once, and goes on', async (name, players) => {
  const { child, ended } = startNode([CLI, ...words(PLAY)], withPlayers(name, players));
  // The warning waits for the first tune after the failure, so games are played until it comes.
  const game = `${ANSWERS.slice(0, -1).join('\n')}\ny\n`;
  const playAgain = () => child.stdin.write(game);
  const onOutput = (text) => text.includes('Play again?') && playAgain();
  child.stdout.on('data', onOutput);
  playAgain();
  await once(child.stderr, 'data');
  child.stdout.off('data', onOutput);
  child.stdin.end(game);
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(0);
  expect(stdout).toContain('You win');
  expect(stderr).toMatch(/^door-or-deal: no sound: .*\n$/);
});

test('a player that never ends holds up neither the game nor the exit', () => {
  const env = withPlayers('stuck', { aplay: 'exec sleep 1000' });
  const { status, stdout } = playWith(PLAY, { env, timeout: 100_000 });
  expect(status).toBe(0);
  expect(stdout).toContain('You win');
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test('without --sound, no player is started', () => {
  const env = withPlayers('silent', { aplay: LISTEN });
  expect(playWith(PLAY.replace('--sound', ''), { env }).status).toBe(0);
  expect(readdirSync(env.HEARD)).toEqual([]);
});

test.each(['SIGTERM', 'SIGHUP', 'SIGINT'])('%s leaves no sound file behind', async (signal) => {
  const env = withPlayers(signal, { aplay: 'exec sleep 1000' });
  const { child, ended, until } = startNode([CLI, ...words(PLAY)], env);
  await until('stdout', /Which/);
  expect(readdirSync(env.TMPDIR)).toHaveLength(1);
  child.kill(signal);
  await ended;
  expect(child.signalCode ?? child.exitCode).toBe(signal === 'SIGINT' ? 130 : signal);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});
