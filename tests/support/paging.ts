/** Every page of a list. `between` runs after each page. */
export async function walk(person, path, between = async () => undefined) {
  const pages = [await person.get(path)];
  while (pages.at(-1).next_page_results) {
    await between();
    pages.push(await person.get(`${path}&cursor=${pages.at(-1).next_cursor}`));
  }
  return pages;
}

export async function allIssues(person, P, query = 'order_by=sequence_id') {
  return (await walk(person, `${P}/issues/?per_page=1000&${query}`)).flatMap(
    (page) => page.results,
  );
}
