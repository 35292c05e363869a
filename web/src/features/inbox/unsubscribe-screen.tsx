import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { request } from '../../data/http';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { errorMessage } from '../../ui/error-message';
import { EntryPage } from '../auth/entry-page';

/** It asks first, because mail scanners open links. */
export function UnsubscribeScreen(): ReactElement {
  const { mutate, isSuccess, isPending, error } = useMutation({
    mutationFn: () => request('POST', `/api/unsubscribe/${location.search}`),
    networkMode: 'always',
  });
  if (isSuccess) {
    return (
      <EntryPage
        title="You get no more notification mail"
        text="Your inbox works as before. To choose what is mailed, go to Settings → Notifications."
      >
        <Button asChild>
          <Link to="/">Open Slipway</Link>
        </Button>
      </EntryPage>
    );
  }
  return (
    <EntryPage title="Stop notification mail?" text="This holds for all your workspaces.">
      {error && <Banner kind="error">{errorMessage(error)}</Banner>}
      <Button variant="primary" disabled={isPending} onClick={() => mutate()}>
        Unsubscribe
      </Button>
    </EntryPage>
  );
}
