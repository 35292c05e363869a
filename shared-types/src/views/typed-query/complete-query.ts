import { foldText } from '../../fold-text';
import { QUICK_DAYS } from '../day-terms';
import type { FieldName } from '../issue-fields';
import { typedChoice } from './print-query';
import { tokensOf, type Term, type TextRange } from './tokens';
import { writeTypedDays } from './typed-days';
import { fieldsNamed, keywordsOf, UNKNOWN_ID, type Vocabulary } from './vocabulary';

export interface Suggestion {
  /** What replaces the completion's range. A key ends in a colon. */
  insert: string;
  label: string;
  field: FieldName;
  /** For a choice, its value. */
  value?: string;
}

export interface Completion extends TextRange {
  suggestions: Suggestion[];
}

function keySuggestions({ fields }: Vocabulary): Suggestion[] {
  return fields.names.map((field) => {
    const { word, label } = fields.of(field);
    return { insert: `${word}:`, label, field };
  });
}

function valueSuggestions(field: FieldName, vocabulary: Vocabulary): Suggestion[] {
  const described = vocabulary.fields.of(field);
  const { kind } = described;
  const keywords = [...keywordsOf(described)]
    .filter(([, value]) => value !== UNKNOWN_ID)
    .map(([insert, value]) => ({
      insert,
      label: insert.replace(/^./, (first) => first.toUpperCase()),
      field,
      value,
    }));
  if (kind === 'text' || kind === 'number') return keywords;
  if (kind === 'choice') {
    const choices = vocabulary.choicesOf(field).map((choice) => ({
      insert: typedChoice(described, choice),
      label: choice.label,
      field,
      value: choice.value,
    }));
    return [...keywords, ...choices];
  }
  const days = QUICK_DAYS.map(({ label, terms }) => ({
    insert: writeTypedDays(terms).join(),
    label,
    field,
  }));
  return [...days, ...keywords];
}

/** Those that start with the typed text, then those that hold it. */
function matching(suggestions: Suggestion[], typed: string): Suggestion[] {
  const wanted = foldText(typed);
  const distinct = [...new Map(suggestions.map((one) => [one.insert, one])).values()];
  const those = (test: (name: string) => boolean): Suggestion[] =>
    distinct.filter(({ insert, label }) => [insert, label].map(foldText).some(test));
  const starting = those((name) => name.startsWith(wanted));
  return [...new Set([...starting, ...those((name) => name.includes(wanted))])];
}

/** What could stand at the caret: keys, or the values of the key before it. */
export function completeQuery(text: string, caret: number, vocabulary: Vocabulary): Completion {
  const isAt = ({ from, to }: TextRange): boolean => from <= caret && caret <= to;
  const term = tokensOf(text).find((token): token is Term => token.kind === 'term' && isAt(token));
  const value = term?.values.find(isAt);
  if (!term) return { from: caret, to: caret, suggestions: keySuggestions(vocabulary) };

  if (term.key && value) {
    const named = fieldsNamed(vocabulary.fields, term.key.text);
    const others = term.values.filter((word) => word !== value);
    const taken = new Set(others.map((word) => text.slice(word.from, word.to)));
    const offered = named.flatMap((field) => valueSuggestions(field, vocabulary));
    const fresh = offered.filter(({ insert }) => !taken.has(insert));
    return { from: value.from, to: value.to, suggestions: matching(fresh, value.text) };
  }
  const word = term.key ?? value;
  if (!word || word.isQuoted) return { from: caret, to: caret, suggestions: [] };
  const to = term.key ? word.to + 1 : word.to;
  return { from: word.from, to, suggestions: matching(keySuggestions(vocabulary), word.text) };
}
