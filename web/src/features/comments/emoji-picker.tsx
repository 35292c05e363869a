import { emoji } from '@slipway/shared-types';
import { Toolbar } from 'radix-ui';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Input } from '../../ui/input';
import { isComposing } from '../../ui/keyboard';
import { searchItems } from '../../ui/text-search';
import { EMOJI_CHOICES, type EmojiChoice } from './emoji-choices';

const COLUMNS = 8;
const ROW_STEPS: Record<string, number> = { ArrowDown: COLUMNS, ArrowUp: -COLUMNS };

/** Any emoji that is typed or pasted is offered too. */
function choicesFor(query: string): readonly EmojiChoice[] {
  const isEmoji = !/^[\d-]*$/.test(query) && emoji.safeParse(query).success;
  return isEmoji ? [{ emoji: query, label: query }] : searchItems(EMOJI_CHOICES, query);
}

export function EmojiPicker({ onPick }: { onPick: (emoji: string) => void }): ReactElement {
  const [query, setQuery] = useState('');
  const panel = useRef<HTMLDivElement>(null);
  const choices = choicesFor(query.trim());

  function pickFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event) || !choices[0]) return;
    event.preventDefault();
    onPick(choices[0].emoji);
  }

  function changeRow(event: KeyboardEvent): void {
    const step = ROW_STEPS[event.key];
    if (!step || isComposing(event)) return;
    event.preventDefault();
    const buttons = [...(panel.current?.querySelectorAll('button') ?? [])];
    const from = buttons.findIndex((button) => button === event.target);
    const to = from < 0 ? Math.min(step, 0) : Math.min(from + step, buttons.length - 1);
    (buttons[to] ?? panel.current?.querySelector('input'))?.focus();
  }

  return (
    <div ref={panel} onKeyDown={changeRow} className="w-66">
      <div className="border-b px-3 py-2">
        <Input
          bare
          aria-label="Search emoji"
          placeholder="Search, or paste any emoji…"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={pickFirst}
        />
      </div>
      {choices.length === 0 && <p className="p-3 text-second">No matches</p>}
      <Toolbar.Root
        aria-label="Emoji"
        orientation="horizontal"
        className="grid grid-cols-8 p-1 empty:hidden"
      >
        {choices.map((choice) => (
          <Toolbar.Button
            key={choice.emoji}
            aria-label={choice.label}
            title={choice.label}
            onClick={() => onPick(choice.emoji)}
            className="size-8 rounded-md text-lg hover:bg-hover"
          >
            {choice.emoji}
          </Toolbar.Button>
        ))}
      </Toolbar.Root>
    </div>
  );
}
