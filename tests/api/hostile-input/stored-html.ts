import { recordStore } from '../../../api/src/core/documents/document-stores';
import { htmlIn } from '../../support/markup';

/** Every rich text in the database, as `[where, html]`. */
export async function storedHtml({ services: { database, tables, documents } }) {
  const texts = [];
  for (const { entity } of tables.all()) {
    for (const html of htmlIn(await tables.find(entity, {}))) texts.push([entity.name, html]);
  }
  // A document's first text is kept as it came, and is only ever read through its cleaning.
  const names = await database.collection(recordStore).distinct('_id', { html: /alert/ });
  for (const [name, html] of await documents.htmlOf(names)) {
    texts.push([name.split(':')[0], html]);
    for (const { _id } of await documents.versions.list(name)) {
      texts.push(['version', (await documents.versions.read(name, _id)).html]);
    }
  }
  return texts;
}
