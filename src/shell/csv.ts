import { stringify } from 'csv-stringify/sync';
import type { TableRow } from '../report/views';

/** The columns that hold names which the user or a provider chose. */
const NAMES = ['name', 'model'];
/** A spreadsheet would run a name that starts so as a formula, or turn it into a number, a date or a truth value. */
const NOT_TEXT =
  /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/e%$()-]*\d[\s%)]*$|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-\s]?\d+$/i;

export const csvOf = (columns: string[], rows: TableRow[]) =>
  stringify(rows, {
    header: true,
    columns,
    eof: false,
    cast: {
      string: (text, { column }) => (NAMES.includes(String(column)) && NOT_TEXT.test(text) ? `'${text}` : text),
      // Without an exponent, and without the last digits, which are rounding.
      number: (amount) =>
        amount
          .toFixed(9)
          .replace(/\.?0+$/, '')
          .replace(/^-0$/, '0'),
    },
  }).trimEnd();
