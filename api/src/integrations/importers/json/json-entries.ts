import { LIMITS } from '@slipway/shared-types';
import { none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { ImportFileError } from '../source';
import { countLineBreaks, type TextFile } from '../text-file';

const MAX_ENTRY_MEGABYTES = 32;

export interface JsonEntry {
  /** The key in the outermost object; '' in a file that is a list. */
  key: string;
  value: unknown;
}

/**
 * Streams a JSON file in small entries: the elements of the outermost list, or the members of the
 * outermost object, where a list gives one entry for each element. Documents may follow each other,
 * as saved pages do. With `wholeDocuments`, each outermost object is one entry.
 */
export async function* readJsonEntries(
  file: TextFile,
  { keys, wholeDocuments = false }: { keys?: string[]; wholeDocuments?: boolean } = {},
): AsyncGenerator<JsonEntry> {
  let assembler: Assembler | undefined;
  let depth = 0;
  let key = '';
  let size = 0;
  for await (const tokens of readTokens(file)) {
    for (const token of tokens) {
      if (!assembler) {
        const isWrapper = token.name === 'startObject' && depth === 0 && !wholeDocuments;
        if (token.name === 'keyValue') key = token.value;
        else if (isWrapper || token.name === 'startArray') depth += 1;
        else if (token.name === 'endObject' || token.name === 'endArray') depth -= 1;
        else assembler = new Assembler({ numberAsString: true });
        if (depth === 0) key = '';
        size = 0;
      }
      if (depth + (assembler?.depth ?? 0) > LIMITS.nesting) throw tooLarge();
      if (!assembler) continue;
      size += 8 + ('value' in token && typeof token.value === 'string' ? token.value.length : 0);
      if (size > MAX_ENTRY_MEGABYTES << 20) throw tooLarge();
      // Some tools write the id 12 as 12.0.
      if (token.name === 'numberValue') token.value = token.value.replace(/\.0+$/, '');
      if (!assembler.consume(token).done) continue;
      // A slice of the parser's input would keep all of that input in memory.
      if (!keys || keys.includes(key)) yield { key, value: structuredClone(assembler.current) };
      assembler = undefined;
    }
  }
}

type Tokenizer = (input: string | typeof none) => Token[] | undefined;

/** Takes the text piece by piece, and `none` at its end. It answers undefined for broken syntax. */
function tokenizer(): Tokenizer {
  const tokenize = jsonParser({
    streamValues: false,
    jsonStreaming: true,
    maxPackedLength: MAX_ENTRY_MEGABYTES << 20,
  });
  return (input) => {
    try {
      const tokens = tokenize(input as string);
      return tokens === none ? [] : tokens.values;
    } catch (error) {
      if (error instanceof RangeError) throw tooLarge();
      return undefined;
    }
  };
}

async function* readTokens(file: TextFile): AsyncGenerator<Token[]> {
  const feed = tokenizer();
  for await (const chunk of file.chunks()) yield feed(chunk) ?? (await explainDamage(file));
  yield feed(none) ?? (await explainDamage(file));
}

/** The tokenizer does not say where it failed, so the file is fed to it again line by line. */
async function explainDamage(file: TextFile): Promise<never> {
  const feed = tokenizer();
  let line = 1;
  for await (const chunk of file.chunks()) {
    for (const piece of chunk.split(/(?<=\n)/)) {
      if (!feed(piece)) {
        throw new ImportFileError(
          `The file is not valid JSON: it is damaged on line ${line}. Export it again.`,
        );
      }
      line += countLineBreaks(piece);
    }
  }
  throw new ImportFileError(
    `The JSON ends unfinished on line ${line}. It was probably cut short; export it again.`,
  );
}

function tooLarge(): ImportFileError {
  return new ImportFileError(
    `An entry in the JSON is larger than ${MAX_ENTRY_MEGABYTES} MB or nested too deeply, past ${LIMITS.nesting} levels.`,
  );
}
