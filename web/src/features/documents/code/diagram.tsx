import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTheme } from '../../../ui/theme';
import type { Drawing } from './draw-diagram';

const TYPING_PAUSE_MS = 250;
const NOT_LOADED = 'Diagrams need a connection the first time. Reload when you are online.';

export function useDrawing(source: string | undefined): Drawing | undefined {
  const { theme } = useTheme();
  const [drawing, setDrawing] = useState<Drawing>();
  const pause = useRef(0);
  useEffect(() => {
    if (!source?.trim()) return undefined;
    let isCurrent = true;
    const timer = setTimeout(() => {
      void import('./draw-diagram')
        .then(({ drawDiagram }) => drawDiagram(source, theme))
        .catch(() => ({ problem: NOT_LOADED }))
        .then((drawn) => isCurrent && setDrawing(drawn));
    }, pause.current);
    pause.current = TYPING_PAUSE_MS;
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, theme]);
  return source?.trim() ? drawing : undefined;
}

export function Diagram({ drawing, source }: { drawing: Drawing; source: string }): ReactElement {
  if ('problem' in drawing) {
    return (
      <div role="status" className="border-t px-3.5 py-2.5 text-sm text-danger">
        <div className="font-semibold">This diagram cannot be drawn</div>
        <div className="mt-1 font-mono whitespace-pre-wrap">{drawing.problem}</div>
      </div>
    );
  }
  return (
    <img
      src={drawing.address}
      width={drawing.width}
      height={drawing.height}
      alt={`Diagram: ${source}`}
      draggable={false}
      className={clsx(
        'mx-auto box-content max-w-[calc(100%-1.5rem)] px-3 pt-1 pb-5',
        drawing.theme === 'dark' && 'print:hue-rotate-180 print:invert',
      )}
    />
  );
}
