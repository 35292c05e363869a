import clsx from 'clsx';
import type { ReactElement } from 'react';
import { OVERLAY_CLASS, OVERLAY_ITEM_CLASS } from '../../ui/overlay';
import type { PickerOption } from '../../ui/picker';

export interface MentionListProps {
  id: string;
  people: readonly PickerOption[];
  active: number;
  onPick: (person: PickerOption) => void;
}

/** The people that an `@` may stand for. The caret stays in the text, which handles the keys. */
export function MentionList({ id, people, active, onPick }: MentionListProps): ReactElement | null {
  if (people.length === 0) return null;
  return (
    <div
      id={id}
      role="listbox"
      aria-label="People to mention"
      className={clsx(OVERLAY_CLASS, 'w-56 p-1')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {people.map((person, index) => (
        <div
          key={person.value}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === active}
          data-selected={index === active}
          className={clsx(OVERLAY_ITEM_CLASS, 'hover:bg-hover')}
          onClick={() => onPick(person)}
        >
          {person.icon}
          <bdi className="truncate">{person.label}</bdi>
        </div>
      ))}
    </div>
  );
}
