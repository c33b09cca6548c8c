// A view's photo. The browser keeps it, and the query holds its key as `picture`.
import type { Photo } from '../../../drawing/photo.js';
import { keep, useKept } from '../browser-store.js';
import { useDropped } from '../drop-taker.js';
import type { Query } from '../place.js';
import { address, ask } from '../server.js';
import { useAction } from '../work.js';
import { asPath } from './command.js';

/** A photo, and the name of its file unless it came out of a recipe. */
export interface NamedPhoto {
  name?: string;
  photo: Photo;
}

export interface PhotoChoice {
  /** The query's photo, once it has been found. */
  picture?: NamedPhoto;
  /** Whether the query names a photo that has not been found. */
  isMissing: boolean;
  /** Why it cannot be found. */
  lost?: string;
  /** Why the last file could not be read. */
  error?: string;
  isReading: boolean;
  /** Takes the first file as the photo. */
  open: (files: File[]) => void;
}

/** A file as the CLI's `--picture` reads it. */
export function readPhoto(file: File): Promise<Photo> {
  return ask<Photo>(address('/pictures/photo', { name: file.name }), file);
}

/** `onPhoto` is given the key of a photo that has been chosen. */
export function usePhoto(query: Query, onPhoto: (key: string) => void): PhotoChoice {
  const { value: picture, error: lost } = useKept<NamedPhoto>(query.picture);
  const { act, error, busy } = useAction();
  async function open(file: File): Promise<void> {
    onPhoto(await keep({ name: asPath(file.name), photo: await readPhoto(file) } satisfies NamedPhoto));
  }
  return {
    picture,
    isMissing: Boolean(query.picture) && !picture,
    lost,
    error,
    isReading: busy,
    open: ([file]) => act(() => open(file)),
  };
}

/** Takes a dropped picture as the photo, unless it is one of Bowerbird's own. */
export function useDroppedPhoto({ open }: PhotoChoice): void {
  useDropped((file, own) => {
    const isPhoto = Object.keys(own).length === 0;
    if (isPhoto) open([file]);
    return isPhoto;
  });
}
