import type { PropertyField } from '@slipway/shared-types';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { editField } from './field-editor';
import type { Property } from './properties';

interface PropertyButtonProps {
  issueId: string;
  property: Property | PropertyField;
  label: string;
  /** The value in words, for those who cannot see its icon. */
  text: string;
  canEdit: boolean;
  tabIndex?: number;
  className?: string;
  children: ReactNode;
}

/** Shows a property, and opens its picker for those who may change it. */
export function PropertyButton({
  issueId,
  property,
  label,
  text,
  canEdit,
  tabIndex,
  className,
  children,
}: PropertyButtonProps): ReactElement {
  const name = `${label}: ${text}`;
  const shared = { 'aria-label': name, title: name, 'data-field': property };
  if (!canEdit) {
    return (
      <span role="img" {...shared} className={clsx('flex items-center', className)}>
        {children}
      </span>
    );
  }
  return (
    <button
      type="button"
      {...shared}
      aria-haspopup="dialog"
      tabIndex={tabIndex}
      onClick={(event) => {
        event.stopPropagation();
        editField(issueId, property, event.currentTarget);
      }}
      className={clsx('flex items-center text-start', className)}
    >
      {children}
    </button>
  );
}
