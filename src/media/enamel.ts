import { flat } from './flat.js';
import type { Medium } from './medium.js';

export const enamel: Medium = { ...flat };
