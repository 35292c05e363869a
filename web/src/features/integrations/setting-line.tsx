import type { ReactElement, ReactNode } from 'react';

interface SettingLineProps {
  title: ReactNode;
  text?: ReactNode;
  children?: ReactNode;
}

/** Looks like a `SettingsRow`, for buttons and controls that have names of their own. */
export function SettingLine({ title, text, children }: SettingLineProps): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <p className="font-medium">{title}</p>
        {text && <p className="text-sm text-third">{text}</p>}
      </div>
      <div className="flex max-w-full items-center gap-2">{children}</div>
    </div>
  );
}
