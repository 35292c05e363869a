import clsx from 'clsx';
import type { ReactElement } from 'react';
import { avatarColor } from './avatar-color';
import { initials } from './initials';

const SIZES = {
  xs: 'size-4 text-[8px]',
  sm: 'size-5 text-[9px]',
  md: 'size-5.5 text-[9px]',
  lg: 'size-8 text-sm',
  xl: 'size-14 text-title',
};

const CIRCLE_CLASS =
  'inline-flex shrink-0 items-center justify-center rounded-full leading-none font-semibold select-none';

export interface AvatarPerson {
  id: string;
  name: string;
  /** Their picture, if they have one. */
  src?: string;
}

interface AvatarLook {
  /** 16, 20 (the default), 22, 32 or 56 px. */
  size?: keyof typeof SIZES;
  className?: string;
}

interface AvatarProps extends AvatarPerson, AvatarLook {
  /** Hides it from screen readers, for when the name is written beside it. */
  decorative?: boolean;
}

/** A picture, or initials on a colour that the id decides. */
export function Avatar({
  id,
  name,
  src,
  size = 'sm',
  decorative,
  className,
}: AvatarProps): ReactElement {
  return (
    <span
      role="img"
      aria-label={name}
      aria-hidden={decorative}
      title={name}
      className={clsx(CIRCLE_CLASS, 'text-on-color', src && 'relative', SIZES[size], className)}
      style={{ backgroundColor: avatarColor(id) }}
    >
      {initials(name)}
      {src && (
        <span
          className="absolute inset-0 rounded-full bg-cover bg-center"
          style={{ backgroundImage: `url("${src}")` }}
        />
      )}
    </span>
  );
}

interface AvatarStackProps extends AvatarLook {
  people: readonly AvatarPerson[];
  max?: number;
}

/** Avatars side by side; those beyond `max` fold into a count. */
export function AvatarStack({
  people,
  max = 3,
  size = 'sm',
  className,
}: AvatarStackProps): ReactElement {
  const folded = people.slice(max);
  const foldedNames = folded.map((person) => person.name).join(', ');
  return (
    <span className={clsx('inline-flex shrink-0 items-center gap-0.5', className)}>
      {people.slice(0, max).map((person) => (
        <Avatar key={person.id} {...person} size={size} />
      ))}
      {folded.length > 0 && (
        <span
          role="img"
          aria-label={foldedNames}
          title={foldedNames}
          className={clsx(CIRCLE_CLASS, 'bg-line text-second', SIZES[size])}
        >
          +{folded.length}
        </span>
      )}
    </span>
  );
}
