import { enamel } from './enamel.js';
import { flat } from './flat.js';
import { ink } from './ink.js';
import { line } from './line.js';
import type { Medium } from './medium.js';
import { sand } from './sand.js';
import { wash } from './wash.js';

/** Every medium, by the name that users give it. Plugins add to it. */
export const MEDIA: Record<string, Medium> = { flat, ink, wash, enamel, line, sand };
