import { Search } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { Input } from './input';
import { isComposing } from './keyboard';

interface SearchBarProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  /** Called on the down arrow and on Enter, to go on in the list. */
  onLeave?: () => void;
  ref?: Ref<HTMLInputElement>;
}

/** The line under a screen's header that narrows its list. Esc empties and leaves it. */
export function SearchBar({
  label,
  placeholder = label,
  value,
  onChange,
  onLeave,
  ref,
}: SearchBarProps): ReactElement {
  return (
    <label className="flex h-10 shrink-0 items-center gap-2.5 border-b px-4 text-third focus-within:text-accent">
      <Search />
      <Input
        bare
        ref={ref}
        role="searchbox"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (['ArrowDown', 'Enter'].includes(event.key) && onLeave && !isComposing(event)) {
            // Or the same press would act on the list too.
            event.preventDefault();
            onLeave();
          }
          if (event.key !== 'Escape') return;
          onChange('');
          event.currentTarget.blur();
        }}
        className="text-main"
      />
    </label>
  );
}
