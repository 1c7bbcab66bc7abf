import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { warn } from './terminal';
import { secondsOf, toWav, type Tune } from './tunes';

/** The system's audio programs, in the order that they are tried, with their arguments for a file. */
const PROGRAMS: Readonly<Record<string, (file: string) => string[]>> = {
  afplay: (file) => [file],
  paplay: (file) => [file],
  'pw-play': (file) => [file],
  aplay: (file) => ['-q', file],
  'powershell.exe': (file) => [
    '-NoProfile',
    '-Command',
    `(New-Object Media.SoundPlayer '${file.replace(/['‘’‚‛]/g, '$&$&')}').PlaySync()`,
  ],
};

const STARTUP_SECONDS = 0.5;

/** Plays tunes through one of those programs, and never waits for it during a game. */
export class Speaker {
  /** The programs that are installed, and have not failed yet. */
  private programs = Object.keys(PROGRAMS).flatMap((name) => {
    const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
    const path = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
    return path ? [{ path, argsFor: PROGRAMS[name]! }] : [];
  });
  private readonly playing = new Map<Tune, ChildProcess>();
  private folder: string | undefined;
  private hasWarned = false;

  constructor() {
    process.on('exit', () => this.cleanUp());
    // These signals skip the `exit` event, so clean up first, and then raise the signal again.
    for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT']) {
      process.once(signal, () => {
        this.cleanUp();
        if (!attempt(() => process.kill(process.pid, signal))) process.kill(process.pid);
      });
    }
  }

  play(tune: Tune): void {
    if (!this.playing.has(tune)) this.start(tune);
    this.warnIfSilent();
  }

  /** Plays the closing tune, and waits no longer than it lasts. */
  async close(): Promise<void> {
    this.play('close');
    const end = performance.now() + 1000 * (secondsOf('close') + STARTUP_SECONDS);
    while (this.playing.size > 0 && performance.now() < end) await sleep(20);
    this.warnIfSilent();
  }

  private cleanUp(): void {
    for (const child of this.playing.values()) child.kill();
    // On Windows this fails while a program has a file open.
    attempt(() => this.folder && rmSync(this.folder, { recursive: true, maxRetries: 2 }));
  }

  private start(tune: Tune): void {
    const [program] = this.programs;
    if (!program) return;
    const finish = (status: unknown): void => {
      this.playing.delete(tune);
      if (status === 0) return;
      this.programs = this.programs.filter((other) => other !== program);
      this.start(tune);
    };
    const started = attempt(() => {
      const args = program.argsFor(this.fileOf(tune));
      const child = spawn(program.path, args, { stdio: 'ignore', windowsHide: true });
      this.playing.set(tune, child.once('error', finish).once('exit', finish));
      child.unref();
    });
    if (!started) finish(null);
  }

  private fileOf(tune: Tune): string {
    this.folder ??= mkdtempSync(join(tmpdir(), 'door-or-deal-'));
    const file = join(this.folder, `${tune}.wav`);
    if (!existsSync(file)) writeFileSync(file, toWav(tune));
    return file;
  }

  // A program can fail while a question is on the screen, so the warning waits for the next tune.
  private warnIfSilent(): void {
    if (this.programs.length > 0 || this.hasWarned) return;
    this.hasWarned = true;
    warn('no sound: found no working afplay, paplay, pw-play, aplay or PowerShell');
  }
}

/** Runs `task`, and says whether it succeeded. A sound error must never end a game. */
function attempt(task: () => unknown): boolean {
  try {
    task();
    return true;
  } catch {
    return false;
  }
}
