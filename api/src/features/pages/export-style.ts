import type { CalloutKind, TextColor } from '@slipway/shared-types/editor/schema';

const COLORS: Record<TextColor, string> = {
  gray: '#59636e',
  red: '#c62828',
  orange: '#b4480a',
  yellow: '#8a6100',
  green: '#19753a',
  teal: '#0f766e',
  blue: '#1d5fd0',
  purple: '#7b3fd1',
  pink: '#bd2a78',
};

const CALLOUTS: Record<CalloutKind, TextColor> = {
  note: 'blue',
  tip: 'green',
  important: 'purple',
  warning: 'yellow',
  caution: 'red',
};

/** An exported page stands alone, without the app's tokens. */
export const EXPORT_STYLE = `
body { max-width: 46rem; margin: 3rem auto; padding: 0 1rem; font: 16px/1.6 system-ui, sans-serif; color: #1a1f24 }
img { display: block; max-width: 100%; margin: 1em 0 }
pre { overflow-x: auto; padding: 0.75em 1em; border-radius: 6px; background: #f5f6f7 }
table { border-collapse: collapse }
td, th { padding: 0.3em 0.7em; border: 1px solid #d5d9de; text-align: start; vertical-align: top }
li p, td p, th p { margin: 0 }
blockquote { margin: 1em 0; padding: 0.1em 1em; border-inline-start: 3px solid var(--color, #d5d9de) }
[data-type='taskList'] { padding: 0 }
[data-type='taskItem'] { display: flex; gap: 0.5em }
span[data-color] { color: var(--color) }
mark, [data-type='callout'] { color: inherit; background: color-mix(in srgb, var(--color) 14%, white) }
${Object.entries(COLORS)
  .map(([name, color]) => `[data-color='${name}'] { --color: ${color} }`)
  .join('\n')}
${Object.entries(CALLOUTS)
  .map(([kind, name]) => `[data-kind='${kind}'] { --color: ${COLORS[name]} }`)
  .join('\n')}
`;
