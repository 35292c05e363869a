import {
  callOf,
  pageLevelsUnder,
  PRIVATE_PAGE,
  PUBLIC_PAGE,
  updatePage,
  type MutationCall,
  type Page,
  type RowSource,
} from '@slipway/shared-types';
import { countOf } from '../../ui/count-of';
import { pageTitle } from './page-title';

function staying(count: number, whose: string, access: string): string {
  if (count === 0) return '';
  return `. ${countOf(count, 'sub-page')}${whose} ${count === 1 ? 'stays' : 'stay'} ${access}`;
}

/** The user's own sub-pages go private with a page. Nothing becomes public unasked. */
export function accessChange(
  rows: RowSource,
  page: Page,
  userId: string,
): { calls: MutationCall[]; label: string } {
  const access = page.access === PRIVATE_PAGE ? PUBLIC_PAGE : PRIVATE_PAGE;
  const callFor = ({ id }: Page): MutationCall => callOf(updatePage, { id, patch: { access } });
  const title = `“${pageTitle(page)}”`;
  const unlike = pageLevelsUnder(rows, page)
    .flat()
    .filter((other) => other.access !== access);
  if (access === PUBLIC_PAGE) {
    const label = `${title} is now public${staying(unlike.length, '', 'private')}`;
    return { calls: [callFor(page)], label };
  }
  const own = unlike.filter((other) => other.owned_by === userId);
  const subject =
    own.length > 0 ? `${title} and ${countOf(own.length, 'sub-page')} are` : `${title} is`;
  const rest = staying(unlike.length - own.length, ' of other people', 'public');
  return { calls: [page, ...own].map(callFor), label: `${subject} now private${rest}` };
}
