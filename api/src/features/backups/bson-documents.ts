import { BSON, type Document } from 'mongodb';

const SMALLEST = 5;
/** MongoDB's limit, with the room that it allows itself beyond. */
const LARGEST = 17 * 2 ** 20;

/** Keeps each number's stored type. */
const AS_STORED = { promoteValues: false, bsonRegExp: true };

/** Reads documents that follow each other, as `mongodump` writes them, with their sizes. */
export async function* bsonDocuments(
  pieces: AsyncIterable<Buffer>,
): AsyncGenerator<[document: Document, bytes: number]> {
  let waiting: Buffer[] = [];
  let held = 0;
  let needed = SMALLEST;
  for await (const piece of pieces) {
    waiting.push(piece);
    held += piece.length;
    if (held < needed) continue;
    let rest = Buffer.concat(waiting);
    for (needed = SMALLEST; rest.length >= SMALLEST; needed = SMALLEST) {
      needed = rest.readInt32LE(0);
      if (needed < SMALLEST || needed > LARGEST) throw new Error('A document has no valid size.');
      if (rest.length < needed) break;
      yield [BSON.deserialize(rest.subarray(0, needed), AS_STORED), needed];
      rest = rest.subarray(needed);
    }
    waiting = [rest];
    held = rest.length;
  }
  if (held > 0) throw new Error('The last document is cut short.');
}
