const PROTOCOLS = new Set(['http:', 'https:', 'mailto:', 'tel:']);

function withScheme(text: string): string {
  // "localhost:3000" starts like a scheme, but is a host and a port.
  if (/^(?:\/|[a-z][a-z\d+.-]*:(?!\d+(?:\/|$)))/i.test(text) || /^tel:/i.test(text)) return text;
  return /^[^/@]+@[^/@]+$/.test(text) ? `mailto:${text}` : `https://${text}`;
}

/** The whole address that was meant, or undefined if it is none or is unsafe to open. */
export function linkAddress(typed: string, origin: string): string | undefined {
  const text = typed.trim();
  if (!text || /\s/.test(text)) return undefined;
  try {
    const url = new URL(withScheme(text), origin);
    return PROTOCOLS.has(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
