// A table of pictures and numbers, as people save it from a spreadsheet.
import { parse } from 'csv-parse/sync';
import { mean } from '../math/functions.js';
import { InputError, listOf } from '../settings/errors.js';
import { readText } from './files.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const FILE_NAME = /\.[a-z][a-z0-9]{1,4}$/i;
const PICTURE_HEADING = /^(picture|image|img|file|photo|painting|stimulus|path)s?[ _-]?(name|file|path)?$/i;
/** A heading that says its column holds ratings, perhaps those of one numbered rater. */
const RATING_HEADING = /rating|score|lik(e|ing)|stars|^(rater|judge|participant|subject|[rps])[ _-]?\d+$/i;
/** A heading that says its numbers only label a row. */
const LABEL_HEADING = /^(|#|no\.?|nr\.?|index|trial|(.*[ _-])?id|rater|judge|participant|subject|user)$/i;
const NO_RATING = /^(|-|n\/?a|nan)$/i;

/** A picture as the table names it, and the mean of a row's ratings. */
export interface RatingRow {
  name: string;
  rating: number;
}

interface Line {
  cells: string[];
  /** From 1, as an editor counts. */
  number: number;
}

/** A number with a decimal point or comma, or NaN. */
function numberIn(cell: string = ''): number {
  const text = cell.replace(',', '.').replace('−', '-');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

const isNumber = (cell?: string): boolean => Number.isFinite(numberIn(cell));
const isRow = ({ cells }: Line): boolean => cells.filter(Boolean).length > 1 && cells.some(isNumber);

/** The lines that are not blank, split by the delimiter that gives the most rows with a number in them. */
function linesOf(text: string, path: string): Line[] {
  const splits = DELIMITERS.map((delimiter) => {
    const lines: Line[] = [];
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_error: true,
      trim: true,
      on_record: (cells: string[], { lines: number }) => void (cells.some(Boolean) && lines.push({ cells, number })),
      on_skip: () => void lines.push({ cells: [], number: 0 }),
    });
    return lines;
  });
  const counts = splits.map((lines) => lines.filter(isRow).length);
  // With decimal commas, a comma also splits most rows of a table that has another delimiter.
  const lines = splits[counts.findIndex((count) => count >= Math.max(...counts) / 2)];
  if (lines.some(({ number }) => number === 0)) {
    throw new InputError(`${path} has a quotation mark that is not closed.`);
  }
  if (!lines.some(isRow)) throw new InputError(`${path} has no row with a picture's name and a number.`);
  return lines;
}

/** The columns that hold ratings: those asked for, those whose headings say so, or the only one with numbers. */
function ratingColumns(headings: string[], numeric: number[], asked: string | undefined, path: string): number[] {
  const named = (some: number[]): string =>
    listOf(
      some.map((column) => `"${headings[column]}"`),
      'and',
    );
  if (asked !== undefined) {
    return asked.split(',').map((name) => {
      const column = numeric.find((each) => headings[each].toLowerCase() === name.trim().toLowerCase());
      if (column !== undefined) return column;
      throw new InputError(`${path} has no column "${name.trim()}" of numbers; it has ${named(numeric)}.`);
    });
  }
  const unlabelled = numeric.filter((column) => !LABEL_HEADING.test(headings[column]));
  const plain = unlabelled.filter((column) => RATING_HEADING.test(headings[column]));
  const stems = new Set(plain.map((column) => headings[column].toLowerCase().replace(/[ _-]?\d+$/, '')));
  if (stems.size === 1) return plain;
  if (unlabelled.length === 1) return unlabelled;
  if (numeric.length === 0) throw new InputError(`${path} has no column of numbers beside its pictures.`);
  throw new InputError(
    `${path} has numbers in the columns ${named(numeric)}; name the ratings with --columns, and they are averaged.`,
  );
}

/** The rated rows of a table. `columns` names those with ratings, with commas between them. */
export async function readRatings(path: string, columns?: string): Promise<RatingRow[]> {
  const lines = linesOf(await readText(path), path);
  // Above the rows stand the headings, and above those perhaps a title.
  const headed = lines.findIndex(({ cells }) => cells.some((cell) => PICTURE_HEADING.test(cell)) && cells.length > 1);
  const isFileRow = (line: Line): boolean => isRow(line) && line.cells.some((cell) => FILE_NAME.test(cell));
  const firstRow = lines.findIndex(lines.some(isFileRow) ? isFileRow : isRow);
  const first = headed >= 0 && headed <= firstRow ? headed + 1 : firstRow;
  const rows = lines.slice(first);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const above = lines[first - 1]?.cells ?? [];
  const hasHeadings = above.filter(Boolean).length > 1;
  const long = hasHeadings && rows.find(({ cells }) => cells.slice(above.length).some(Boolean));
  if (long) {
    throw new InputError(
      `${path}, line ${long.number}, has more cells than there are headings; put a number with a decimal comma in quotation marks.`,
    );
  }
  const all = Array.from({ length: width }, (_, column) => column);
  const headings = all.map((column) => (hasHeadings ? (above[column] ?? '') : String(column + 1)));
  const mostly = (holds: (cell: string) => boolean) => (column: number) => {
    const filled = rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !NO_RATING.test(cell));
    return filled.filter(holds).length > filled.length / 2;
  };
  const pictures =
    all.find(mostly((cell) => FILE_NAME.test(cell))) ??
    all.find((column) => PICTURE_HEADING.test(headings[column])) ??
    0;
  const numeric = all.filter((column) => column !== pictures).filter(mostly(isNumber));
  const rating = ratingColumns(headings, numeric, columns, path);

  return rows.flatMap(({ cells, number }) => {
    const given = rating.map((column) => cells[column] ?? '').filter((cell) => !NO_RATING.test(cell));
    const odd = given.find((cell) => !isNumber(cell));
    if (odd) throw new InputError(`${path}, line ${number}: the rating is "${odd}", but it must be a number.`);
    if (given.length === 0) return [];
    if (!cells[pictures]) throw new InputError(`${path}, line ${number}, has a rating but no picture.`);
    if (cells[pictures].includes('\ufffd')) throw new InputError(`${path} is not UTF-8 text; save it as CSV UTF-8.`);
    return { name: cells[pictures], rating: mean(given.map(numberIn)) };
  });
}
