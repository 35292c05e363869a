import fc from 'fast-check';
import { HOSTILE_MARKUP } from '../../support/markup';

// No value names a host to dial. The server has no mail, so an e-mail address leads nowhere.

const parsed = (json) => JSON.parse(json);

export const OPERATORS = [
  { $ne: null },
  { $gt: '' },
  { $regex: '(' },
  { $where: 'throw 1' },
  { $in: [{ $exists: true }] },
  { not: null },
  { oneOf: 1 },
  { 'a.b': 1, $set: { 'c\0': 1 } },
  { _bsontype: 'Code', toString: 1, valueOf: 1, toJSON: 1, length: 1e9 },
  { constructor: { prototype: { isPolluted: true } } },
  parsed('{"__proto__": {"isPolluted": true}}'),
];

const SHAPES = [null, [], {}, [null], [[]], [{}], ...OPERATORS, ...OPERATORS.map((one) => [one])];

const NUMBERS = [0, -1, 0.5, 1e-320, 2 ** 31, 2 ** 53 - 1, 1 - 2 ** 53, 2 ** 64, 1e308, -1e308];

const ODD_TEXTS = [
  ['', ' ', '\0', 'a\0b', '\ud800', 'a\udc00b', '\u202e\ufeff', 'a\r\nX-Injected: 1', 'İß😀'],
  ['__proto__', 'constructor', 'toString', '$ne', '$where', '$name', 'a.b', '{"$ne":null}'],
  ['(', '[', '*', '\\', '%', '$&', '"', ',', ';', ':', '-', '=1+1', 'null', 'None', 'NaN'],
  ['1e999', '-1', '9'.repeat(30), 'x'.repeat(255), '😀'.repeat(127), 'x'.repeat(3000)],
].flat();

const DAYS = ['0000-01-01', '0001-01-01', '9999-12-31', '2027-02-30', '1969-12-31'];
const INSTANTS = DAYS.map((day) => `${day}T23:59:59.999Z`);
const BOUNDS = [
  '9999-12-31;after',
  '0000-01-01;before',
  '9999999_months;gt;ago',
  ';;',
  '1:9999999:0',
];
const SCRIPT_LINKS = ['javascript:alert(1)', ' JaVa\tScRiPt:alert(1)', 'data:text/html,<script>'];

const oneOf = (values) => fc.constantFrom(...values);
const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const markup = fc
  .array(oneOf(HOSTILE_MARKUP), { minLength: 1, maxLength: 2 })
  .map((pieces) => pieces.join(''));

export const hostileText = weighted(
  [8, oneOf(ODD_TEXTS)],
  [2, markup],
  [2, oneOf([...DAYS, ...INSTANTS, ...BOUNDS])],
  [1, oneOf(SCRIPT_LINKS)],
);

/** Neither text nor a number, and so never taken for an address or a credential. */
export const hostileShape = oneOf(SHAPES);

const anything = weighted([3, hostileShape], [1, oneOf(NUMBERS)], [2, hostileText]);

function fitting({ name, schema }) {
  if (name.endsWith('html')) return weighted([4, markup], [1, oneOf(ODD_TEXTS)]);
  if (name.endsWith('email')) return hostileText.map((text) => `${text}@example.com`);
  if (schema.format === 'date') return oneOf(DAYS);
  if (schema.format === 'date-time') return oneOf(INSTANTS);
  if (['number', 'integer'].includes(schema.type)) return oneOf(NUMBERS);
  return schema.type === 'string' ? hostileText : anything;
}

/** Mostly of the field's own type, since that is what gets past its schema. */
export const hostileValueFor = (field) => weighted([3, fitting(field)], [1, anything]);
