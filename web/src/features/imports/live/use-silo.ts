import { IMPORT_SERVICES, type ImportService, type ServiceConnection } from '@slipway/shared-types';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { request } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { useCurrentWorkspace } from '../../workspaces/use-current-workspace';
import { validateImportSearch, type ImportSearch } from './import-search';

const SILO = '/silo/api';

/** The importers' routes, for the current workspace and user. */
export interface Silo {
  service: ImportService;
  workspaceId: string;
  /** What the keys of all its queries start with. */
  key: string[];
  get<Answer>(path: string, query?: Record<string, string>): Promise<Answer>;
  post<Answer>(path: string, body?: object): Promise<Answer>;
  credential<Answer>(action?: 'token-verify' | 'deactivate'): Promise<Answer>;
}

export function useSilo(service: ImportService): Silo {
  const workspaceId = useCurrentWorkspace().id;
  const credentials = `${SILO}/credentials/${workspaceId}/${useSession().userId}`;
  const source = `?source=${IMPORT_SERVICES[service].kind}`;
  return {
    service,
    workspaceId,
    key: [SILO, workspaceId, service],
    get: (path, query) =>
      request('GET', `${SILO}/${path}/?${new URLSearchParams({ workspaceId, ...query })}`),
    post: (path, body) => request('POST', `${SILO}/${path}/`, { workspaceId, ...body }),
    credential: (action) =>
      action
        ? request('POST', `${credentials}/${action}/${source}`)
        : request('GET', `${credentials}/${source}`),
  };
}

/** `isAwaited` while another window is making the connection. */
export function useConnection(silo: Silo, isAwaited = false): UseQueryResult<ServiceConnection> {
  return useQuery({
    queryKey: [...silo.key, 'connection'],
    queryFn: () => silo.credential<ServiceConnection>(),
    refetchInterval: isAwaited && 1000,
  });
}

/** Which of the import screens is open, and the way to another. */
export function useImportPlace(): [
  ImportSearch,
  (search: ImportSearch, options?: { replace: boolean }) => void,
] {
  const navigate = useNavigate();
  const place = validateImportSearch(useSearch({ strict: false }));
  return [place, (search, options) => void navigate({ to: '.', search, ...options })];
}
