export const mentionOf = ({ id }) => `<span data-type="mention" data-id="${id}">@Someone</span>`;

export const referenceTo = (entity, { id }) =>
  `<span data-type="reference" data-entity="${entity}" data-id="${id}"></span>`;

/** Each tries to call `alert`, and holds the word “Hostile” as text that should survive. */
export const HOSTILE_MARKUP = [
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '<img src="javascript:alert(1)" alt="&quot; onerror=&quot;alert(1)" width="1&quot; onload=alert(1)">',
  '<a href="javascript:alert(1)">a</a>',
  '<a href=" jav&#x09;ascript&colon;alert(1)" target="_top" onclick="alert(1)">a</a>',
  '<a href="&#1;javascript:alert(1)">a</a><a href="vbscript:alert(1)">a</a>',
  '<a href="data:text/html,<script>alert(1)</script>">a</a>',
  '<svg onload=alert(1)><a xlink:href="javascript:alert(1)"><text>a</text></a></svg>',
  '<math><mtext><table><mglyph><style><!--</style><img title="--><img src=x onerror=alert(1)>">',
  '<noscript><p title="</noscript><img src=x onerror=alert(1)>"></p></noscript>',
  '<iframe srcdoc="<script>alert(1)</script>"></iframe><object data="javascript:alert(1)"></object>',
  '<form action="javascript:alert(1)"><input autofocus onfocus=alert(1)></form>',
  '<details open ontoggle=alert(1)><summary>a</summary></details>',
  '<p style="background:url(javascript:alert(1));text-align:expression(alert(1))">a</p>',
  '<base href="javascript:alert(1)//"><meta http-equiv="refresh" content="0;javascript:alert(1)">',
  '<div data-type="file"><a href="javascript:alert(1)">a</a></div>',
  '<span data-type="mention" data-id="&quot;><script>alert(1)</script>">@a</span>',
  '<span data-type="reference" data-entity="constructor" data-id="alert(1)"></span>',
  '<blockquote data-type="callout" data-kind="&quot; onclick=&quot;alert(1)">a</blockquote>',
  '<mark data-color="red;background:url(javascript:alert(1))">a</mark>',
  '<pre><code class="language-&quot;><script>alert(1)</script>">&lt;/code&gt;</code></pre>',
  '<table><tr><td colspan="99999999" rowspan="-1" colwidth="alert(1)">a</td></tr></table>',
  '<ol start="alert(1)" type="&quot; onclick=alert(1)"><li>a</li></ol>',
  '&lt;script&gt;alert(1)&lt;/script&gt;<<script>script>alert(1)<</script>/script>',
  '"><template><img src=x onerror=alert(1)></template><!--><script>alert(1)</script>',
].map((markup) => `Hostile${markup}`);

const HARMLESS_TAGS = new Set(
  `p h1 h2 h3 h4 h5 h6 br hr blockquote pre code ul ol li label input table colgroup col thead tbody
  tr td th details summary div span mark a img strong em u s`.split(/\s+/),
);
const HARMLESS_ATTRIBUTES =
  /^(data-[\w-]+|class|href|src|alt|title|target|rel|width|start|type|checked|open|colspan|rowspan|colwidth|style|download)$/;
const HARMLESS_STYLE = /^((min-width|width|text-align): [\w.]+;? ?)*$/;
const TAG = /<\/?([a-z\d]+)((?: [\w-]+(?:="[^"]*")?)*)>|<[^]{0,40}/g;

function canRun([, name, value = '']) {
  if (!HARMLESS_ATTRIBUTES.test(name)) return true;
  if (name === 'style') return !HARMLESS_STYLE.test(value);
  if (name !== 'href' && name !== 'src') return false;
  // An entity could spell a scheme.
  if (/^[^:/?]*&(?!amp;|quot;|lt;|gt;)/.test(value)) return true;
  return !/^(https?|mailto|tel):$/.test(URL.parse(value, 'http://localhost')?.protocol ?? 'http:');
}

/** The parts of some HTML that are not known to be harmless. It shares no code with the product. */
export function whatCanRun(html) {
  return [...html.matchAll(TAG)]
    .filter(
      ([, tag, attributes]) =>
        !HARMLESS_TAGS.has(tag) ||
        [...attributes.matchAll(/ ([\w-]+)(?:="([^"]*)")?/g)].some(canRun),
    )
    .map(([whole]) => whole);
}

/** The texts in an answer or a row whose field's name says that they are HTML. */
export function htmlIn(value) {
  if (!value || typeof value !== 'object' || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    typeof inner === 'string' && name.endsWith('html') ? [inner] : htmlIn(inner),
  );
}
