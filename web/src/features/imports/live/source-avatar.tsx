import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../../data/address';
import { avatarColor } from '../../../ui/avatar-color';
import { initials } from '../../../ui/initials';

interface SourceAvatarProps {
  name: string;
  /** Where our server gives the picture. */
  path: string;
}

/** The picture of a Jira site or project. Its initial stands in until that has come, or if none does. */
export function SourceAvatar({ name, path }: SourceAvatarProps): ReactElement {
  const [loadedPath, setLoadedPath] = useState<string>();
  const isLoaded = loadedPath === path;
  const [initial] = initials(name);
  return (
    <span
      aria-hidden
      data-initial={isLoaded ? undefined : initial}
      className="relative flex size-4.5 shrink-0 items-center justify-center overflow-hidden rounded-sm text-[10px] leading-none font-semibold text-on-color before:content-[attr(data-initial)]"
      style={{ backgroundColor: isLoaded ? undefined : avatarColor(name) }}
    >
      <img
        src={absoluteUrl(path)}
        alt=""
        width={48}
        height={48}
        loading="lazy"
        className={clsx('absolute inset-0 size-full object-cover', !isLoaded && 'opacity-0')}
        onLoad={() => setLoadedPath(path)}
      />
    </span>
  );
}
