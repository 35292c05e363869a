import clsx from 'clsx';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { OVERLAY_CLASS, OVERLAY_ITEM_CLASS } from '../../../ui/overlay';

export interface Choice {
  label: string;
  icon: ReactNode;
  /** Choices of one group follow each other, under its name. */
  group?: string;
  /** What to type for the same result. */
  hint?: string;
  /** Called once the words that found it are gone from the text. */
  pick(): void;
}

export interface SuggestionListProps {
  id: string;
  label: string;
  choices: readonly Choice[];
  active: number;
  onPoint: (index: number) => void;
  onPick: (choice: Choice) => void;
}

function reveal(row: HTMLElement | null): void {
  const list = row?.parentElement;
  if (!row || !list) return;
  // Leaves room for a group's name above its first row.
  const top = row.offsetTop - row.offsetHeight;
  const bottom = row.offsetTop + row.offsetHeight + 4 - list.clientHeight;
  if (!row.matches(':hover')) list.scrollTop = Math.min(top, Math.max(bottom, list.scrollTop));
}

/** What the typed words may stand for. The caret stays in the text, which handles the keys. */
export function SuggestionList(props: SuggestionListProps): ReactElement | null {
  const { id, label, choices, active, onPoint, onPick } = props;
  if (choices.length === 0) return null;
  return (
    <div
      id={id}
      role="listbox"
      aria-label={label}
      tabIndex={0}
      className={clsx(OVERLAY_CLASS, 'relative max-h-[min(20rem,42vh)] w-64 overflow-y-auto p-1')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {choices.map((choice, index) => (
        <Fragment key={choice.label}>
          {choice.group !== choices[index - 1]?.group && (
            <div aria-hidden className="px-2 py-1.5 text-sm text-third">
              {choice.group}
            </div>
          )}
          <div
            id={`${id}-${index}`}
            ref={index === active ? reveal : undefined}
            role="option"
            aria-selected={index === active}
            data-selected={index === active}
            className={OVERLAY_ITEM_CLASS}
            onMouseMove={(event) => (event.movementX || event.movementY) && onPoint(index)}
            onClick={() => onPick(choice)}
          >
            <span aria-hidden className="flex w-5 justify-center text-lg text-second">
              {choice.icon}
            </span>
            <span className="flex-1 truncate">{choice.label}</span>
            {choice.hint && (
              <span aria-hidden className="font-mono text-xs text-third">
                {choice.hint}
              </span>
            )}
          </div>
        </Fragment>
      ))}
    </div>
  );
}
