import { useEffect, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { CrabRecipe } from '../../../recipe/recipe.js';
import { Picture } from '../parts/picture.js';
import { useCrabThread } from './thread.js';

interface ThumbnailsProps {
  label: string;
  pieces: { name: string; recipe: CrabRecipe }[];
  side: number;
  chosen?: string;
  onPick: (name: string) => void;
}

/** Pieces to pick from. They are drawn one by one, in a thread of their own. */
export function Thumbnails({ label, pieces, side, chosen, onPick }: ThumbnailsProps): JSX.Element {
  const thread = useCrabThread();
  const [images, setImages] = useState<Record<string, ImageData>>({});
  useEffect(() => {
    let isWanted = true;
    void (async () => {
      for (const { name, recipe } of pieces) {
        if (!isWanted) return;
        // A piece that cannot be drawn stays blank, and says why when it is picked.
        const made = await thread.run((worker) => worker.paint(recipe, side)).catch(() => undefined);
        if (made) setImages((known) => ({ ...known, [name]: made.image }));
      }
    })();
    return () => void (isWanted = false);
  }, [pieces]);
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
