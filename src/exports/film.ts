import { join } from 'node:path';
import { toHex } from '../drawing/colour.js';
import { restyle } from '../media/style.js';
import type { Page } from '../drawing/page.js';
import { InputError } from '../settings/errors.js';
import { inScratch } from '../files/scratch.js';
import { ffmpeg } from './ffmpeg.js';
import { type FilmSettings, type FilmedArtwork, framesOf } from './frames.js';
import { type Layout, inPixels } from './layout.js';

const DURATION = 10;
/** A GIF counts time in hundredths of a second, and viewers slow down any frame of less than two. */
const FASTEST_GIF = 50;

function rawInput({ width, height }: Page, fps: number): string[] {
  return `-f rawvideo -pix_fmt rgb0 -s ${width}x${height} -framerate ${fps} -i pipe:0`.split(' ');
}

function frameCount(duration: number, fps: number): number {
  return Math.max(1, Math.round(duration * fps));
}

export function writeMp4(
  artwork: FilmedArtwork,
  path: string,
  layout: Layout,
  { duration = DURATION, fps = 30, ...settings }: FilmSettings,
): Promise<void> {
  const page = inPixels(layout);
  const { background } = restyle(artwork.drawing, artwork.recipe.style);
  // From 7.1 on, ffmpeg takes the colour tags from the frames, and before that from the encoder's flags.
  const tags = 'setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1';
  const filters = `pad=ceil(iw/2)*2:ceil(ih/2)*2:0:0:${toHex(background)},scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p,${tags}`;
  const encoding =
    '-c:v libx264 -preset veryfast -crf 16 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart -f mp4';
  return ffmpeg(
    [...rawInput(page, fps), '-vf', filters, ...encoding.split(' ')],
    path,
    framesOf(artwork, page, frameCount(duration, fps), settings),
  );
}

export async function writeGif(
  artwork: FilmedArtwork,
  path: string,
  layout: Layout,
  { duration = DURATION, fps = 20, ...settings }: FilmSettings,
): Promise<void> {
  if (fps > FASTEST_GIF) throw new InputError(`"fps" is ${fps}, but for a GIF it must be at most ${FASTEST_GIF}.`);
  const page = inPixels(layout);
  await inScratch(async (folder) => {
    const palette = join(folder, 'palette.png');
    // The palette comes from a few frames, in a pass of its own. In one pass, ffmpeg would hold every frame.
    const samples = framesOf(artwork, page, 4, { animal: settings.animal });
    await ffmpeg([...rawInput(page, fps), '-vf', 'palettegen'], palette, samples);
    const encoding = '-lavfi paletteuse=dither=none:diff_mode=rectangle -f gif'.split(' ');
    await ffmpeg(
      [...rawInput(page, fps), '-i', `file:${palette}`, ...encoding],
      path,
      framesOf(artwork, page, frameCount(duration, fps), settings),
    );
  });
}
