import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../../ui/count-of';
import { Loaded } from '../../../ui/loaded';
import { SettingsSection } from '../../../ui/settings-section';
import { TimeAgo } from '../../../ui/time-ago';
import { useUploads } from './use-uploads';

export function RecentUploads(): ReactElement {
  return (
    <Loaded query={useUploads()}>
      {(uploads) =>
        uploads.length > 0 && (
          <SettingsSection
            title="Your recent files"
            description="They are listed for a day. Each import stays in its project’s settings."
          >
            {uploads.map(({ id, file_name, projects, created_at }) => (
              <Link
                key={id}
                to="."
                search={{ source: 'file', upload: id }}
                className="flex h-10 items-center gap-3 px-4 -outline-offset-2 transition-colors first:rounded-t-lg last:rounded-b-lg hover:bg-hover"
              >
                <span className="min-w-0 flex-1 truncate font-medium">{file_name}</span>
                <span className="shrink-0 text-sm text-second">
                  {countOf(projects.length, 'project')}
                </span>
                <TimeAgo time={created_at} className="shrink-0 text-sm text-third" />
                <ChevronRight className="text-third" />
              </Link>
            ))}
          </SettingsSection>
        )
      }
    </Loaded>
  );
}
