import { useEditorState, type Editor } from '@tiptap/react';
import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';

/** A heading starts the current section once it is this near the top of the window. */
const READING_LINE_PX = 140;
const INDENTS = ['ps-3', 'ps-6', 'ps-9'];

interface Heading {
  level: number;
  text: string;
  position: number;
}

/** Those inside tables, quotes and toggles are not sections of the page. */
function headingsOf(editor: Editor): Heading[] {
  const headings: Heading[] = [];
  editor.state.doc.forEach((node, position) => {
    const text = node.type.name === 'heading' && node.textContent.trim();
    if (text) headings.push({ level: Number(node.attrs['level']), text, position });
  });
  return headings;
}

function headingElements(editor: Editor): HTMLElement[] {
  if (editor.isDestroyed) return [];
  return headingsOf(editor)
    .map(({ position }) => editor.view.nodeDOM(position))
    .filter((element) => element instanceof HTMLElement);
}

/** The index of the section being read, and a way to go to another. */
function useSection(editor: Editor, count: number): [number, (index: number) => void] {
  const [scrolledTo, setScrolledTo] = useState(0);
  // The last sections may never reach the top, so a choice holds until the reader moves on.
  const [chosen, setChosen] = useState<{ index: number; top: number }>();

  useEffect(() => {
    let frame = 0;
    function measure(): void {
      const tops = headingElements(editor).map((element) => element.getBoundingClientRect().top);
      const passed = tops.findLastIndex((top) => top < READING_LINE_PX);
      setScrolledTo(Math.max(0, passed));
      setChosen((last) => (last && tops[last.index] === last.top ? last : undefined));
    }
    function measureSoon(): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    }
    measureSoon();
    window.addEventListener('scroll', measureSoon, { capture: true, passive: true });
    return () => {
      cancelAnimationFrame(frame);
      window.removeEventListener('scroll', measureSoon, { capture: true });
    };
  }, [editor, count]);

  function goTo(index: number): void {
    const element = headingElements(editor)[index];
    if (!element) return;
    element.scrollIntoView({ block: 'start' });
    setChosen({ index, top: element.getBoundingClientRect().top });
  }

  return [chosen?.index ?? scrolledTo, goTo];
}

/** The headings of a text, as links to its sections. */
export default function Outline({ editor }: { editor: Editor }): ReactElement | null {
  const headings = useEditorState({
    editor,
    selector: () => headingsOf(editor).map(({ level, text }) => ({ level, text })),
  });
  const [current, goTo] = useSection(editor, headings.length);
  if (headings.length === 0) return null;

  const levels = [...new Set(headings.map(({ level }) => level))].toSorted();
  return (
    <nav aria-label="Outline" className="print:hidden">
      <ol className="border-s">
        {headings.map(({ level, text }, index) => (
          <li key={index} className="-ms-px">
            <button
              type="button"
              title={text}
              aria-current={index === current ? 'location' : undefined}
              onClick={() => goTo(index)}
              className={clsx(
                'block w-full truncate border-s py-1 pe-1 text-start text-sm -outline-offset-2 hover:text-main',
                index === current ? 'border-accent text-main' : 'text-third',
                INDENTS[levels.indexOf(level)] ?? 'ps-12',
              )}
            >
              <bdi>{text}</bdi>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
