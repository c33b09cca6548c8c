import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { InputError } from './errors.js';

/** Parses JSON as people type it: comments and trailing commas are allowed. */
export function parseJson(text: string, source: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return value;
  const lines = text.slice(0, errors[0].offset).split('\n');
  const fault = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new InputError(
    `${source} is not valid JSON: ${fault} at line ${lines.length}, column ${lines[lines.length - 1].length + 1}.`,
  );
}
