import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './errors.js';

const LENIENT = { allowTrailingComma: true };

/** JSON keeps the last of two equal keys, which is seldom what their writer meant. */
function refuseRepeatedKeys(text: string, source: string): void {
  const open: Set<string>[] = [];
  function onObjectProperty(key: string, _offset: number, _length: number, line: number): void {
    if (open.at(-1)!.has(key)) {
      throw new InputError(`${source} repeats the key "${key}" at line ${line + 1}; keep one.`);
    }
    open.at(-1)!.add(key);
  }
  visit(
    text,
    { onObjectBegin: () => void open.push(new Set()), onObjectEnd: () => open.pop(), onObjectProperty },
    LENIENT,
  );
}

/** Parses JSON as people type it: comments and trailing commas are allowed. */
export function parseJson(text: string, source: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, LENIENT);
  if (errors.length === 0) {
    refuseRepeatedKeys(text, source);
    return value;
  }
  const lines = text.slice(0, errors[0].offset).split('\n');
  const fault = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new InputError(
    `${source} is not valid JSON: ${fault} at line ${lines.length}, column ${lines[lines.length - 1].length + 1}.`,
  );
}
