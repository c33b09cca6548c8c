import type { BrushKind } from './brush.js';
import { dry } from './dry.js';
import { pour } from './pour.js';
import { round } from './round.js';
import { scribble, sketch } from './sketch.js';
import { spray } from './spray.js';
import { stipple } from './stipple.js';
import { trail } from './trail.js';

/** Every kind of brush, by the name that users give it. Plugins add to it. */
export const BRUSHES: Record<string, BrushKind> = { round, stipple, spray, dry, pour, trail, sketch, scribble };

/** Those that paint a picture, and need one. */
export const PICTURE_BRUSHES: string[] = ['sketch', 'scribble'];
