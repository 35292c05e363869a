import { LIMITS } from '../../limits';
import { NONE, type FieldName } from '../issue-fields';
import { bothFilters, FILTER_DEPTH, issueFilterSchema, MOST_IN_GROUP } from '../issue-filter';
import type { IssueFilter } from '../issue-filter';
import { readNumberTerm } from '../number-terms';
import { tokensOf, type Term, type TextRange, type Token, type Word } from './tokens';
import { isBound, readTypedDays } from './typed-days';
import { choicesNamed, fieldsNamed, keywordsOf, type Vocabulary } from './vocabulary';

/** What is wrong with a typed query, and where. */
export class QueryError extends Error {
  readonly from: number;
  readonly to: number;

  constructor(message: string, { from, to }: TextRange) {
    super(message);
    this.from = from;
    this.to = to;
  }
}

const TOO_COMPLEX = `A filter can have ${MOST_IN_GROUP} alternatives, in brackets ${FILTER_DEPTH - 1} deep.`;

function valuesOf(name: FieldName, word: Word, vocabulary: Vocabulary): string[] {
  const field = vocabulary.fields.of(name);
  const { kind, label } = field;
  const { text } = word;
  if (word.isUnclosed) throw new QueryError('This quote is not closed.', word);
  const keyword = !word.isQuoted && keywordsOf(field).get(text.toLowerCase());
  if (keyword) return [keyword];

  if (kind === 'text') {
    if (text.trim().length <= LIMITS.name) return [text.trim()];
    throw new QueryError(`At most ${LIMITS.name} characters can be looked for.`, word);
  }
  if (kind === 'choice') {
    const found = choicesNamed(vocabulary.choicesOf(name), text);
    if (found.length > 0) return found.map((choice) => choice.value);
    const noun = field.holdsPeople ? 'member' : label.toLowerCase();
    throw new QueryError(`No ${noun} is named “${text}”.`, word);
  }
  if (kind === 'number') {
    if (readNumberTerm(text)) return [text];
    throw new QueryError(`“${text}” is not a number. Write 5, >5, <=2.5 or 1..5.`, word);
  }
  const days = readTypedDays(text);
  if (days) return days;
  throw new QueryError(
    `“${text}” is not a date. Write today, 2027-03-12, <1w or -7d..today.`,
    word,
  );
}

/** With several fields of one name, each takes the words that it knows. */
function termsOfWords(names: FieldName[], term: Term, vocabulary: Vocabulary): IssueFilter[] {
  const values = new Map<FieldName, string[]>();
  for (const word of term.values) {
    if (!word.text.trim() && !word.isUnclosed) {
      const sentence = term.key ? `Give “${term.key.text}” a value.` : 'A word must follow here.';
      throw new QueryError(sentence, term);
    }
    const errors: unknown[] = [];
    for (const name of names) {
      try {
        const [had, read] = [values.get(name) ?? [], valuesOf(name, word, vocabulary)];
        const { kind } = vocabulary.fields.of(name);
        if ((kind === 'day' || kind === 'instant') && had.some(isBound) && read.some(isBound)) {
          throw new QueryError('Join two ranges with OR, not a comma.', word);
        }
        values.set(name, [...had, ...read]);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length === names.length) throw errors[0];
  }
  return [...values].map(([name, list]) => ({ [vocabulary.fields.of(name).filterKey]: list }));
}

function filterOfTerm(term: Term, vocabulary: Vocabulary): IssueFilter {
  const names = term.key ? fieldsNamed(vocabulary.fields, term.key.text) : ['name' as const];
  if (names.length === 0) {
    const sentence = `“${term.key?.text}” is not a filter. Put it in quotes to look for it in titles.`;
    throw new QueryError(sentence, term.key ?? term);
  }
  const filters = termsOfWords(names, term, vocabulary);
  const together: IssueFilter = Object.assign({}, ...filters);
  if (filters.length === 1) return term.isNegated ? { not: together } : together;
  // An issue has no value only if it has none in any of the namesakes.
  const isAboutEmpty = filters.every((one) => String(Object.values(one)) === NONE);
  if (!isAboutEmpty) return term.isNegated ? { not: together } : { any_of: [filters] };
  return term.isNegated ? { any_of: [filters.map((not) => ({ not }))] } : together;
}

class Parser {
  private position = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly vocabulary: Vocabulary,
  ) {}

  whole(): IssueFilter {
    const filter = this.tokens.length > 0 ? this.alternatives(0) : {};
    const stray = this.tokens[this.position];
    if (stray) throw new QueryError('This bracket closes nothing.', stray);
    return filter;
  }

  private alternatives(depth: number): IssueFilter {
    const first = this.conditions(depth);
    const others: IssueFilter[] = [];
    while (this.tokens[this.position]?.kind === 'or') {
      this.position += 1;
      others.push(this.conditions(depth));
    }
    return others.length > 0 ? { any_of: [[first, ...others]] } : first;
  }

  private conditions(depth: number): IssueFilter {
    let filter: IssueFilter | undefined;
    let token = this.tokens[this.position];
    while (token?.kind === 'term' || token?.kind === 'open') {
      this.position += 1;
      const next =
        token.kind === 'term' ? filterOfTerm(token, this.vocabulary) : this.group(token, depth + 1);
      filter = bothFilters(filter ?? {}, next);
      token = this.tokens[this.position];
    }
    if (filter) return filter;
    const place = token ?? this.tokens[this.position - 1] ?? { from: 0, to: 0 };
    throw new QueryError('A condition is missing here.', place);
  }

  private group(opening: Token, depth: number): IssueFilter {
    if (depth > FILTER_DEPTH) throw new QueryError(TOO_COMPLEX, opening);
    const filter = this.alternatives(depth);
    if (this.tokens[this.position]?.kind !== 'close') {
      throw new QueryError('This bracket is not closed.', opening);
    }
    this.position += 1;
    return filter;
  }
}

/** Reads a query such as `assignee:me priority:high,urgent -label:ui (due:<1w OR login)`. */
export function parseQuery(text: string, vocabulary: Vocabulary): IssueFilter | QueryError {
  try {
    const filter = new Parser(tokensOf(text), vocabulary).whole();
    if (issueFilterSchema.safeParse(filter).success) return filter;
    return new QueryError(TOO_COMPLEX, { from: 0, to: text.length });
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}
