import type { ImportService } from '@slipway/shared-types';
import { useEffect, useEffectEvent } from 'react';
import { dismissToast, toast } from '../../../ui/toast';
import { TRACKERS } from './trackers';
import { useImportPlace } from './use-silo';

const KEY = 'importer connection';

/** The token form's fields, by the API's names for them. */
export const TOKEN_LABELS = {
  personalAccessToken: 'Personal Access Token',
  userEmail: 'User email',
  hostname: 'Jira domain',
};

function withLabels(sentence: string): string {
  return Object.entries(TOKEN_LABELS).reduce(
    (text, [field, label]) => text.replaceAll(`“${field}”`, `“${label}”`),
    sentence,
  );
}

function showFailure(service: ImportService, cause: string): void {
  const detail = cause || `Something went wrong while authorizing ${TRACKERS[service].brand}`;
  toast({ kind: 'error', key: KEY, message: 'Error!', detail });
}

/** Runs a try at connecting. Its failure is shown, and thrown on for the form's fields. */
export async function tryConnecting(
  service: ImportService,
  connect: () => Promise<unknown>,
): Promise<void> {
  dismissToast(KEY);
  try {
    await connect();
  } catch (error) {
    showFailure(service, error instanceof Error ? withLabels(error.message) : '');
    throw error;
  }
}

/** Shows, once, the failure that OAuth has come back with. */
export function useOAuthFailure(service: ImportService): void {
  const [{ failure }, go] = useImportPlace();
  const forget = useEffectEvent(() => go({ source: service }, { replace: true }));
  useEffect(() => {
    if (failure === undefined) return;
    showFailure(service, failure);
    forget();
  }, [service, failure]);
}
