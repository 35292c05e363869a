import { posix } from 'node:path';
import { UPLOAD_ADVICE } from '../file-kind';
import { ImportFileError } from '../source';
import { countFilled, RECORDS_SEARCHED, type Table } from '../tables/table';
import { readSheetRecords, type Workbook } from './sheet-records';
import { damagedWorkbook, WorkbookArchive } from './workbook-archive';

const WORKBOOK_PART = 'xl/workbook.xml';
const STYLES_PART = 'xl/styles.xml';
const SHEETS_SEARCHED = 30;
const MAX_LISTED = 100_000;
const BUILT_IN_DATE_FORMAT = /^(?:1[4-7]|2[27-9]|3[0146]|5[0-478])$/;

const OTHER_ARCHIVES: [string, string][] = [
  ['xl/workbook.bin', 'a binary Excel workbook (XLSB). Save it as XLSX or CSV.'],
  ['content.xml', 'an OpenDocument file. Save it as XLSX or CSV.'],
  ['Index/Document.iwa', 'an Apple Numbers or Pages file. Export it as XLSX or CSV.'],
  ['word/document.xml', `a Word document. ${UPLOAD_ADVICE}`],
];

/** The visible sheets that hold anything, in the workbook's order. */
export async function workbookTables(path: string): Promise<Table[]> {
  const archive = await WorkbookArchive.open(path);
  if (!archive.has(WORKBOOK_PART)) {
    const kind =
      OTHER_ARCHIVES.find(([part]) => archive.has(part))?.[1] ??
      'a ZIP archive, not a workbook. Unpack it and upload the export inside.';
    throw new ImportFileError(`The file is ${kind}`);
  }
  const parts = await readElements(archive, 'xl/_rels/workbook.xml.rels', ['Relationship']);
  const partOf = (attribute: string, ending: string): string | undefined => {
    const found = parts.find(({ attributes }) => `/${attributes[attribute]}`.endsWith(ending));
    const target = found?.attributes['Target'];
    return target && posix.resolve('/xl', target).slice(1);
  };
  const outline = await readElements(archive, WORKBOOK_PART, ['workbookPr', 'sheet']);
  const is1904 = outline.some(({ attributes }) =>
    /^(?:1|true)$/.test(attributes['date1904'] ?? ''),
  );
  const workbook: Workbook = {
    archive,
    sharedStringsPart: partOf('Type', '/sharedStrings') ?? 'xl/sharedStrings.xml',
    dateStyles: await readDateStyles(archive),
    epoch: is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };

  const sheets = outline.filter(
    ({ tag, attributes }) => tag === 'sheet' && !/hidden/i.test(attributes['state'] ?? ''),
  );
  const tables: Table[] = [];
  for (const { attributes } of sheets.slice(0, SHEETS_SEARCHED)) {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    const part = partOf('Id', `/${id}`);
    if (!part) throw damagedWorkbook('one of its sheets is missing');
    const records: Table['records'] = () => readSheetRecords(workbook, part);
    const top: string[][] = [];
    for await (const { cells } of records()) if (top.push(cells) === RECORDS_SEARCHED) break;
    if (top.some(countFilled))
      tables.push({ kind: 'xlsx', name: attributes['name'], top, records });
  }
  if (tables.length === 0) throw new ImportFileError('The workbook is empty.');
  return tables;
}

interface XmlElement {
  tag: string;
  attributes: Record<string, string>;
}

async function readElements(
  archive: WorkbookArchive,
  part: string,
  tags: string[],
): Promise<XmlElement[]> {
  const elements: XmlElement[] = [];
  await archive.read(part, {
    open(tag, attributes) {
      if (tags.includes(tag)) elements.push({ tag, attributes });
      if (elements.length > MAX_LISTED) throw damagedWorkbook(`its part ${part} is too long`);
    },
  });
  return elements;
}

async function readDateStyles(archive: WorkbookArchive): Promise<Set<number>> {
  if (!archive.has(STYLES_PART)) return new Set();
  const elements = await readElements(archive, STYLES_PART, ['numFmt', 'cellXfs', 'xf']);
  const start = elements.findIndex(({ tag }) => tag === 'cellXfs');
  const codes = new Map(
    elements
      .slice(0, start)
      .filter(({ tag }) => tag === 'numFmt')
      .map(({ attributes }) => [attributes['numFmtId'], attributes['formatCode']]),
  );
  const styles = elements.slice(start + 1).filter(({ tag }) => tag === 'xf');
  const positions = styles.flatMap(({ attributes: { numFmtId = '' } }, position) => {
    const code = codes.get(numFmtId)?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
    const isDate = code === undefined ? BUILT_IN_DATE_FORMAT.test(numFmtId) : /[dy]/i.test(code);
    return isDate ? [position] : [];
  });
  return new Set(positions);
}
