import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Other people's test images, which are not ours to ship. CONTRIBUTING.md says what the folder holds. */
export const REFERENCE = resolve(process.env.BOWERBIRD_REFERENCE ?? '../shared/reference');
export const hasReference = existsSync(REFERENCE);
if (!hasReference) console.warn(`Skipping the reference images: ${REFERENCE} is absent.`);
