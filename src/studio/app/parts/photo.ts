// A view's photo. The browser keeps it, and the query holds its key as `picture`.
import { useRef } from 'preact/hooks';
import type { Photo } from '../../../drawing/photo.js';
import { keep, kept } from '../browser-store.js';
import { type Query, partOf } from '../place.js';
import { address, ask } from '../server.js';
import { useAction, useWork } from '../work.js';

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
  /** Why the last file could not be read, or else why the query's photo cannot be found. */
  error?: string;
  isReading: boolean;
  /** Takes the first file as the photo. */
  open: (files: File[]) => void;
}

/** A file as the CLI's `--picture` reads it. */
export function readPhoto(file: File): Promise<Photo> {
  return ask<Photo>(address('/pictures/photo', { name: file.name }), file);
}

/** A first photo brings its own preset, so of the query only the keys in `lasting` stay. A later one changes nothing else. */
export function usePhoto(query: Query, lasting: string[], onChange: (query: Query) => void): PhotoChoice {
  const { picture: key } = query;
  const found = useWork(async () => ({ key, picture: key ? await kept<NamedPhoto>(key) : undefined }), [key]);
  const picture = found.value?.key === key ? found.value?.picture : undefined;
  const { act, error, busy } = useAction();
  // A file's fault is shown only until the query changes.
  const askedAt = useRef(query);
  async function open(file: File): Promise<void> {
    const opened = await keep({ name: file.name, photo: await readPhoto(file) } satisfies NamedPhoto);
    onChange({ ...(key ? query : partOf(query, lasting)), picture: opened });
  }
  return {
    picture,
    isMissing: Boolean(key) && !picture,
    error: (askedAt.current === query ? error : undefined) ?? found.error,
    isReading: busy,
    open: ([file]) => ((askedAt.current = query), act(() => open(file))),
  };
}
