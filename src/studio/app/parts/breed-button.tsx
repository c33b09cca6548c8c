import type { JSX } from 'preact/jsx-runtime';
import type { Recipe } from '../../../recipe/recipe.js';
import { startFamily } from '../breed/family.js';
import { useAction } from '../work.js';
import { Notice } from './notice.js';

/** Starts a family from the piece that a view shows. */
export function BreedButton({ recipe, name, fault }: { recipe: Recipe; name: string; fault?: string }): JSX.Element {
  const { act, busy, error } = useAction();
  return (
    <>
      <button type="button" disabled={busy || fault !== undefined} onClick={() => act(() => startFamily(recipe, name))}>
        Breed
      </button>
      {error && (
        <div class="toast">
          <Notice error={error} />
        </div>
      )}
    </>
  );
}
