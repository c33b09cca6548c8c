import { createRequire } from 'node:module';
import type { Sharp, SharpInput, SharpOptions } from 'sharp';

/** sharp, loaded when it is first used: that takes longer than all the rest of a command's start. */
export function sharp(input: SharpInput, options?: SharpOptions): Sharp {
  return (createRequire(import.meta.url)('sharp') as typeof sharp)(input, options);
}
