/** Fetches the words and the page's code alongside the app, which would ask for them only later. */
export function fetchCode(language: string, path = ''): void {
  const map = document.getElementById('code-map')?.textContent ?? '{}';
  const files = JSON.parse(map) as Record<string, string[] | undefined>;
  const pattern = path.replace(/^(\/\w+)\/.+/, '$1/:id');
  for (const file of [language, pattern].flatMap((name) => files[name] ?? [])) {
    const link = { rel: 'modulepreload', href: `/${file}` };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}
