import { crc32, deflateRawSync } from 'node:zlib';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { lines, read, refusal, withoutLines } from '../read-for-test';
import { ScratchStore } from '../scratch-store';

async function workbook(sheets, prepare = () => undefined) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  prepare(book);
  return Buffer.from(await book.xlsx.writeBuffer());
}

/** A zip of these parts, which can understate their sizes. */
function zip(parts, declaredSize) {
  const little = (bytes, ...numbers) =>
    numbers.map((number) => Buffer.from(Uint32Array.of(number).buffer, 0, bytes));
  const files = [];
  const index = [];
  for (const [name, content] of Object.entries(parts)) {
    const packed = deflateRawSync(content, { level: 6 });
    const size = Math.min(content.length, declaredSize ?? Infinity);
    const head = [
      ...little(2, 20, 0, 8, 0, 0),
      ...little(4, crc32(content), packed.length, size),
      ...little(2, name.length, 0),
    ];
    const offset = Buffer.concat(files).length;
    index.push(
      ...little(4, 0x02014b50),
      ...little(2, 20),
      ...head,
      ...little(2, 0, 0, 0),
      ...little(4, 0, offset),
      Buffer.from(name),
    );
    files.push(...little(4, 0x04034b50), ...head, Buffer.from(name), packed);
  }
  const count = Object.keys(parts).length;
  const sizes = little(4, Buffer.concat(index).length, Buffer.concat(files).length);
  return Buffer.concat([
    ...files,
    ...index,
    ...little(4, 0x06054b50),
    ...little(2, 0, 0, count, count),
    ...sizes,
    ...little(2, 0),
  ]);
}

const withSheet = (rows, declaredSize) =>
  zip(
    {
      'xl/workbook.xml': '<workbook><sheet name="S" r:id="a"/></workbook>',
      'xl/_rels/workbook.xml.rels': '<R><Relationship Id="a" Target="/xl/s.xml"/></R>',
      'xl/s.xml': `<x:sheetData>${rows}</x:sheetData>`,
    },
    declaredSize,
  );

test.each([
  ['jira_csv', ['Summary', 'Issue id', 'Description', 'Created']],
  ['asana_csv', ['Name', 'Task ID', 'Notes', 'Last Modified']],
  ['linear_csv', ['Title', 'ID', 'Description', 'Created', 'Team', 'Parent issue']],
])('a table of %s in a workbook reads as its CSV does', async (format, header) => {
  const title = { richText: [{ text: 'Café ' }, { text: '<1>', font: { bold: true } }] };
  const row = [
    title,
    { formula: '100+7', result: 107 },
    'a\r\nb',
    new Date('2021-02-01T17:20:00Z'),
  ];
  const source = await read(
    await workbook({ Cover: [['Read me']], Data: [['Report'], [], header, [], row] }),
  );
  const csv = await read(lines(header.join(), 'Café <1>,107,"a\nb",2021-02-01 17:20'));
  expect(source.format).toBe(format);
  expect(withoutLines(source)).toEqual(withoutLines(csv));
  expect(source.warnings).toEqual([expect.stringContaining('"Cover" was not imported')]);
});

test('any sheet is mapped, with dates counted from 1904 and hidden sheets left alone', async () => {
  const file = await workbook(
    {
      Old: [
        ['Title', 'Status'],
        ['Hidden', 'Open'],
      ],
      Plan: [
        ['Title', 'Due', 'Paid', 'Cost'],
        ['A', new Date('2024-02-01'), true, 0.1 + 0.2],
      ],
    },
    (book) => {
      book.properties.date1904 = true;
      book.getWorksheet('Old').state = 'hidden';
    },
  );
  const { question } = await refusal(file);
  expect(question.rows).toEqual([['A', '2024-02-01', 'TRUE', '0.3']]);
  const source = await read(file, { column_mapping: question.guess });
  expect(source).toMatchObject({ format: 'xlsx', all: [{ name: 'A', target_date: '2024-02-01' }] });
});

test('inline texts, prefixes and cells without addresses are read', async () => {
  const row = (text) => `<x:row><x:c t="inlineStr"><x:is>${text}</x:is></x:c></x:row>`;
  const file = withSheet(row('<t>Summary</t>') + row('<t>A_x0020_B</t><rPh><t>hint</t></rPh>'));
  expect((await read(file)).all).toMatchObject([{ name: 'A B', line: 2 }]);
});

test.each([
  ['a zip of other files', () => zip({ 'a.csv': 'Summary\nA' }), /ZIP archive, not a workbook/],
  ['an OpenDocument file', () => zip({ 'content.xml': '<a/>' }), /OpenDocument/],
  ['a truncated workbook', () => withSheet('').subarray(0, 200), /cut short or damaged/],
  ['an empty workbook', () => withSheet(''), /workbook is empty/],
  ['broken XML', () => withSheet('<row>'), /xl\/s.xml cannot be read/],
  ['a zip bomb', () => withSheet(' '.repeat(11 << 20)), /would unpack to 11 MB/],
  ['a bomb that understates its size', () => withSheet(' '.repeat(1 << 20), 500), /cannot be read/],
  ['an endless cell', () => withSheet(`<row><c><v>${'a'.repeat(5 << 20)}`), /over 4 MB/],
  ['a cell beyond the last column', () => withSheet('<row><c r="ZZZZZZ1"/></row>'), /wider than/],
])('%s is refused with its cause', async (_, make, cause) => {
  expect((await refusal(make())).message).toMatch(cause);
});

test('texts come back the same from memory and from disk', () => {
  const store = new ScratchStore();
  const texts = ['', 'é', 'a'.repeat(3 << 20), '😀'.repeat(2 << 20), '', 'last'];
  const positions = texts.map((text) => store.add(text));
  expect(positions.map((position) => store.get(position) === texts[position])).not.toContain(false);
  store.close();
});
