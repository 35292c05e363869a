/** Names the browser's tab, from the most particular part to the most general. */
export function setDocumentTitle(...parts: string[]): void {
  document.title = [...parts.filter(Boolean), 'Slipway'].join(' · ');
}
