import { flat } from './flat.js';
import type { Medium } from './medium.js';

export const sand: Medium = { ...flat };
