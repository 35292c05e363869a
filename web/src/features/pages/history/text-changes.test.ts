import { parseHtml } from '@slipway/shared-types/editor';
import { expect, test } from 'vitest';
import { compareTexts } from './text-changes';

const SIGNS = { added: '+', removed: '-', changed: '~' };

function changesOf(before: string, after: string): string[] {
  const { doc, changes } = compareTexts(parseHtml(before), parseHtml(after));
  doc.check();
  return changes.map(
    ({ kind, from, to, note }) =>
      SIGNS[kind] + (note ?? doc.textBetween(from, to, '|', (leaf) => leaf.attrs['src'])),
  );
}

const task = (isDone: boolean) =>
  `<ul data-type="taskList"><li data-type="taskItem" data-checked="${isDone}"><p>Ship</p></li></ul>`;
const image = (name: string, width = 100) => `<img src="https://a.test/${name}" width="${width}">`;
const row = (...cells: string[]) => `<table><tr><td>${cells.join('</td><td>')}</td></tr></table>`;
const diagram = (code: string) => `<pre><code class="language-mermaid">${code}</code></pre>`;
const thread = '<span data-thread="00000000-0000-4000-8000-000000000000">';

test.each([
  ['<p>We ship on Monday</p>', '<p>We ship on Friday</p>', ['-Monday', '+Friday']],
  ['<p>A red old car here</p>', '<p>A blue new car here</p>', ['-red old', '+blue new']],
  ['<p>One two</p>', '<p>Intro</p><p>One two three</p>', ['+Intro', '+ three']],
  ['<p>Very bold move</p>', '<p>Very <b>bo</b>ld move</p>', ['~bold']],
  ['<p>Goals</p>', '<h2>Goals</h2>', ['~Was plain text']],
  ['<ul><li>A</li><li>B</li></ul>', '<ol><li>B</li></ol>', ['~Was bulleted', '-A']],
  ['<pre>a = 1\nb = 2</pre>', '<pre>a = 1\nb = 3</pre>', ['-2', '+3']],
  [diagram('graph A B'), diagram('graph A C'), ['-graph A B', '+graph A C']],
  [task(false), task(true), ['~Ticked']],
  [image('a'), image('a', 200), ['~Resized']],
  [image('a'), image('b'), ['-https://a.test/a', '+https://a.test/b']],
  [row('x', 'y'), row('y', 'z'), ['-x', '+y', '-y', '+z']],
  ['', '<p>First</p>', ['+First']],
  ['<p>Same text</p>', `<p>Sa${thread}me</span> text</p>`, []],
])('from %s to %s', (before, after, changes) => {
  expect(changesOf(before, after)).toEqual(changes);
});
