import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkJson, type SuspectNumber } from './json-checks';
import { UsageError } from './usage-error';

const MAX_MEGABYTES = 16;

export interface RulesFile {
  readonly rules: Readonly<Record<string, unknown>>;
  readonly suspect?: SuspectNumber;
}

/** The JSON object in a UTF-8 or UTF-16 file. */
export function readRulesFile(path: string): RulesFile {
  const text = legacyHookDecode(readBytes(path));
  // UTF-16 with no byte-order mark comes out with zeros in it.
  if (/[\ufffd\0]/.test(text)) throw new UsageError(`${path} is not UTF-8 text; save it as UTF-8`);
  if (text.trim() === '') throw new UsageError(`${path} is empty`);
  const suspect = checkJson(path, text);
  const rules: unknown = JSON.parse(text, inLibraryCase);
  if (isRecord(rules)) return { rules, suspect };
  throw new UsageError(`${path} must hold one JSON object, with the rules as its fields`);
}

/** A name or a code may be in any letter case. */
function inLibraryCase(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (key === 'currency') return value.toUpperCase();
  return ['edition', 'banker', 'rounding', 'host'].includes(key) ? value.toLowerCase() : value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// A pipe or a device has no known size, so this reads at most one byte past the limit.
function readBytes(path: string): Buffer {
  const bytes = Buffer.allocUnsafe(MAX_MEGABYTES * 2 ** 20 + 1);
  let length = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    const { errno = 0, code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
    throw new UsageError(`cannot read ${path}: ${reason ?? message}`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  if (length === bytes.length) throw new UsageError(`${path} is over ${MAX_MEGABYTES} MB`);
  return bytes.subarray(0, length);
}
