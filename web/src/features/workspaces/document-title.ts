import { truncateText } from '../../ui/truncate-text';

/** Names the browser's tab, from the most particular part to the most general. */
export function setDocumentTitle(...parts: string[]): void {
  document.title = [...parts.filter(Boolean).map((part) => truncateText(part)), 'Slipway'].join(
    ' · ',
  );
}
