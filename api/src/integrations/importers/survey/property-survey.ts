import { DateOrderSurvey } from '../dates/date-order-survey';
import { readWrittenDate } from '../dates/written-date';
import type { FileKnowledge } from '../formats/file-format';
import type { SourceField } from '../source';
import { isPlaceholder, readNumber } from '../tables/cell-values';
import type { Cell } from '../tables/table-rows';
import { vocabulary } from '../vocabulary';

const MOST_OPTIONS = 50;
const LONGEST_OPTION = 60;

const answerOf = vocabulary({
  yes: ['true, yes, vrai, oui, verdadero, sí, wahr, ja, verdadeiro, sim'],
  no: ['false, no, faux, non, falso, falsch, nein, não'],
});

const FITS = {
  boolean: (text: string) => answerOf(text) !== undefined,
  number: (text: string) => readNumber(text) !== undefined,
  // A version such as 1.2.10 is no date.
  date: (text: string) => !/^[\d.,]{1,9}$/.test(text) && readWrittenDate(text) !== null,
  url: (text: string) => /^https?:\/\/\S+$/i.test(text),
};
type Kind = keyof typeof FITS;

interface Column {
  /** The kinds that every value so far fits. */
  kinds: Kind[];
  /** Undefined once the values are too many or too long to be options. */
  options: Set<string> | undefined;
  rows: number;
  hasSeveralInRow: boolean;
  dateOrder: DateOrderSurvey;
}

/** Settles the kind of custom property that each loose column becomes. */
export class PropertySurvey {
  private readonly columns = new Map<string, Column>();

  observe(cells: Cell[], place: string): void {
    for (const [name, texts] of byHeader(cells)) {
      const column = this.columns.get(name) ?? {
        // Versions look like numbers and dates, but 1.10 is not 1.1.
        kinds: /versi[oóõ]|versão/i.test(name) ? [] : (Object.keys(FITS) as Kind[]),
        options: new Set(),
        rows: 0,
        hasSeveralInRow: false,
        dateOrder: new DateOrderSurvey(),
      };
      this.columns.set(name, column);
      column.rows += 1;
      column.hasSeveralInRow ||= texts.length > 1;
      const values = texts.filter((text) => !isPlaceholder(text));
      column.kinds = column.kinds.filter((kind) => texts.length === 1 && values.every(FITS[kind]));
      for (const text of texts) {
        const date = column.kinds.includes('date') && readWrittenDate(text);
        if (date) column.dateOrder.observe(date, text, place);
        const isShort = text.length <= LONGEST_OPTION && !text.includes('\n');
        if (!isShort || (column.options?.add(text).size ?? 0) > MOST_OPTIONS) {
          column.options = undefined;
        }
      }
    }
  }

  /** What the columns of dates say about the order of day and month. */
  dateOrders(): DateOrderSurvey[] {
    const columns = [...this.columns.values()].filter(({ kinds }) => kinds[0] === 'date');
    return columns.map(({ dateOrder }) => dateOrder);
  }

  fieldsOf(cells: Cell[], file: FileKnowledge): SourceField[] {
    return [...byHeader(cells)].flatMap(([name, texts]): SourceField | [] => {
      const { kinds, options, rows = 0, hasSeveralInRow } = this.columns.get(name) ?? {};
      const [text = ''] = texts;
      const kind = kinds?.[0];
      if (kind && isPlaceholder(text)) return [];
      if (kind === 'boolean') return { name, kind, value: answerOf(text) === 'yes' };
      if (kind === 'number') return { name, kind, value: readNumber(text) ?? 0 };
      if (kind === 'date') return { name, kind, value: file.day(text) ?? text };
      if (kind === 'url') return { name, kind, value: text };
      if (options && hasSeveralInRow) return { name, kind: 'options', value: texts };
      // Values that come back again and again are choices.
      if (options && options.size * 2 <= rows) return { name, kind: 'option', value: text };
      return { name, kind: 'text', value: texts.join(', ') };
    });
  }
}

function byHeader(cells: Cell[]): Map<string, string[]> {
  const texts = new Map<string, string[]>();
  for (const { header, text } of cells) {
    const earlier = texts.get(header) ?? [];
    if (!earlier.includes(text.trim())) texts.set(header, [...earlier, text.trim()]);
  }
  return texts;
}
