import { lazy, type ReactElement } from 'react';

function EditorUnavailable(): ReactElement {
  return <p className="text-third">The editor could not load. Add the description afterwards.</p>;
}

export const DescriptionField = lazy(() =>
  import('./description-field').catch(() => ({ default: EditorUnavailable })),
);
