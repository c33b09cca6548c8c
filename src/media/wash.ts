import { flat } from './flat.js';
import type { Medium } from './medium.js';

export const wash: Medium = { ...flat };
