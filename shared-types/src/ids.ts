import { v4, v5 } from 'uuid';

const NAMESPACE = '6f1d3c52-9a47-4b0e-8c35-2e7b5d90a1c4';

/** Works on plain HTTP too, where browsers have no `crypto.randomUUID`. */
export function newId(): string {
  return v4();
}

/** The same id for the same parts, wherever and whenever it is worked out. */
export function derivedId(...parts: (string | number)[]): string {
  return v5(JSON.stringify(parts), NAMESPACE);
}
