import clsx from 'clsx';
import { Unlink } from 'lucide-react';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { Button } from '../button';
import { Popover } from '../popover';
import type { Point } from './follow-pointer';
import { ROW_HEIGHT, type TimelineOverlay } from './geometry';
import { arrowHead, linkPath, type Anchor } from './link-path';
import type { LinkDraft, LinkEnd } from './use-link-drag';

/** Lines are cut off this far beyond what is drawn, as their other end may be centuries away. */
const OVERSHOOT = 2 * ROW_HEIGHT;

/** A line from one bar to another. */
export interface TimelineLink {
  id: string;
  from: LinkEnd;
  to: LinkEnd;
  /** What it means: 'ENG-1 blocks ENG-2'. */
  text: string;
  /** Why the dates break it, if they do. */
  problem: string | undefined;
  /** Missing if the user may not. */
  remove: (() => void) | undefined;
}

export interface Linking {
  /** The links that start or end in the drawn rows. */
  linksOf(drawn: TimelineOverlay['drawn']): TimelineLink[];
  /** What a link between these ends would mean. */
  describe(from: LinkEnd, to: LinkEnd): string;
  onLink(from: LinkEnd, to: LinkEnd): void;
}

interface LinksProps {
  overlay: TimelineOverlay;
  linking: Linking;
  draft: LinkDraft | undefined;
}

export function TimelineLinks({ overlay, linking, draft }: LinksProps): ReactElement {
  const { frame, drawn, geometryOf } = overlay;
  const [chosen, setChosen] = useState<Point & { id: string }>();
  const [top, bottom] = [drawn[0] * ROW_HEIGHT, (drawn[1] + 2) * ROW_HEIGHT];
  const links = linking.linksOf(drawn);
  const chosenLink = links.find((link) => link.id === chosen?.id);

  function anchorOf({ index, edge }: LinkEnd): Anchor | undefined {
    const { bar } = geometryOf(index) ?? {};
    if (!bar) return undefined;
    const x = edge === 'start' ? bar.left : bar.right;
    return {
      edge,
      x: Math.max(-OVERSHOOT, Math.min(frame.trackWidth + OVERSHOOT, x)),
      y: Math.max(top - OVERSHOOT, Math.min(bottom + OVERSHOOT, (index + 0.5) * ROW_HEIGHT)),
    };
  }
  function choose(id: string, event: MouseEvent<SVGElement>): void {
    const box = event.currentTarget.ownerSVGElement?.getBoundingClientRect();
    if (box) setChosen({ id, x: event.clientX - box.left, y: event.clientY - box.top + top });
  }
  function lineOf(link: TimelineLink): ReactElement | undefined {
    const [from, to] = [anchorOf(link.from), anchorOf(link.to)];
    if (!from || !to) return undefined;
    const path = linkPath(from, to);
    return (
      <g
        key={link.id}
        data-link={link.text}
        data-violated={link.problem && ''}
        onClick={(event) => choose(link.id, event)}
        className={clsx(
          'cursor-pointer hover:stroke-2',
          link === chosenLink && 'stroke-2',
          link.problem ? 'text-danger' : 'text-third hover:text-accent',
        )}
      >
        <title>{link.problem ?? link.text}</title>
        <path d={path} stroke="currentColor" strokeDasharray={link.problem && '4 3'} />
        <path d={path} strokeWidth={9} className={draft ? '' : '[pointer-events:stroke]'} />
        <path d={arrowHead(to)} fill="currentColor" />
      </g>
    );
  }

  const origin = draft && anchorOf(draft.from);
  const target = draft?.to && anchorOf(draft.to);
  return (
    <>
      <svg
        aria-hidden
        fill="none"
        strokeWidth={1.25}
        strokeLinejoin="round"
        viewBox={`0 ${top} ${frame.trackWidth} ${bottom - top}`}
        className="absolute left-0"
        style={{ top, width: frame.trackWidth, height: bottom - top }}
      >
        {links.map(lineOf)}
        {origin && (
          <g className="text-accent" stroke="currentColor" strokeWidth={2}>
            {target ? (
              <path d={linkPath(origin, target) + arrowHead(target)} />
            ) : (
              <line x1={origin.x} y1={origin.y} x2={draft.at.x} y2={draft.at.y} />
            )}
          </g>
        )}
      </svg>
      {chosen && chosenLink && (
        <LinkCard link={chosenLink} at={chosen} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}

interface LinkCardProps {
  link: TimelineLink;
  at: Point;
  onClose(): void;
}

function LinkCard({ link, at, onClose }: LinkCardProps): ReactElement {
  const { text, problem, remove } = link;
  const spot = <div className="absolute" style={{ left: at.x, top: at.y }} />;
  function removeAndClose(): void {
    onClose();
    remove?.();
  }
  return (
    <Popover label="Dependency" trigger={spot} open onOpenChange={onClose} className="max-w-72">
      <div className="flex flex-col items-start gap-2 p-3">
        <p className={problem && 'text-danger'}>{problem ?? text}</p>
        {remove && (
          <Button size="sm" icon={<Unlink />} onClick={removeAndClose}>
            Remove dependency
          </Button>
        )}
      </div>
    </Popover>
  );
}
