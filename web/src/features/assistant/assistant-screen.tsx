import { newId } from '@slipway/shared-types';
import { useNavigate, useSearch } from '@tanstack/react-router';
import clsx from 'clsx';
import { Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { IconButton } from '../../ui/icon-button';
import { PanelHeader } from '../../ui/panel-header';
import { ScreenHeader } from '../workspaces/screen-header';
import { assistantLink, focusIn, validateAssistantSearch } from './assistant-link';
import { Conversation } from './conversation';
import { NoAssistant } from './no-assistant';
import { ThreadList } from './thread-list';
import { useHasAssistant } from './use-assistant';

export function AssistantScreen(): ReactElement {
  const { slug } = useSession();
  const navigate = useNavigate();
  const { chat, focus } = validateAssistantSearch(useSearch({ strict: false }));
  // A new chat has its id from the start, so that it stays mounted when the address gains it.
  const [nextId, setNextId] = useState(newId);
  if (chat === nextId) setNextId(newId());
  const [showsThreads, setShowsThreads] = useState(false);
  const chatId = chat ?? nextId;

  function startAnew(): void {
    setShowsThreads(false);
    setNextId(newId());
    void navigate(assistantLink(slug));
  }

  if (useHasAssistant() === false) {
    return (
      <>
        <ScreenHeader crumbs={['Assistant']} />
        <NoAssistant />
      </>
    );
  }
  return (
    <div className="flex min-h-0 min-w-0 flex-1">
      <div className={clsx('flex min-w-0 flex-1', showsThreads && 'max-lg:hidden')}>
        <Conversation
          key={chatId}
          chatId={chatId}
          isNew={!chat}
          firstFocus={focusIn(focus)}
          onBegun={() => void navigate({ ...assistantLink(slug, { chat: chatId }), replace: true })}
          onShowThreads={() => setShowsThreads(true)}
        />
      </div>
      <aside
        aria-label="Your chats"
        className={clsx(
          'flex min-w-0 flex-col max-lg:flex-1 lg:w-72 lg:shrink-0 lg:border-s',
          !showsThreads && 'max-lg:hidden',
        )}
      >
        <PanelHeader
          className="*:first:basis-0"
          actions={
            <>
              <Button size="sm" icon={<Plus />} onClick={startAnew}>
                New chat
              </Button>
              <IconButton
                label="Close"
                className="lg:hidden"
                onClick={() => setShowsThreads(false)}
              >
                <X />
              </IconButton>
            </>
          }
        >
          <h2 className="font-semibold">Your chats</h2>
        </PanelHeader>
        <ThreadList openId={chat} onOpen={() => setShowsThreads(false)} />
      </aside>
    </div>
  );
}
