import { useEffect, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { Recipe } from '../../../recipe/recipe.js';
import type { Painted } from '../../../stage/painter.js';
import { useThread } from '../thread.js';
import { Picture } from './picture.js';
import { Tiles, type TilesProps } from './tiles.js';

/** A picture that is no longer wanted is waited for only this long. */
const PATIENCE_MS = 3000;

interface ThumbnailsProps extends TilesProps {
  pieces: { name: string; recipe: Recipe }[];
  side: number;
  /** Holds them back, while something more wanted is being made. */
  isWaiting?: boolean;
  /** Starts the artist's worker, which must offer `paint(recipe, side)`. */
  startWorker: () => Worker;
}

/** Pieces to pick from. They are drawn one by one, in a thread of their own. */
export function Thumbnails({ pieces, side, isWaiting, startWorker, ...tiles }: ThumbnailsProps): JSX.Element {
  const thread = useThread<{ paint: (recipe: Recipe, side: number) => Painted }>(startWorker, PATIENCE_MS);
  const [images, setImages] = useState<Record<string, ImageData>>({});
  useEffect(() => {
    let isWanted = !isWaiting;
    void (async () => {
      for (const { name, recipe } of pieces) {
        if (!isWanted) return;
        // A piece that cannot be drawn stays blank, and says why when it is picked.
        const made = await thread.run((worker) => worker.paint(recipe, side)).catch(() => undefined);
        if (made) setImages((known) => ({ ...known, [name]: made.image }));
      }
    })();
    return () => void (isWanted = false);
  }, [pieces, isWaiting]);
  return (
    <Tiles {...tiles} names={pieces.map(({ name }) => name)} pictureOf={(name) => <Picture image={images[name]} />} />
  );
}
