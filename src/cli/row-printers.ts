import { toCsv } from '../files/csv.js';
import { type MeasureSettings, type Row, columnsFor, scoreColumns } from '../operations/measure-file.js';

/** Turns rows into text one at a time, so that they can be streamed. */
export interface RowPrinter {
  start: string;
  row(row: Row, index: number): string;
  end: string;
}

export function jsonPrinter(): RowPrinter {
  return { start: '[', row: (row, index) => `${index > 0 ? ',' : ''}\n  ${JSON.stringify(row)}`, end: '\n]\n' };
}

export function csvPrinter(settings: MeasureSettings): RowPrinter {
  const columns = columnsFor(settings);
  return { start: toCsv([], { columns }), row: (row) => toCsv([row], { columns, header: false }), end: '' };
}

/** Control characters in a name would move the terminal's cursor. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '?');
}

function figure(value: Row[string]): string {
  return typeof value === 'number' ? value.toFixed(Math.abs(value) >= 100 ? 2 : 4) : '-';
}

export function tablePrinter(settings: MeasureSettings, files: readonly string[]): RowPrinter {
  const scores = scoreColumns(settings).filter((score) => score !== 't0' && score !== 't1');
  const nameWidth = files.reduce((width, file) => Math.max(width, Math.min(file.length, 60)), 4);
  const widths = [11, 9, 5, ...scores.map((score) => Math.max(score.length, 7))];
  const line = (file: string, cells: string[], remark: string = ''): string =>
    `${printable([file.padEnd(nameWidth), ...cells.map((cell, i) => cell.padStart(widths[i])), remark].join('  ')).trimEnd()}\n`;
  return {
    start: line('file', ['size', 'measured', 'ink', ...scores], 'note'),
    row: (row) =>
      row.error
        ? line(row.file, [], `error: ${row.error}`)
        : line(
            row.file,
            [
              `${row.width}x${row.height}`,
              `${row.measured_width}x${row.measured_height}`,
              `${row.ink}`,
              ...scores.map((score) => figure(row[score])),
            ],
            row.note,
          ),
    end: '',
  };
}
