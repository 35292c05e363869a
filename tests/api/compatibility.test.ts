import { expect, test } from 'vitest';
import { z } from 'zod';
import { breakingChanges } from '../../scripts/compatibility/breaking-changes';
import { presentContract } from '../../scripts/compatibility/contract';
import { readSnapshot } from '../../scripts/compatibility/snapshot-file';

test('no route or mutation in the snapshot has changed in a way that breaks its clients', () => {
  const snapshot = readSnapshot();
  expect(snapshot['mutation issue.create'].takes.args.properties.name.type).toBe('string');
  expect(breakingChanges(snapshot, presentContract())).toEqual([]);
});

const text = z.string();
const row = (fields = {}) => z.object({ name: text, ...fields });
const tree = (leaf) => {
  const node = z.object({ leaf, children: z.array(z.lazy(() => node)) });
  return node;
};
const kind = (name, fields) => z.object({ kind: z.literal(name), ...fields });

function changes(side, before, now) {
  const io = side === 'takes' ? 'input' : 'output';
  const contract = (schema) => ({
    call: { takes: {}, gives: {}, [side]: { it: z.toJSONSchema(schema, { io }) } },
  });
  return breakingChanges(contract(before), contract(now)).join('; ').replaceAll('call: ', '');
}

test.each([
  ['takes', row(), row({ size: z.int().optional() }), ''],
  ['takes', row(), row({ name: text.nullable().optional() }), ''],
  ['takes', z.enum(['a']), z.enum(['a', 'b']), ''],
  ['takes', z.enum(['a', 'b']), z.literal('a').or(z.literal('b')), ''],
  ['takes', text.max(5), text.max(9), ''],
  ['takes', z.int(), z.number(), ''],
  ['takes', z.union([kind('a'), kind('b')]), z.union([kind('c'), kind('b'), kind('a')]), ''],
  ['takes', tree(text), tree(text.nullable()), ''],
  ['takes', row(), row({ size: z.int() }), 'it.size is now required'],
  ['takes', row(), z.object({}), 'it.name is gone'],
  ['takes', row(), row().strict(), 'it now refuses fields that it does not know'],
  ['takes', z.array(z.enum(['a', 'b'])), z.array(z.enum(['a'])), 'it[] no longer takes "b"'],
  ['takes', text, z.enum(['a']), 'it now takes only listed values'],
  [
    'takes',
    text.max(9),
    text.min(1).max(5),
    'it has the new minLength 1; it has the new maxLength 5',
  ],
  ['takes', text.nullable(), text, 'it no longer takes null'],
  ['takes', z.union([kind('a'), kind('b')]), kind('a'), 'it.kind no longer takes "b"'],
  [
    'takes',
    tree(text),
    tree(z.boolean()),
    expect.stringContaining('it.leaf no longer takes string'),
  ],
  ['gives', row(), row({ size: z.int() }), ''],
  ['gives', z.enum(['a']), z.enum(['a', 'b']), ''],
  ['gives', text.nullable(), text, ''],
  ['gives', row({ size: z.int() }), row(), 'it.size is gone'],
  ['gives', row(), row().partial(), 'it.name may now be absent'],
  ['gives', z.array(row()), z.array(row({ name: text.nullable() })), 'it[].name may now be null'],
  ['gives', z.record(text, text), z.record(text, z.boolean()), 'it.* may now be boolean'],
])(
  'additions pass and breaking changes are named (%#: what a call %s)',
  (side, before, now, found) => {
    expect(changes(side, before, now)).toEqual(found);
  },
);

test('a route may come, but not go, change its status, or begin to need a sign-in or a body', () => {
  const open = { is_public: true, takes: {}, gives: { 'answer 200': {} } };
  const closed = { takes: { body: { required: ['name'] } }, gives: { 'answer 201': {} } };
  expect(breakingChanges({ a: open }, { a: open, b: closed })).toEqual([]);
  expect(breakingChanges({ a: open, b: open }, { a: closed })).toEqual([
    'a: it now needs a sign-in',
    'a: answer 200 is gone',
    'a: body.name is now required',
    'b is gone',
  ]);
});
