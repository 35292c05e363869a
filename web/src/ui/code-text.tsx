import type { ReactElement } from 'react';

/** A titled block of fixed-width text, such as a request's body. Long lines wrap. */
export function CodeText({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <figure className="flex min-w-0 flex-col gap-1">
      <figcaption className="text-sm font-medium">{label}</figcaption>
      <pre
        dir="ltr"
        className="rounded-lg border bg-app p-3 font-mono text-sm wrap-anywhere whitespace-pre-wrap"
      >
        {text}
      </pre>
    </figure>
  );
}
