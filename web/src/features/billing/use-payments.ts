import { Invitation, Member, type SubscribedPlan } from '@slipway/shared-types';
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { usePlan } from './use-plan';

const KEY = 'payments';

function usePath(): string {
  return `/api/payments/workspaces/${useSession().slug}`;
}

/** Read again whenever the plan, a member or an invitation changes. */
export function useSubscribedPlan(): UseQueryResult<SubscribedPlan> {
  const people = [...useRows(Member), ...useRows(Invitation)];
  const version = [usePlan()?.seq, people.length, Math.max(...people.map((row) => row.seq))];
  return usePayments('current-plan', version);
}

export function usePayments<Answer>(name: string, version: unknown[] = []): UseQueryResult<Answer> {
  const path = `${usePath()}/${name}/`;
  return useQuery({
    queryKey: [KEY, path, version],
    queryFn: () => request<Answer>('GET', path),
    placeholderData: keepPreviousData,
  });
}

export interface Billing {
  /** Resolves once the screen shows the result. */
  change(name: string, body?: object): Promise<SubscribedPlan>;
  /** Leaves for the page of Stripe's that the call names. */
  visit(name: string, body?: object): Promise<void>;
}

export function useBilling(): Billing {
  const path = usePath();
  const queries = useQueryClient();
  return {
    async change(name, body) {
      const plan = await request<SubscribedPlan>('POST', `${path}/${name}/`, body);
      await queries.invalidateQueries({ queryKey: [KEY] });
      return plan;
    },
    async visit(name, body) {
      location.assign((await request<{ url: string }>('POST', `${path}/${name}/`, body)).url);
    },
  };
}
