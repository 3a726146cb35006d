/** Fetches a page's code and its words side by side. Each of `words` yields a catalogue's loader. */
export async function withWords<Code>(
  code: Promise<Code>,
  ...words: Promise<() => Promise<void>>[]
): Promise<Code> {
  const loading = words.map(async (load) => (await load)());
  return (await Promise.all([code, ...loading]))[0];
}
