import { Link } from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { EntryPage } from '../auth/entry-page';
import { ScreenHeader } from './screen-header';

const CAUSES =
  'The address may be mistyped, or what it names was deleted or is not shared with you.';

/** For an address inside the open workspace. */
export function NotFoundScreen(): ReactElement {
  const { slug } = useSession();
  return (
    <>
      <ScreenHeader crumbs={['Not found']} />
      <EmptyState
        icon={<Compass />}
        title="There is nothing here"
        text={CAUSES}
        action={
          <Button asChild>
            <Link to="/$slug" params={{ slug }}>
              Go to your projects
            </Link>
          </Button>
        }
      />
    </>
  );
}

/** For an address outside any workspace. */
export function NotFoundPage(): ReactElement {
  return (
    <EntryPage title="There is nothing here" text={CAUSES}>
      <Button asChild size="lg">
        <Link to="/">Go to the start</Link>
      </Button>
    </EntryPage>
  );
}
