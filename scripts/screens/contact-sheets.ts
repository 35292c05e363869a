import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { LOOKS, pictureName, WIDE } from './looks';
import type { Screen } from './screen-list';

const STYLE =
  'body{margin:0;background:#888;font:bold 14px sans-serif}section{display:grid;gap:6px;width:1600px}figure{margin:0}img{display:block;width:100%}';

/** Lays the pictures of each look out side by side, as a page and as a picture of each sheet. */
export async function makeContactSheets(
  browser: Browser,
  folder: string,
  screens: Screen[],
): Promise<void> {
  await mkdir(join(folder, 'sheets'));
  const page = await browser.newPage();
  for (const look of LOOKS) {
    const [columns, perSheet] = look.size === WIDE ? [2, 4] : [6, 12];
    const figures = screens.map(
      ({ name }) => `<figure>${name}<img alt="" src="../${pictureName(name, look)}"></figure>`,
    );
    const sheets = Array.from({ length: Math.ceil(figures.length / perSheet) }, (_, index) => {
      const shown = figures.slice(index * perSheet, (index + 1) * perSheet).join('');
      return `<section style="grid-template-columns:repeat(${columns},1fr)">${shown}</section>`;
    });
    const file = join(folder, 'sheets', `${look.name}.html`);
    await writeFile(file, `<!doctype html><style>${STYLE}</style>${sheets.join('')}`);
    await page.goto(pathToFileURL(file).href);
    for (const [index, sheet] of (await page.locator('section').all()).entries()) {
      await sheet.screenshot({ path: join(folder, 'sheets', `${look.name}-${index + 1}.png`) });
    }
  }
}
