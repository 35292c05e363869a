import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

const KNOWN_TAGS = new Set(
  `a abbr b big blockquote br caption center cite code col colgroup dd del details div dl dt em
  figcaption figure font h1 h2 h3 h4 h5 h6 hr i img input ins kbd li mark ol p picture pre q s samp
  section small source span strike strong sub summary sup table tbody td tfoot th thead tr tt u ul
  var`.split(/\s+/),
);

const ALERT = /<blockquote>\n<p>\[!(note|tip|important|warning|caution)\](<\/p>|<br \/>)?\n/gi;

function asCallout(_whole: string, kind: string, end: string | undefined): string {
  const start = `<blockquote data-type="callout" data-kind="${kind.toLowerCase()}">`;
  return end === '</p>' ? start : `${start}<p>`;
}

/** GitHub's Markdown as HTML. The result is not safe until the editor's schema has parsed it. */
export function htmlFromMarkdown(markdown: string): string {
  const html = micromark(markdown.replaceAll(/\r\n?/g, '\n'), {
    extensions: [gfm({ singleTilde: false })],
    htmlExtensions: [gfmHtml()],
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
  });
  return (
    html
      .replaceAll(ALERT, asCallout)
      .replaceAll('\n</code></pre>', '</code></pre>')
      // Words such as List<String> are text, which a parser would drop as an unknown tag.
      .replaceAll(/<(?=\/?([a-z][\w-]*))/gi, (bracket, tag: string) =>
        KNOWN_TAGS.has(tag.toLowerCase()) ? bracket : '&lt;',
      )
  );
}
