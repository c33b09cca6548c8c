import { range } from 'd3-array';
import type { JSX } from 'preact/jsx-runtime';
import { BROOD_SIZE } from '../../../breeding/brood.js';
import { type NamedFamily, pictureOf } from './family.js';

interface BroodProps {
  family: NamedFamily;
  /** From 1. */
  number: number;
  picks: string[];
  onToggle: (member: string) => void;
}

/** Twelve toggle buttons. Each keeps its place, and so the focus, while it waits for its picture. */
export function BroodGrid({ family, number, picks, onToggle }: BroodProps): JSX.Element {
  const { members } = family.broods[number - 1];
  return (
    <div class="brood" role="group" aria-label={`Brood ${number}`}>
      {range(BROOD_SIZE).map((place) => {
        const name = `${number}-${place + 1}`;
        const member = members.find((each) => each.name === name);
        const lineage = member?.parents.length ? `, child of ${member.parents.join(' and ')}` : '';
        return (
          <button
            key={place}
            type="button"
            aria-label={member ? name + lineage : `${name}, not yet painted`}
            aria-pressed={picks.includes(name)}
            aria-disabled={!member}
            onClick={() => member && onToggle(name)}
          >
            {member && <img key={name} alt="" draggable={false} src={pictureOf(family, name)} />}
            <small>{name}</small>
          </button>
        );
      })}
    </div>
  );
}
