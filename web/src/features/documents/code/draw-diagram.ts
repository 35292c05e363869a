import { MermaidError, render } from 'mermaid';
import type { Theme } from '../../../ui/theme';

export type Drawing =
  { address: string; width: number; height: number; theme: Theme } | { problem: string };

const UNKNOWN_KIND = 'Start with the kind of diagram, such as “flowchart LR” or “sequenceDiagram”.';

function problemOf(error: unknown): string {
  if (error instanceof MermaidError && error.code === 'UNSUPPORTED_DIAGRAM') return UNKNOWN_KIND;
  return error instanceof Error ? error.message : String(error);
}

/** As the address of an image, in which no script runs and from which nothing is fetched. */
export async function drawDiagram(source: string, theme: Theme): Promise<Drawing> {
  try {
    const { svg, width, height } = await render('diagram', source, {
      config: { securityLevel: 'strict', theme: theme === 'dark' ? 'dark' : 'default' },
    });
    return { address: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height, theme };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
