import { type Stringifier, stringify as streaming } from 'csv-stringify';
import { type Options, stringify } from 'csv-stringify/sync';

/** Only text is guarded against being read as a formula: a negative number must stay a number. */
const GUARD = {
  escape_formulas: true,
  cast: { number: (value: number) => ({ value: String(value), escape_formulas: false }) },
};

/** Records as CSV that is safe to open in a spreadsheet, by default under a header. */
export function toCsv(records: readonly object[], options: Pick<Options, 'header' | 'columns'> = {}): string {
  return stringify([...records], { header: true, ...GUARD, ...options });
}

/** The same for rows that are lists, as a stream. */
export function csvStream(): Stringifier {
  return streaming(GUARD);
}
