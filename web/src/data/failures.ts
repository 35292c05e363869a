import type { ErrorBody, MutationCall } from '@slipway/shared-types';

const failedTo = (what: string): string => `Failed to ${what}, Please try again later.`;

/** The fixed words for some failures. Each is shown together with its cause. */
export const FAILURES = {
  pages: failedTo('fetch the pages'),
  page: failedTo('fetch the page'),
  estimates: 'Error fetching estimates',
  createEstimate: 'Error creating estimate',
};

const OF_MUTATION: Record<string, { message: string; lead?: string }> = {
  'page.create': { message: 'Failed', lead: failedTo('create a page') },
  'page.delete': { message: 'Failed', lead: failedTo('delete a page') },
  'estimate.create': { message: FAILURES.createEstimate },
  'estimate.delete': { message: 'Error deleting estimate' },
};

/** What a toast says of a refused call. `usual` is its title if the call has none of its own. */
export function refusalWords(
  call: MutationCall | undefined,
  { code, error }: ErrorBody,
  usual: string,
): { message: string; detail: string } {
  if (call?.name === 'estimate.update' && code === 'not_found')
    return { message: 'Error fetching estimate by id', detail: error };
  const { message = usual, lead } = OF_MUTATION[call?.name ?? ''] ?? {};
  return { message, detail: lead ? `${lead} ${error}` : error };
}

/** Pages and estimates load with the workspace, so the address tells what the user is missing. */
export function loadFailureAt(pathname: string): string | undefined {
  const [, withinWorkspace = ''] = /^\/[^/]+(.*?)\/?$/.exec(pathname) ?? [];
  if (withinWorkspace.endsWith('/pages')) return FAILURES.pages;
  if (withinWorkspace.includes('/pages/')) return FAILURES.page;
  return withinWorkspace.endsWith('/settings/estimates') ? FAILURES.estimates : undefined;
}
