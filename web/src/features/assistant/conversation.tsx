import { can, CHAT_FAILURE, Refusal, type ChatEntry, type Focus } from '@slipway/shared-types';
import { Link, useNavigate } from '@tanstack/react-router';
import { useQueryClient } from '@tanstack/react-query';
import { History, MessageCircleDashed, MessageCircleOff, Sparkles, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useRights } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState } from '../../ui/empty-state';
import { errorMessage } from '../../ui/error-message';
import { ErrorState } from '../../ui/error-state';
import { IconButton } from '../../ui/icon-button';
import { SkeletonRows } from '../../ui/skeleton';
import { PlanNotice } from '../billing/plan-notice';
import { ScreenHeader } from '../workspaces/screen-header';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import { ask, useRun } from './asking';
import { assistantLink } from './assistant-link';
import { ChatOpening } from './chat-opening';
import { callChat, chatKey, THREADS, useChat } from './chats';
import { Composer } from './composer';
import { Exchange } from './exchange';
import { useFollowEnd } from './use-follow-end';
import { useModel } from './use-model';
import { useUnsent } from './use-unsent';

interface ConversationProps {
  chatId: string;
  /** Whether the server has yet to hear of it. */
  isNew: boolean;
  firstFocus: Focus | undefined;
  onBegun(): void;
  onShowThreads(): void;
}

function NotInPlan(): ReactElement {
  return (
    <EmptyState
      icon={<Sparkles />}
      title="The assistant is not in this workspace’s plan"
      text="It answers from your issues and pages. Earlier chats can still be read."
    />
  );
}

export function Conversation(props: ConversationProps): ReactElement {
  const { chatId: chat_id, isNew, firstFocus, onBegun, onShowThreads } = props;
  const { id: workspaceId, slug } = useCurrentWorkspace();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const canAsk = can.useAssistant(useRights());
  const model = useModel();
  const run = useRun(chat_id);
  const { data: chat, error, refetch } = useChat(isNew ? undefined : chat_id, run !== undefined);
  const [text, editText] = useUnsent(isNew ? 'new' : chat_id);
  const [chosenFocus, setFocus] = useState<Focus | null>();
  const [wantsTemporary, setTemporary] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const scroller = useFollowEnd(chat?.dialogue.length ?? 0);

  const whole = { entity_type: 'workspace', entity_identifier: workspaceId } as const;
  const usualFocus = chat ? chat.focus : (firstFocus ?? whole);
  const focus = chosenFocus === undefined ? usualFocus : chosenFocus;
  const is_temp = chat?.is_temp ?? wantsTemporary;
  const isGone = error instanceof Refusal && error.code === 'not_found';

  function send(again?: ChatEntry): void {
    const { query = text, message_index } = again ?? {};
    const question = { workspace_slug: slug, chat_id, query, message_index, is_temp, focus };
    setRefusal(undefined);
    box.current?.focus();
    // The text stays in the box until the server has stored it.
    ask(queries, { ...question, is_new: isNew, llm: model.chosen }, () => {
      if (!again)
        editText((typed) => (typed.startsWith(query) ? typed.slice(query.length) : typed));
      if (isNew && box.current) onBegun();
    }).catch((fault: unknown) => {
      const isOutage = !(fault instanceof Refusal) || fault.status >= 500;
      setRefusal(`${isOutage ? `${CHAT_FAILURE} ` : ''}${errorMessage(fault)}`);
    });
  }

  async function remove(): Promise<void> {
    run?.stop();
    await callChat('delete-chat', { chat_id });
    await navigate({ ...assistantLink(slug), replace: true });
    queries.removeQueries({ queryKey: chatKey(chat_id) });
    await queries.invalidateQueries({ queryKey: THREADS });
  }

  function content(): ReactNode {
    if (isGone) return <MissingChat slug={slug} />;
    if (!chat && error) return <ErrorState message={error.message} onRetry={refetch} />;
    if (!chat && !isNew) return <SkeletonRows count={3} />;
    if (!chat && !canAsk) return <NotInPlan />;
    if (!chat) {
      const choose = (question: string): void => {
        editText(() => question);
        box.current?.focus();
      };
      return <ChatOpening focus={focus} isTemporary={is_temp} onChoose={choose} />;
    }
    return (
      <div role="log" aria-label="Conversation" className="flex flex-col gap-6">
        {chat.dialogue.map((entry) => (
          <Exchange
            key={entry.message_index}
            {...{ entry, canAsk }}
            chatId={chat_id}
            activity={run?.activity}
            onRetry={canAsk && !run ? () => send(entry) : undefined}
          />
        ))}
      </div>
    );
  }

  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={chat && !is_temp ? ['Assistant', chat.title] : ['Assistant']}>
        {chat?.is_temp && <Chip icon={<MessageCircleDashed />}>Temporary</Chip>}
        {isNew && canAsk && (
          <Button
            size="sm"
            variant="ghost"
            icon={<MessageCircleDashed />}
            aria-pressed={is_temp}
            className="aria-pressed:bg-selection aria-pressed:text-accent"
            onClick={() => setTemporary(!is_temp)}
          >
            Temporary chat
          </Button>
        )}
        {chat && !isGone && (
          <IconButton label="Delete this chat" onClick={() => setDeleting(true)}>
            <Trash2 />
          </IconButton>
        )}
        <IconButton label="Your chats" className="lg:hidden" onClick={onShowThreads}>
          <History />
        </IconButton>
      </ScreenHeader>
      <div ref={scroller} className="flex min-h-0 flex-1 flex-col overflow-y-auto px-4">
        <div className="mx-auto flex w-full max-w-180 flex-1 flex-col py-5">{content()}</div>
      </div>
      <div className="px-4 pb-3">
        <div className="mx-auto flex max-w-180 flex-col gap-2">
          <PlanNotice flag="AI_ASSISTANT" />
          {refusal && (
            <Banner kind="error" onDismiss={() => setRefusal(undefined)}>
              {refusal}
            </Banner>
          )}
          {canAsk && !isGone && (isNew || chat) && (
            <>
              <Composer
                ref={box}
                {...{ text, focus, model }}
                isFirst={!chat}
                onText={(typed) => editText(() => typed)}
                onFocus={setFocus}
                onSend={() => send()}
                onStop={run?.stop}
              />
              <p className="text-center text-sm text-third">
                An AI model writes the answers, and can be wrong.
              </p>
            </>
          )}
        </div>
      </div>
      <ConfirmDialog
        open={isDeleting}
        onOpenChange={setDeleting}
        title="Delete this chat?"
        consequence={`“${chat?.title}” is deleted for good, with its questions and answers. Changes that you confirmed stay.`}
        confirmLabel="Delete"
        onConfirm={remove}
      />
    </div>
  );
}

function MissingChat({ slug }: { slug: string }): ReactElement {
  return (
    <EmptyState
      icon={<MessageCircleOff />}
      title="This chat is not here"
      text="It was deleted or temporary, or it is someone else’s."
      action={
        <Button asChild>
          <Link {...assistantLink(slug)}>Start a new chat</Link>
        </Button>
      }
    />
  );
}
