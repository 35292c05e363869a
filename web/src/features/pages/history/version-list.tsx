import { Member } from '@slipway/shared-types';
import { RadioGroup } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { useRows } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { MemberAvatars, UNKNOWN_MEMBER } from '../../members/member-avatar';
import { timeOf, type Version } from './use-versions';

const AT_ONCE = 100;

interface VersionListProps {
  versions: readonly Version[];
  chosen: Version;
  onChoose(id: string): void;
}

export function VersionList({ versions, chosen, onChoose }: VersionListProps): ReactElement {
  const members = useRows(Member);
  const [count, setCount] = useState(() => versions.indexOf(chosen) + AT_ONCE);
  const nameOf = (id: string): string =>
    members.find((member) => member.id === id)?.display_name ?? UNKNOWN_MEMBER;
  return (
    <div className="shrink-0 overflow-y-auto p-1.5 max-md:max-h-36 max-md:border-b md:w-64 md:border-e">
      <RadioGroup.Root
        aria-label="Versions"
        value={chosen.id}
        onValueChange={onChoose}
        loop={false}
      >
        {versions.slice(0, count).map((version, index) => {
          const authors = version.author_ids.length > 0 ? version.author_ids : [version.owned_by];
          const source =
            version.restored_from && versions.find(({ id }) => id === version.restored_from);
          return (
            <RadioGroup.Item
              key={version.id}
              value={version.id}
              className="flex w-full flex-col gap-1 rounded-md px-2.5 py-2 text-start -outline-offset-2 hover:bg-hover aria-checked:bg-selection"
            >
              <span className="flex w-full items-baseline justify-between gap-2">
                <time dateTime={version.last_saved_at} className="font-medium">
                  {timeOf(version)}
                </time>
                <span className="text-sm text-second">
                  {index === 0 ? 'Current' : `No. ${version.number}`}
                </span>
              </span>
              <span className="flex w-full items-center gap-1.5 text-sm text-second">
                <span aria-hidden className="flex">
                  <MemberAvatars userIds={authors} size="xs" max={3} />
                </span>
                <span className="truncate">{authors.map(nameOf).join(', ')}</span>
              </span>
              {source && <span className="text-sm text-second">Restored no. {source.number}</span>}
            </RadioGroup.Item>
          );
        })}
      </RadioGroup.Root>
      {versions.length > count && (
        <Button variant="ghost" className="w-full" onClick={() => setCount(count + AT_ONCE)}>
          Show older versions
        </Button>
      )}
    </div>
  );
}
