import { NONE, type FieldName, type IssueField } from '../issue-fields';
import { termsOf, tidyFilter, type FilterTerms, type IssueFilter } from '../issue-filter';
import { writeTypedDays } from './typed-days';
import { choicesNamed, keywordsOf, quoted, type Choice, type Vocabulary } from './vocabulary';

/** How a choice is typed: by its own plain word if it has one, as a priority does, else by name. */
export function typedChoice(field: IssueField, { value, label }: Choice): string {
  if (/^[a-z]+$/.test(value)) return value;
  return quoted(label, keywordsOf(field).has(label.toLowerCase()));
}

function typedValues(
  fieldName: FieldName,
  values: readonly string[],
  vocabulary: Vocabulary,
): string[] {
  const field = vocabulary.fields.of(fieldName);
  if (field.kind === 'text' || field.kind === 'number') {
    return values.map((value) => (value === NONE ? 'none' : quoted(value, /^none$/i.test(value))));
  }
  if (field.kind !== 'choice') {
    return [...writeTypedDays(values), ...(values.includes(NONE) ? ['none'] : [])];
  }
  const choices = vocabulary.choicesOf(fieldName);
  const typed = values.map((value) => {
    const [keyword] = [...keywordsOf(field)].find(([, meant]) => meant === value) ?? [];
    const choice = choices.find((other) => other.value === value);
    if (keyword || !choice) return keyword;
    // A name that would bring in others too cannot stand for this one alone.
    const isWhole = (name: string): boolean =>
      choicesNamed(choices, name).every((other) => values.includes(other.value));
    const name = [choice.label, ...(choice.keywords ?? [])].find((one) => one && isWhole(one));
    return typedChoice(field, { value, label: name ?? value });
  });
  const known = new Set(typed.filter((word) => word !== undefined));
  return known.size > 0 ? [...known] : ['unknown'];
}

function typedTerms(terms: FilterTerms, sign: string, vocabulary: Vocabulary): string[] {
  return termsOf(terms).flatMap(([field, values]) => {
    if (field === 'name') return values.map((value) => sign + quoted(value));
    return `${sign}${vocabulary.fields.of(field).word}:${typedValues(field, values, vocabulary).join()}`;
  });
}

/** The text that `parseQuery` reads as a filter of the same meaning. */
export function printQuery(given: IssueFilter, vocabulary: Vocabulary): string {
  const filter = tidyFilter(given);
  const groups = (filter.any_of ?? []).map((group) => {
    const text = group.map((one) => printQuery(one, vocabulary)).join(' OR ');
    return group.length > 1 ? `(${text})` : text;
  });
  const terms = [
    ...typedTerms(filter, '', vocabulary),
    ...typedTerms(filter.not ?? {}, '-', vocabulary),
  ];
  return [...terms, ...groups].join(' ');
}
