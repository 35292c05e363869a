import { CalendarCheck, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../button';
import { useCommands, type Command } from '../commands';
import { SegmentedControl } from '../segmented-control';
import { ZOOMS, type Zoom } from './geometry';

const LEVELS = Object.keys(ZOOMS) as Zoom[];
const SEGMENTS = LEVELS.map((value) => ({ value, label: ZOOMS[value].label }));

interface TimelineToolbarProps {
  zoom: Zoom;
  /** The dates of the bar that is being dragged, whose ends may be out of sight. */
  status: string;
  onZoom(zoom: Zoom): void;
  onToday(): void;
  onScroll(direction: 1 | -1): void;
  children: ReactNode;
}

/** The controls of the scale, and their keys. */
export function TimelineToolbar(props: TimelineToolbarProps): ReactElement {
  const { zoom, status, onZoom, onToday, onScroll, children } = props;
  const [closer, further] = [-1, 1].map((step) => LEVELS[LEVELS.indexOf(zoom) + step]);
  const commands: Command[] = [
    { label: 'Go to today', icon: CalendarCheck, shortcuts: ['T'], run: onToday },
    { label: 'Scroll back', shortcuts: ['ArrowLeft'], isHidden: true, run: () => onScroll(-1) },
    { label: 'Scroll forward', shortcuts: ['ArrowRight'], isHidden: true, run: () => onScroll(1) },
  ];
  if (closer)
    commands.push({
      label: 'Zoom in',
      icon: ZoomIn,
      shortcuts: ['+', '='],
      run: () => onZoom(closer),
    });
  if (further)
    commands.push({
      label: 'Zoom out',
      icon: ZoomOut,
      shortcuts: ['-'],
      run: () => onZoom(further),
    });
  useCommands(commands);

  return (
    <div className="flex h-10 shrink-0 items-center gap-2 border-b px-4">
      {children}
      <span aria-live="polite" className="min-w-0 flex-1 truncate text-end text-sm text-second">
        {status}
      </span>
      <Button size="sm" shortcut="T" onClick={onToday}>
        Today
      </Button>
      <SegmentedControl label="Zoom" options={SEGMENTS} value={zoom} onChange={onZoom} />
    </div>
  );
}
