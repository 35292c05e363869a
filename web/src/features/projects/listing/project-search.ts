import {
  projectDisplayFields,
  projectFilterFields,
  type ProjectChoices,
} from '@slipway/shared-types';

/** What the address of the project list holds: each choice under its name, filters comma-joined. */
export type ProjectSearch = { [Name in keyof ProjectChoices]?: string };

/** Drops what it does not understand, so that a mangled link still opens the list. */
export function choicesOf(search: Record<string, unknown>): ProjectChoices {
  const display = Object.entries(projectDisplayFields).flatMap(([name, schema]) =>
    schema.safeParse(search[name]).success ? [[name, search[name]]] : [],
  );
  const filters = Object.entries(projectFilterFields).flatMap(([name, { element }]) => {
    const given = search[name];
    const parts = typeof given === 'string' ? given.split(',') : [];
    const values = new Set(parts.flatMap((part) => element.safeParse(part).data ?? []));
    return values.size > 0 ? [[name, [...values]]] : [];
  });
  return Object.fromEntries([...display, ...filters]);
}

export function searchOf(choices: ProjectChoices): ProjectSearch {
  const texts = Object.entries(choices).map(([name, value]) => [name, [value].flat().join(',')]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

export function validateProjectSearch(search: Record<string, unknown>): ProjectSearch {
  return searchOf(choicesOf(search));
}
