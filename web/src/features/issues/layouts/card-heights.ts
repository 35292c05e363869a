import type { Issue } from '@slipway/shared-types';
import type { ItemContext } from './listing';
import { evenRows, unevenRows, type RowStack } from './row-stack';

/** With one line of title, and the space around the card. */
const LEAST_HEIGHT = 94;
const TITLE_LINE = 20;
const CHIP_LINE = 26;
const RECORD_LINE = 18;
/** What a column's width loses to a card's margins and padding, and to a scroll bar. */
const BESIDE_TITLE = 42;
const MOST_SIZED = 500;

/** How wide each kind of character is in a title, in pixels. The scroll bar's room takes up errors. */
const WIDTHS: [RegExp, number][] = [
  [/[ijlI]/, 3.1],
  [/[ t.,:;'!]/, 4],
  [/[fr()/]/, 5],
  [/[acksvxyz-]/, 7.1],
  [/[mw]/, 11.3],
  [/[MW@%]/, 13],
  [/[a-z0-9]/, 8],
  [/[ -~À-ž]/, 9.7],
];
const OTHER_WIDTH = 16;

const characterWidths = new Map<string, number>();

/** Reckoned and not measured, as a card's place is needed before it is drawn. */
function fitsOneLine(text: string, room: number): boolean {
  let left = room;
  for (const character of text) {
    let width = characterWidths.get(character);
    if (width === undefined) {
      width = WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? OTHER_WIDTH;
      characterWidths.set(character, width);
    }
    left -= width;
    if (left < 0) return false;
  }
  return true;
}

/** Each card is as tall as it needs. Too many to go through all get the height of the tallest. */
export function cardRows(
  context: ItemContext,
  issues: readonly Issue[],
  columnWidth: number,
  isAmongMany = false,
): RowStack {
  const { properties, showsPlans, custom } = context;
  const least = LEAST_HEIGHT + (properties.created_on || properties.updated_on ? RECORD_LINE : 0);
  const heightWith = (isLong: boolean, hasPlans: boolean, hasValues: boolean): number =>
    least + Number(isLong) * TITLE_LINE + (Number(hasPlans) + Number(hasValues)) * CHIP_LINE;
  if (isAmongMany || issues.length > MOST_SIZED)
    return evenRows(heightWith(true, showsPlans, custom.length > 0));

  return unevenRows(
    issues.map((issue) => {
      const { name, parent_id, cycle_id, module_ids, start_date, property_values } = issue;
      // The parent's key is about as long as the issue's own.
      const title = parent_id ? `${context.keyOf(issue)} ›${name}` : name;
      const plan =
        (properties.cycle && cycle_id) ||
        (properties.modules && module_ids.length > 0) ||
        (properties.start_date && start_date);
      return heightWith(
        !fitsOneLine(title, columnWidth - BESIDE_TITLE),
        showsPlans && Boolean(plan),
        custom.some(({ id }) => property_values[id]),
      );
    }),
  );
}
