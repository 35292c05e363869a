import { LIMITS, Refusal } from '@slipway/shared-types';
import * as Y from 'yjs';

export const TOO_LARGE = `A document can be at most ${LIMITS.documentBytes / 2 ** 20} MB.`;
const TOO_MANY = `A document can hold at most ${LIMITS.documentElements} elements.`;

/** Yjs's number for a run of text, of which each paragraph has one. */
const XML_TEXT = 6;
/** A part can be written in two bytes, and takes a hundred once it is read. */
const LEAST_PART_BYTES = 10;

export interface Size {
  /** With the signs in its text counted as the entities that they are in HTML. */
  bytes: number;
  elements: number;
}

/** Reads an update through without keeping anything of it. Throws if it is malformed. */
export function sizeOf(update: Uint8Array): Size {
  let [parts, signs, elements, texts] = [0, 0, 0, 0];
  class Counting extends Y.UpdateDecoderV1 {
    override readInfo(): number {
      parts += 1;
      return super.readInfo();
    }

    override readTypeRef(): number {
      const type = super.readTypeRef();
      if (type === XML_TEXT) texts += 1;
      else elements += 1;
      return type;
    }

    override readString(): string {
      const text = super.readString();
      for (const sign = /[<>&\u00A0]/g; sign.test(text);) signs += 1;
      return text;
    }
  }
  if (update.length <= LIMITS.documentBytes) Y.parseUpdateMetaV2(update, Counting);
  return {
    bytes: Math.max(update.length + 4 * signs, LEAST_PART_BYTES * parts),
    elements: Math.max(elements, texts),
  };
}

export function together(one: Size, other: Size): Size {
  return { bytes: one.bytes + other.bytes, elements: one.elements + other.elements };
}

/** The refusal that a document of this size gets, if any. */
export function excessOf({ bytes, elements }: Size): Refusal | undefined {
  if (bytes > LIMITS.documentBytes) return new Refusal('too_large', TOO_LARGE);
  return elements > LIMITS.documentElements ? new Refusal('too_large', TOO_MANY) : undefined;
}
