import {
  completeQuery,
  parseQuery,
  printQuery,
  QueryError,
  type IssueFilter,
  type Suggestion,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { useId, useLayoutEffect, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Input } from '../../../ui/input';
import { OVERLAY_CLASS, OVERLAY_ITEM_CLASS } from '../../../ui/overlay';
import { FieldIcon } from './new-condition';
import type { FilterWords } from './use-filter-words';

const MOST_SUGGESTIONS = 16;

interface QueryInputProps {
  filter: IssueFilter;
  words: FilterWords;
  onApply: (filter: IssueFilter) => void;
  onClose: () => void;
}

/** The filter as text. Tab completes; Enter applies it, or points at what is wrong. */
export function QueryInput({ filter, words, onApply, onClose }: QueryInputProps): ReactElement {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [first] = useState(() => printQuery(filter, words.vocabulary).replace(/.$/, '$& '));
  const [text, setText] = useState(first);
  const [caret, setCaret] = useState(first.length);
  const [active, setActive] = useState<number>();
  const [error, setError] = useState<QueryError>();
  const [isFocused, setFocused] = useState(true);

  const [wantedCaret, placeCaret] = useState({ at: first.length });
  useLayoutEffect(
    () => input.current?.setSelectionRange(wantedCaret.at, wantedCaret.at),
    [wantedCaret],
  );
  useLayoutEffect(() => {
    if (active !== undefined)
      document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [listId, active]);

  const completion = completeQuery(text, caret, words.vocabulary);
  const suggestions = error || !isFocused ? [] : completion.suggestions.slice(0, MOST_SUGGESTIONS);

  function edit(next: string, at: number): void {
    setText(next);
    setCaret(at);
    setActive(undefined);
    setError(undefined);
  }

  function accept({ insert }: Suggestion): void {
    const rest = text.slice(completion.to);
    const typed =
      text.slice(0, completion.from) + insert + (insert.endsWith(':') || rest ? '' : ' ');
    edit(typed + rest, typed.length);
    placeCaret({ at: typed.length });
  }

  function apply(): void {
    const read = parseQuery(text, words.vocabulary);
    if (read instanceof QueryError) {
      setError(read);
      return input.current?.setSelectionRange(read.from, read.to);
    }
    if (text !== first) onApply(read);
    onClose();
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const isInWord = completion.to > completion.from || /[:,]/.test(text.charAt(caret - 1));
    const chosen = suggestions[active ?? (key === 'Tab' && isInWord ? 0 : -1)];
    const { length } = suggestions;
    if (key === 'Escape') onClose();
    else if ((key === 'Enter' || key === 'Tab') && chosen && !event.shiftKey) accept(chosen);
    else if (key === 'Enter') apply();
    else if (key === 'ArrowDown' && length > 0) setActive(((active ?? -1) + 1) % length);
    else if (key === 'ArrowUp' && length > 0) setActive(((active ?? 0) + length - 1) % length);
    else return;
    event.preventDefault();
  }

  return (
    <div className="relative min-w-40 flex-1">
      <Input
        ref={input}
        autoFocus
        role="combobox"
        aria-label="Filter query"
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={listId}
        aria-activedescendant={active === undefined ? undefined : `${listId}-${active}`}
        aria-invalid={error !== undefined}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        dir="ltr"
        placeholder="assignee:me priority:high,urgent -label:ui due:<1w"
        value={text}
        onChange={({ target }) => edit(target.value, target.selectionEnd ?? target.value.length)}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionEnd ?? text.length)}
        onKeyDown={handleKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => (text === first ? onClose() : setFocused(false))}
        className="h-7!"
      />
      {error && (
        <div role="alert" className={clsx(OVERLAY_CLASS, 'absolute inset-x-0 top-8 px-2.5 py-2')}>
          <p className="text-danger">{error.message}</p>
          <p dir="ltr" className="mt-1 wrap-anywhere text-second">
            {text.slice(0, error.from)}
            <mark className="bg-transparent font-medium text-danger underline decoration-wavy underline-offset-3">
              {text.slice(error.from, error.to)}
            </mark>
            {text.slice(error.to)}
          </p>
        </div>
      )}
      <div
        hidden={suggestions.length === 0}
        onMouseDown={(event) => event.preventDefault()}
        className={clsx(OVERLAY_CLASS, 'absolute top-8 w-80 max-w-full')}
      >
        <ul
          id={listId}
          role="listbox"
          aria-label="Completions"
          className="max-h-72 overflow-y-auto p-1"
        >
          {suggestions.map((suggestion, index) => {
            const { insert, label, field, value } = suggestion;
            const isChoice = value !== undefined && words.fields.of(field).kind === 'choice';
            return (
              <li
                key={insert}
                id={`${listId}-${index}`}
                role="option"
                aria-selected={index === active}
                data-selected={index === active}
                onClick={() => accept(suggestion)}
                className={clsx(OVERLAY_ITEM_CLASS, 'hover:bg-hover')}
              >
                <span aria-hidden className="flex shrink-0 text-second">
                  {isChoice ? (
                    words.describe(field, value).icon
                  ) : (
                    <FieldIcon field={field} words={words} />
                  )}
                </span>
                <bdi className="flex-1 truncate text-start">{label}</bdi>
                <span className="max-w-1/2 truncate text-sm text-second">{insert}</span>
              </li>
            );
          })}
        </ul>
        <p className="border-t px-3 py-2 text-sm text-second">
          Tab completes, Enter applies. Put - before a condition for “not”, and OR between two.
        </p>
      </div>
    </div>
  );
}
