import { readNumberTerm } from '@slipway/shared-types';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Input } from '../../../ui/input';
import type { ValuesProps } from './values-props';

export function NumberValues({ condition, words, onChange, onDone }: ValuesProps): ReactElement {
  const [text, setText] = useState(condition.values.filter(readNumberTerm).join(', '));
  const [unread, setUnread] = useState<string>();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const terms = text.replaceAll(/\s/g, '').split(',').filter(Boolean);
    const wrong = terms.find((term) => !readNumberTerm(term));
    if (wrong) return setUnread(wrong);
    onChange(terms);
    onDone();
  }

  return (
    <>
      <Input
        bare
        autoFocus
        aria-label={words.fields.of(condition.field).label}
        aria-invalid={unread !== undefined}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        className="h-9 px-3"
      />
      <p role="status" className="border-t px-3 py-2 text-sm text-second">
        {unread && <span className="text-danger">“{unread}” is not a number. </span>}
        Write 5, &gt;5, &lt;=2.5 or 1..5, then Enter.
      </p>
    </>
  );
}
