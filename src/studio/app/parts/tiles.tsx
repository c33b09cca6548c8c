import type { JSX } from 'preact/jsx-runtime';

/** Each preset at seed 1. `npm run gallery` paints them. */
const PRESET_PICTURES = import.meta.glob<string>('../presets/*.webp', { eager: true, import: 'default' });

export interface TilesProps {
  label: string;
  chosen?: string;
  onPick: (name: string) => void;
}

/** Named pictures to pick from. Without `pictureOf`, the names are those of presets. */
export function Tiles({
  label,
  names,
  chosen,
  onPick,
  pictureOf = (name) => <img alt="" src={PRESET_PICTURES[`../presets/${name}.webp`]} />,
}: TilesProps & { names: string[]; pictureOf?: (name: string) => JSX.Element }): JSX.Element {
  return (
    <div class="tiles" role="group" aria-label={label}>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onPick(name)}>
          {pictureOf(name)}
          {name}
        </button>
      ))}
    </div>
  );
}
