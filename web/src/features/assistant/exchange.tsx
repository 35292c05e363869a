import type { ChatEntry } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import { Copy, RotateCw, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/copy-text';
import { errorMessage } from '../../ui/error-message';
import { IconButton } from '../../ui/icon-button';
import { Spinner } from '../../ui/spinner';
import { toast } from '../../ui/toast';
import { ChangeCard } from './change-card';
import { callChat, decideChange, updateEntry } from './chats';
import { ModelText } from './model-text';
import { SourceLink } from './source-link';

const MARKS = [
  { value: 'positive', label: 'Good answer', Icon: ThumbsUp },
  { value: 'negative', label: 'Bad answer', Icon: ThumbsDown },
] as const;

interface ExchangeProps {
  chatId: string;
  entry: ChatEntry;
  activity: string | null | undefined;
  canAsk: boolean;
  /** Undefined while it cannot be asked again. */
  onRetry: (() => void) | undefined;
}

/** A question and its answer. */
export function Exchange({
  chatId,
  entry,
  activity,
  canAsk,
  onRetry,
}: ExchangeProps): ReactElement {
  const queries = useQueryClient();
  const { message_index, query, answer, status, notice, sources, changes } = entry;
  const place = { chat_id: chatId, message_index };
  const retry = onRetry && (
    <Button size="sm" icon={<RotateCw />} onClick={onRetry}>
      Ask again
    </Button>
  );
  return (
    <article aria-busy={status === 'answering'} className="flex flex-col gap-3">
      <p
        dir="auto"
        className="max-w-[85%] self-end rounded-xl bg-hover px-3.5 py-2 text-doc wrap-anywhere whitespace-pre-wrap"
      >
        {query}
      </p>
      {status === 'failed' && (
        <Banner kind="error" action={retry}>
          <p>{answer}</p>
          <p className="text-sm text-second">{notice}</p>
        </Banner>
      )}
      {status === 'withheld' && (
        <Banner>This answer is hidden: it drew on something that is no longer open to you.</Banner>
      )}
      {status !== 'failed' && answer && <ModelText text={answer} />}
      {status === 'answering' && (activity || !answer) && (
        <p role="status" className="flex items-center gap-2 text-second">
          <Spinner />
          {activity ?? 'Thinking'}…
        </p>
      )}
      {status === 'stopped' && <Banner action={retry}>The answer was stopped.</Banner>}
      {status === 'answered' && notice && <Banner kind="warning">{notice}</Banner>}
      {changes.map((change) => (
        <ChangeCard
          key={change.id}
          change={change}
          canConfirm={canAsk}
          onDecide={(isConfirmed) =>
            decideChange(queries, { ...place, change_id: change.id }, isConfirmed)
          }
        />
      ))}
      {sources.length > 0 && (
        <ul aria-label="Sources" className="flex flex-wrap gap-1.5">
          {sources.map((source) => (
            <li key={source.id} className="flex min-w-0">
              <SourceLink source={source} />
            </li>
          ))}
        </ul>
      )}
      {status === 'answered' && <AnswerTools chatId={chatId} entry={entry} />}
    </article>
  );
}

function AnswerTools({ chatId, entry }: Pick<ExchangeProps, 'chatId' | 'entry'>): ReactElement {
  const queries = useQueryClient();
  const { message_index, answer, llm } = entry;

  async function mark(feedback: ChatEntry['feedback']): Promise<void> {
    updateEntry(queries, chatId, message_index, () => ({ feedback }));
    try {
      await callChat('feedback', { chat_id: chatId, message_index, feedback });
    } catch (error) {
      updateEntry(queries, chatId, message_index, () => ({ feedback: entry.feedback }));
      toast({ kind: 'error', message: 'Your feedback was not saved', detail: errorMessage(error) });
    }
  }

  async function copy(): Promise<void> {
    if (await copyText(answer)) toast({ kind: 'success', message: 'Answer copied' });
    else toast({ kind: 'error', message: 'The browser did not allow copying' });
  }

  return (
    <div className="-ms-1.5 flex items-center gap-0.5">
      {answer && (
        <IconButton label="Copy the answer" onClick={() => void copy()}>
          <Copy />
        </IconButton>
      )}
      {MARKS.map(({ value, label, Icon }) => (
        <IconButton
          key={value}
          label={label}
          aria-pressed={entry.feedback === value}
          onClick={() => void mark(entry.feedback === value ? null : value)}
        >
          <Icon />
        </IconButton>
      ))}
      <span className="ms-1.5 truncate text-sm text-third">{llm}</span>
    </div>
  );
}
