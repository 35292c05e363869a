import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { countUnsentChanges } from '../../data/local-data';
import { Banner } from '../../ui/banner';
import { countOf } from '../../ui/count-of';

export function ExpiredNotice({ id, email }: { id: string; email: string }): ReactElement {
  const { data: unsent = 0 } = useQuery({
    queryKey: ['unsent-changes', id],
    queryFn: () => countUnsentChanges(id),
  });
  return (
    <Banner kind={unsent > 0 ? 'warning' : 'info'}>
      Your sign-in has ended.
      {unsent > 0 &&
        ` This browser keeps ${countOf(unsent, 'unsent change')} until you sign in again as ${email}.`}
    </Banner>
  );
}
