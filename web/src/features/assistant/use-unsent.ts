import { Signal } from '@slipway/shared-types';
import { useSyncExternalStore } from 'react';
import { useSession } from '../../data/session-context';

const texts = new Map<string, string>();
const changed = new Signal();

/** What is typed in a chat's box. It is still there after a look at another screen. */
export function useUnsent(chat: string): [string, (edit: (typed: string) => string) => void] {
  const { userId, slug } = useSession();
  const key = `${userId}:${slug}:${chat}`;
  const read = (): string => texts.get(key) ?? '';
  function write(edit: (typed: string) => string): void {
    texts.set(key, edit(read()));
    changed.emit();
  }
  return [useSyncExternalStore(changed.listen, read), write];
}
