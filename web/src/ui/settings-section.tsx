import clsx from 'clsx';
import { useId } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { FieldContext } from './field';

interface SettingsSectionProps {
  title: string;
  description?: ReactNode;
  action?: ReactNode;
  danger?: boolean;
  children: ReactNode;
}

/** A titled card on a settings page, with a line between its children. */
export function SettingsSection({
  title,
  description,
  action,
  danger,
  children,
}: SettingsSectionProps): ReactElement {
  return (
    <section className="flex flex-col gap-3">
      <div className="flex items-end justify-between gap-4">
        <div className="min-w-0">
          <h2 className="text-doc font-semibold">{title}</h2>
          {description && <p className="text-second">{description}</p>}
        </div>
        {action}
      </div>
      <div className={clsx('divide-y rounded-lg border', danger && 'border-danger/40')}>
        {children}
      </div>
    </section>
  );
}

interface SettingsRowProps {
  label: ReactNode;
  description?: ReactNode;
  children?: ReactNode;
}

/** One setting: its name and description, then its control, which it labels as a Field does. */
export function SettingsRow({ label, description, children }: SettingsRowProps): ReactElement {
  const id = useId();
  const descriptionId = description ? `${id}-description` : undefined;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {description && (
          <p id={descriptionId} className="text-sm text-third">
            {description}
          </p>
        )}
      </div>
      <div className="flex max-w-full items-center gap-2 has-[>input,>textarea,>[role=combobox]]:w-60">
        <FieldContext value={{ id, 'aria-describedby': descriptionId }}>{children}</FieldContext>
      </div>
    </div>
  );
}
