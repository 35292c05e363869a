import { Link } from '@tanstack/react-router';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Loaded } from '../../ui/loaded';
import { MASTER_LINK_CLASS, MASTER_ROW_CLASS, MasterList } from '../../ui/master-list';
import { SearchBar } from '../../ui/search-bar';
import { TimeAgo } from '../../ui/time-ago';
import { assistantLink } from './assistant-link';
import { useThreads } from './chats';

const TYPING_PAUSE = 150;
const LONGEST_QUERY = 200;

interface ThreadListProps {
  openId: string | undefined;
  onOpen(): void;
}

export function ThreadList({ openId, onOpen }: ThreadListProps): ReactElement {
  const { slug } = useSession();
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed.trim().slice(0, LONGEST_QUERY)), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <>
      <SearchBar label="Search your chats" value={typed} onChange={setTyped} />
      <Loaded query={useThreads(slug, query)}>
        {(threads) =>
          threads.length === 0 ? (
            <p role="status" className="p-4 text-third">
              {query ? 'No chat has these words.' : 'None yet. Only you can see your chats.'}
            </p>
          ) : (
            <MasterList
              label="Chats"
              items={threads.map((thread) => ({ ...thread, id: thread.chat_id }))}
              openId={openId}
              renderRow={({ id, title, last_modified }, isOpen) => (
                <li key={id} className={MASTER_ROW_CLASS}>
                  <Link
                    {...assistantLink(slug, { chat: id })}
                    data-open={isOpen}
                    onClick={onOpen}
                    className={MASTER_LINK_CLASS}
                  >
                    <span className="flex min-w-0 flex-col">
                      <bdi className="truncate font-medium">{title}</bdi>
                      <TimeAgo time={last_modified} className="text-sm text-second" />
                    </span>
                  </Link>
                </li>
              )}
            />
          )
        }
      </Loaded>
    </>
  );
}
