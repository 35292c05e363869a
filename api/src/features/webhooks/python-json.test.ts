import { expect, test } from 'vitest';
import { pythonJson } from './python-json';

test('it writes what Python’s json.dumps writes', () => {
  const value = { a: [1, 2.5, null], b: {}, c: [], d: { e: 'x,\n  y: "é😀"\u007F' }, f: true };
  expect(pythonJson(value)).toBe(
    String.raw`{"a": [1, 2.5, null], "b": {}, "c": [], "d": {"e": "x,\n  y: \"\u00e9\ud83d\ude00\"\u007f"}, "f": true}`,
  );
  expect(JSON.parse(pythonJson(value))).toEqual(value);
});
