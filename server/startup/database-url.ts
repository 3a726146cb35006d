/**
 * Whether this is a PostgreSQL address that reads one way only. An unescaped `/`, `?` or `#` in a
 * password would move the rest of it into the host or database name, and so into error messages.
 */
export function isDatabaseUrl(text: string): boolean {
  // With a socket, there may be a user but no host.
  const address = text.replace('@/', '@localhost/');
  if (!/^postgres(ql)?:\/\//.test(address) || !URL.canParse(address)) return false;
  const { pathname, search, hash } = new URL(address);
  return !`${pathname}${search}${hash}`.includes('@');
}
