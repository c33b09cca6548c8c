import { shown } from '../../../settings/describe.js';

/** A list of objects, such as coats, has no form that can be typed. */
function isUntypable(value: unknown): value is object[] {
  return Array.isArray(value) && typeof value[0] === 'object' && !Array.isArray(value[0]);
}

/** A setting's value as it would be typed, or nothing if it cannot be. */
export function textOf(value: unknown = ''): string {
  if (!Array.isArray(value)) return shown(value);
  if (isUntypable(value)) return '';
  return value.length === 0 ? 'none' : value.join(Array.isArray(value[0]) ? ' ' : ',');
}

/** What an empty field says of the value that it leaves in force. */
export function placeholderFor(value: unknown): string | undefined {
  return isUntypable(value) ? `its own ${value.length}` : undefined;
}
