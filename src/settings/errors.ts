/** Something that the user gave cannot be used. The message is one sentence that names the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** "a, b or c". */
export function listOf(words: readonly string[], conjunction: string = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}
