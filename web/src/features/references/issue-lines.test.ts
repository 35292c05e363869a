import { LIMITS, newId } from '@slipway/shared-types';
import { parseHtml } from '@slipway/shared-types/editor';
import { AllSelection, EditorState, TextSelection } from '@tiptap/pm/state';
import { expect, test } from 'vitest';
import { selectedLines, titleOf } from './issue-lines';

const CHIP = `<span data-type="reference" data-entity="issue" data-id="${newId()}"></span>`;

function linesOf(html, ...range) {
  const doc = parseHtml(html);
  const selection = range.length > 0 ? TextSelection.create(doc, ...range) : new AllSelection(doc);
  const lines = selectedLines(EditorState.create({ doc, selection }));
  return lines.map(({ node, isTicked }) => `${isTicked ? '✓' : ''}${node.textContent}`);
}

const title = (html) => titleOf(parseHtml(`<p>${html}</p>`).firstChild, () => 'ENG-1');

test('blank lines, code and lines that are issues already are passed over', () => {
  const tasks =
    '<ul><li><input type="checkbox" checked>Done</li><li><input type="checkbox">Due</li></ul>';
  const html = `<h2>Plan</h2><p> </p><pre>code</pre><p>${CHIP} </p><ol><li>One<ul><li>Two</li></ul></li></ol>${tasks}`;
  expect(linesOf(html)).toEqual(['Plan', 'One', 'Two', '✓Done', 'Due']);
});

test('a line counts whole if any of it is selected, or the caret is in it', () => {
  const html = '<p>One</p><p>Two</p><p>Three</p>';
  expect(linesOf(html, 3, 7)).toEqual(['One', 'Two']);
  expect(linesOf(html, 4, 11)).toEqual(['Two']);
  expect(linesOf(html, 6)).toEqual(['Two']);
});

test('a title says when it cannot hold all of its line', () => {
  expect(title('Fix <b>the</b> bug')).toEqual({ name: 'Fix the bug', isWhole: true });
  expect(title('First<br>second')).toEqual({ name: 'First', isWhole: false });
  expect(title('Read <a href="https://a.example">this</a>').isWhole).toBe(false);
  expect(title(`After ${CHIP}`)).toEqual({ name: 'After ENG-1', isWhole: false });
  expect(title('word '.repeat(100))).toEqual({
    name: `${'word '.repeat(50).trim()}…`,
    isWhole: false,
  });
  const { name } = title(`a${'😀'.repeat(200)}`);
  expect([name.length <= LIMITS.name, name.isWellFormed()]).toEqual([true, true]);
});
