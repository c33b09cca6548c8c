// Commands that are shown to be pasted. Which shell will read one is not known, so it is written for sh, PowerShell and
// cmd.exe at once wherever they agree.

/** Means itself in every shell. PowerShell would read a comma as a list, and a leading @ as a variable. */
const PLAIN = /^[\p{L}\p{N}_./:+-][\p{L}\p{N}_./:+=@-]*$/u;
/** PowerShell splits a word such as `-a.png` or `-a:b` in two. */
const SPLIT_BY_POWERSHELL = /^-[\p{L}_].*[.:]/u;
/** What sh, or bash's history, reads even between double quotes. */
const READ_BY_SH = /["$`!]|\\(\\|\n|$)/;
/** The same for PowerShell, which takes curly quotes for straight ones. */
const READ_BY_POWERSHELL = /["$`“”„]/;

/** Double quotes are the only ones that cmd.exe knows. A word that they cannot hold gets those of sh, or on Windows PowerShell's. */
export function quoteWord(word: string, isWindows: boolean): string {
  if (PLAIN.test(word) && !SPLIT_BY_POWERSHELL.test(word)) return word;
  if (!isWindows) {
    return READ_BY_SH.test(word) || READ_BY_POWERSHELL.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  }
  if (READ_BY_POWERSHELL.test(word)) return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  // A Windows program takes a single backslash before a quote for an escape.
  return `"${word.replace(/\\+$/, '$&$&')}"`;
}

export function quoteCommand(words: string[], isWindows: boolean): string {
  return words.map((word) => quoteWord(word, isWindows)).join(' ');
}
