/** Text with a stand-in for the password of any Redis URL in it. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/\/)([^:@\s]*(?=:))?.*@/gi, '$1$2:PASSWORD@');
}
