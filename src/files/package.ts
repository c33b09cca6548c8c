import { join } from 'node:path';

/** A file of this package. The path holds from `src/files`, from `dist/files` and from the bundles in `dist/cli`. */
export function packageFile(path: string): string {
  return join(import.meta.dirname, '../..', path);
}
