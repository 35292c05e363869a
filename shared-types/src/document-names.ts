/** The XML fragment that holds a document's body. */
export const BODY_FRAGMENT = 'default';

/** Names a row's document on the socket, and the row as a place for presence. */
export function documentName(entity: { name: string }, id: string): string {
  return `${entity.name}:${id}`;
}

export function parseDocumentName(name: string): { entity: string; id: string } {
  const [entity = '', ...rest] = name.split(':');
  return { entity, id: rest.join(':') };
}
