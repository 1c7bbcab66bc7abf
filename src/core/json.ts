import { type Fields, isRecord } from './options';

/** The placeholder for a function in saved rules. */
export const FUNCTION_MARK = 'function';

/** A deep copy of the library's own data, with each function replaced by `onFunction`'s answer. */
export function copyData<T>(data: T, onFunction = (f: unknown): unknown => f): T {
  if (typeof data === 'function') return onFunction(data) as T;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item: unknown) => copyData(item, onFunction)) as T;
  const copy = { ...data };
  for (const key of Object.keys(copy) as (keyof T)[]) copy[key] = copyData(copy[key], onFunction);
  return copy;
}

export function toJson(data: unknown): unknown {
  return copyData(data, () => FUNCTION_MARK);
}

export function freezeDeep<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) for (const item of data) freezeDeep(item);
  else for (const key in data) if (Object.hasOwn(data, key)) freezeDeep(data[key]);
  return Object.freeze(data);
}

/** Whether `other` equals `json`, keys in any order. It terminates even if `other` has a cycle. */
export function sameJson(json: unknown, other: unknown): boolean {
  if (typeof json !== 'object' || json === null) return json === other;
  if (Array.isArray(json)) {
    return (
      Array.isArray(other) &&
      other.length === json.length &&
      json.every((item, index) => sameJson(item, other[index]))
    );
  }
  if (!isRecord(other)) return false;
  const keys = Object.keys(json);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => sameJson((json as Fields)[key], other[key]))
  );
}
