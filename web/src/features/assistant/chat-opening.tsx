import { CHAT_PATH, type ChatTemplate, type Focus } from '@slipway/shared-types';
import { MessageCircleDashed, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../../data/use-answer';
import { EmptyState } from '../../ui/empty-state';

interface ChatOpeningProps {
  focus: Focus | null;
  isTemporary: boolean;
  onChoose(question: string): void;
}

/** Fills a chat that has no question yet, and suggests some for its focus. */
export function ChatOpening({ focus, isTemporary, onChoose }: ChatOpeningProps): ReactElement {
  const { data = [] } = useAnswer<ChatTemplate[]>(`${CHAT_PATH}/get-templates/`);
  const templates = data.filter(({ entity_type }) => entity_type === focus?.entity_type);
  const about = focus
    ? 'It reads only what you can read, and changes nothing until you confirm.'
    : 'It is given nothing from the workspace but your name and what is in this chat.';
  return (
    <div className="my-auto flex flex-col">
      <EmptyState
        icon={isTemporary ? <MessageCircleDashed /> : <Sparkles />}
        title={isTemporary ? 'Temporary chat' : 'Ask the assistant'}
        text={
          isTemporary ? 'It is not listed, and is deleted an hour after its last question.' : about
        }
        className="py-6!"
      />
      <ul aria-label="Templates" className="grid gap-2 empty:hidden sm:grid-cols-2">
        {templates.map(({ text }) => (
          <li key={text}>
            <button
              type="button"
              onClick={() => onChoose(text)}
              className="size-full rounded-lg border px-3 py-2.5 text-start text-second transition-colors hover:bg-hover hover:text-main"
            >
              {text}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
