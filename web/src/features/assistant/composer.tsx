import type { Focus } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { ArrowUp, ChevronDown, Square } from 'lucide-react';
import type { KeyboardEvent, ReactElement, Ref } from 'react';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { Picker } from '../../ui/picker';
import { Textarea } from '../../ui/textarea';
import { callChat } from './chats';
import { FocusPicker } from './focus-picker';
import type { ModelChoice } from './use-model';

interface ComposerProps {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  onText(text: string): void;
  focus: Focus | null;
  onFocus(focus: Focus | null): void;
  model: ModelChoice;
  /** Whether the chat has no question yet. */
  isFirst: boolean;
  onSend(): void;
  /** Given while an answer streams. */
  onStop: (() => void) | undefined;
}

export function Composer({ ref, ...props }: ComposerProps): ReactElement {
  const { text, onText, focus, onFocus, model, isFirst, onSend, onStop } = props;
  const { slug: workspace_slug } = useSession();
  const suggested = useQuery({
    queryKey: ['assistant', 'placeholder', workspace_slug, focus],
    queryFn: () => callChat<{ placeholder: string }>('get-placeholder', { workspace_slug, focus }),
    enabled: isFirst && focus !== null,
  }).data?.placeholder;
  const isReady = text.trim() !== '' && !onStop;

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') onStop?.();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    if (isReady) onSend();
  }

  return (
    <div className="flex flex-col gap-2 rounded-xl border bg-raised p-2.5 focus-within:border-accent">
      <Textarea
        bare
        ref={ref}
        autoFocus
        rows={2}
        aria-label="Your question"
        placeholder={isFirst ? (suggested ?? 'Ask a question') : 'Ask a follow-up question'}
        value={text}
        onChange={(event) => onText(event.target.value)}
        onKeyDown={handleKey}
        className="max-h-[30dvh] px-1 text-doc"
      />
      <div className="flex items-center gap-1.5">
        <FocusPicker value={focus} onChange={onFocus} />
        {model.models.length > 1 && (
          <Picker
            label="Model"
            side="top"
            options={model.models.map((id) => ({ value: id, label: id }))}
            value={model.chosen}
            onChange={model.choose}
            trigger={
              <Button
                size="sm"
                variant="ghost"
                aria-label={`Model: ${model.chosen}`}
                className="max-w-48 min-w-0 shrink!"
              >
                <span className="truncate">{model.chosen}</span>
                <ChevronDown size={12} />
              </Button>
            }
          />
        )}
        <Button
          size="sm"
          variant={onStop ? 'secondary' : 'primary'}
          icon={onStop ? <Square size={12} /> : <ArrowUp />}
          disabled={!onStop && !isReady}
          // The second press of a double click would stop what the first has sent.
          onClick={({ detail }) => detail < 2 && (onStop ?? onSend)()}
          className="ms-auto"
        >
          {onStop ? 'Stop' : 'Send'}
        </Button>
      </div>
    </div>
  );
}
