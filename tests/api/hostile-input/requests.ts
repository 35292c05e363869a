import fc from 'fast-check';
import { HOSTILE_MARKUP } from '../../support/markup';
import { changed, DIALLED_FIELDS, fieldsOf, hostileChange } from './fields';
import { DEPTH, drawn, shareOf } from './runs';
import { hostileShape, hostileText, hostileValueFor } from './values';

const DIALLING_ROUTES = /webhooks|silo|slack|integrations|instances|payments/;

const isDialled = (route, { path }) =>
  DIALLING_ROUTES.test(route) && DIALLED_FIELDS.test(path.join('.'));

const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

/** A lone surrogate becomes the bytes that it would have, which are not UTF-8. */
const encoded = (text) =>
  text
    .split(/\p{Surrogate}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');

function inQuery({ query = '' }, { field: { name }, value }) {
  const others = new URLSearchParams(query);
  others.delete(name);
  const pairs = Array.isArray(value)
    ? [value, ...value].map((one) => [name, one])
    : value && typeof value === 'object'
      ? Object.entries(value).map(([key, one]) => [`${name}[${key}]`, one])
      : [[name, value]];
  const own = pairs.map((pair) => pair.map((part) => encoded(textOf(part))).join('='));
  return { query: `?${[...own, String(others)].filter(Boolean).join('&')}` };
}

function inForm({ body }, { field: { name }, value }) {
  const form = new FormData();
  for (const [key, part] of body instanceof FormData ? body : []) form.set(key, part);
  const [file, text] = [form.get('file'), textOf(value)];
  form.set(name, name === 'file' ? new File([file ?? text], text, { type: text }) : text);
  return { body: form };
}

const inJson = ({ body }, change) => ({ body: changed(body, change) });

// An empty part would lead to another route.
const inPath = (_prepared, { field: { name }, value }) => ({
  [name]: encoded(textOf(value)) || '%',
});

const requestOf = (place, change) => ({
  sent: { [place.name]: change.field.path.join('.'), value: change.value, key: change.key },
  apply: (prepared) => place(prepared, change),
});

/** Changes to a route's valid call: `apply(prepared)` gives what to send in place of its parts. */
export function hostileRequests(route, { parameters, requestBody }) {
  const { 'application/json': json, 'multipart/form-data': form } = requestBody?.content ?? {};
  const named = (place) =>
    parameters
      .filter((one) => one.in === place)
      .map(({ name, schema }) => ({ name, path: [name], schema }));
  const valueFor = (field) => (isDialled(route, field) ? hostileShape : hostileValueFor(field));
  const formFields = form ? fieldsOf(form.schema).filter(({ path }) => path.length === 1) : [];
  const isFree = ({ name }) => !/^slug$|id$/.test(name);
  const places = [
    [named('path').some(isFree) ? 8 : 1, inPath, named('path'), () => hostileText],
    [6, inQuery, named('query'), valueFor],
    [8, inJson, json ? fieldsOf(json.schema) : [], valueFor],
    [8, inForm, formFields, valueFor],
  ].filter(([, , fields]) => fields.length > 0);
  if (places.length === 0) return [];

  const arbitrary = fc.oneof(
    ...places.map(([weight, place, fields, values]) => ({
      weight,
      arbitrary: hostileChange(fields, values).map((change) => requestOf(place, change)),
    })),
  );
  const all = places.flatMap(([, place, fields]) =>
    place === inPath ? fields.filter(isFree) : fields,
  );
  const count = all.length > 0 ? shareOf(all) : 1 / DEPTH;
  const withAllMarkup = (json ? fieldsOf(json.schema) : [])
    .filter(({ name }) => name.endsWith('html'))
    .map((field) => requestOf(inJson, { field, value: HOSTILE_MARKUP.join('') }));
  return [...drawn(route, arbitrary, count), ...withAllMarkup];
}
