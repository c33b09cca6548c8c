/** `make`, but with its last `most` answers kept by their keys. */
export function remembering<In, Out>(
  most: number,
  keyOf: (input: In) => string,
  make: (input: In) => Out,
): (input: In) => Out {
  const answers = new Map<string, Out>();
  return (input) => {
    const key = keyOf(input);
    if (!answers.has(key)) answers.set(key, make(input));
    if (answers.size > most) answers.delete([...answers.keys()][0]);
    return answers.get(key)!;
  };
}
