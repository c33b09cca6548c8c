import { useEffect, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { Recipe } from '../../../recipe/recipe.js';
import type { Painted } from '../../../stage/painter.js';
import { useThread } from '../thread.js';
import { Picture } from './picture.js';

/** A picture that is no longer wanted is waited for only this long. */
const PATIENCE_MS = 3000;

interface ThumbnailsProps {
  label: string;
  pieces: { name: string; recipe: Recipe }[];
  side: number;
  chosen?: string;
  /** Holds them back, while something more wanted is being made. */
  isWaiting?: boolean;
  /** Starts the artist's worker, which must offer `paint(recipe, side)`. */
  startWorker: () => Worker;
  onPick: (name: string) => void;
}

/** Pieces to pick from. They are drawn one by one, in a thread of their own. */
export function Thumbnails(props: ThumbnailsProps): JSX.Element {
  const { label, pieces, side, chosen, isWaiting, startWorker, onPick } = props;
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
    <div class="tiles" role="group" aria-label={label}>
      {pieces.map(({ name }) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onPick(name)}>
          <Picture image={images[name]} />
          {name}
        </button>
      ))}
    </div>
  );
}
