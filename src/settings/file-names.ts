/** JPEG XL cannot be read, but is listed so that it gets an error and is not passed over in silence. */
export const IMAGE_NAME: RegExp = /\.(png|jpe?g|jfif|webp|tiff?|gif|avif|bmp|hei[cf]|jxl)$/i;

/** It is slow to make, and most commands sort nothing. */
let collator: Intl.Collator | undefined;

/** The order that people expect, with 2 before 10, and the same on every machine. */
export function byName(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b) || (a < b ? -1 : 1);
}
