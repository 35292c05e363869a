import { useQueryClient } from '@tanstack/react-query';
import { request } from '../../data/http';
import { errorMessage } from '../../ui/error-message';
import { toast } from '../../ui/toast';

interface Change {
  /** Writes, and then reads what is on screen again. */
  save: typeof request;
  /** The same for a control outside any form, so a failure is shown as a toast. */
  apply(...call: Parameters<typeof request>): void;
}

export function toastFailure(error: unknown): void {
  toast({ kind: 'error', message: errorMessage(error) });
}

export function useChange(): Change {
  const queries = useQueryClient();
  async function save<Answer>(...call: Parameters<typeof request>): Promise<Answer> {
    const answer = await request<Answer>(...call);
    await queries.invalidateQueries({
      predicate: ({ queryKey }) => String(queryKey[0]).startsWith('/'),
    });
    return answer;
  }
  return { save, apply: (...call) => void save(...call).catch(toastFailure) };
}
