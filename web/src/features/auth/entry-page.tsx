import { useEffect, type ReactElement, type ReactNode } from 'react';
import { absoluteUrl } from '../../data/address';
import { setDocumentTitle } from '../workspaces/document-title';

export const TEXT_LINK_CLASS = 'font-medium text-accent underline underline-offset-2';

interface EntryPageProps {
  title: string;
  text?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen outside a workspace. */
export function EntryPage({ title, text, footer, children }: EntryPageProps): ReactElement {
  useEffect(() => setDocumentTitle(title), [title]);
  return (
    <main className="mx-auto flex min-h-dvh max-w-108 flex-col gap-6 px-4 pt-[12vh] pb-10">
      <div className="flex flex-col items-center gap-2 text-center wrap-anywhere">
        <img src={absoluteUrl('/icons/icon.svg')} alt="Slipway" className="mb-2 size-10" />
        <h1 className="text-title font-semibold">{title}</h1>
        {text && <p className="text-second">{text}</p>}
      </div>
      <div className="flex flex-col gap-4 rounded-xl border bg-surface p-6">{children}</div>
      {footer && <div className="text-center text-second wrap-anywhere">{footer}</div>}
    </main>
  );
}
