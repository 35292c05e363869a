import type { JSONContent } from '@tiptap/react';
import clsx from 'clsx';
import { useEffect, useId, useImperativeHandle, useState } from 'react';
import type { ReactElement, Ref } from 'react';
import { OVERLAY_CLASS, OVERLAY_ITEM_CLASS } from '../../ui/overlay';
import { useMentionSections, type MentionKind } from './mention-choices';
import type { TextPlace } from './text-kit';

export interface MentionKeys {
  /** Whether the list has used the key. */
  press(key: string): boolean;
}

export interface MentionListProps {
  /** The editor's element, which keeps the focus and passes on the keys. */
  text: HTMLElement;
  place: TextPlace;
  query: string;
  only: MentionKind | undefined;
  onPick(node: JSONContent): void;
  keys: Ref<MentionKeys>;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The people, pages and issues that an `@` may stand for. */
export function MentionList(props: MentionListProps): ReactElement | null {
  const { text, place, query, only, onPick, keys } = props;
  const id = useId();
  const sections = useMentionSections(place, query, only);
  const choices = sections.flatMap((section) => section.choices);
  const [chosen, setChosen] = useState({ query, id: '' });
  const active =
    choices.find((one) => one.id === chosen.id && chosen.query === query) ?? choices[0];
  const activeId = active && `${id}-${active.id}`;

  useImperativeHandle(keys, () => ({
    press(key) {
      if (!active) return false;
      const step = STEPS[key];
      if (step) {
        const next = choices.at((choices.indexOf(active) + step) % choices.length);
        setChosen({ query, id: next?.id ?? '' });
      } else if (key === 'Enter' || key === 'Tab') onPick(active.node);
      else return false;
      return true;
    },
  }));

  useEffect(() => {
    if (!activeId) return undefined;
    text.setAttribute('aria-controls', id);
    text.setAttribute('aria-activedescendant', activeId);
    return () => {
      text.removeAttribute('aria-controls');
      text.removeAttribute('aria-activedescendant');
    };
  }, [text, id, activeId]);

  useEffect(() => {
    if (chosen.id)
      document.getElementById(`${id}-${chosen.id}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, chosen]);

  // Without a match, what follows an "@" is just text, unless a mention was asked for.
  if (!active) {
    if (!only) return null;
    return (
      <p role="status" className={clsx(OVERLAY_CLASS, 'px-3 py-2 text-third')}>
        No matching {only.toLowerCase()}
      </p>
    );
  }
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Mention"
      className={clsx(
        OVERLAY_CLASS,
        'max-h-[min(30rem,45dvh)] w-88 max-w-[calc(100vw-1rem)] scroll-py-8 overflow-y-auto p-1',
      )}
      onMouseDown={(event) => event.preventDefault()}
    >
      {sections.map((section) => (
        <div key={section.kind} role="group" aria-label={section.kind}>
          <div aria-hidden className="px-2 pt-1.5 pb-1 text-sm font-medium text-third">
            {section.kind}
          </div>
          {section.choices.map((choice) => (
            <div
              key={choice.id}
              id={`${id}-${choice.id}`}
              role="option"
              aria-selected={choice === active}
              data-selected={choice === active}
              className={clsx(OVERLAY_ITEM_CLASS, 'hover:bg-hover')}
              onClick={() => onPick(choice.node)}
            >
              <span className="flex shrink-0 text-second">{choice.icon}</span>
              <bdi className="truncate">{choice.label}</bdi>
              {choice.hint && (
                <span className="ms-auto max-w-2/5 shrink-0 truncate text-sm text-second">
                  {choice.hint}
                </span>
              )}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
