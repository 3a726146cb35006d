import { inTurns } from '../../turns';

/**
 * The text of `JSON.stringify(value, null, 2)` in parts, giving way within long lists.
 * `convert` is handed each batch of a list's items.
 */
export async function* writeJson(
  value: unknown,
  convert: (items: object) => object,
  indent = '',
): AsyncGenerator<string> {
  const indented = (part: unknown) => JSON.stringify(part, null, 2).replaceAll('\n', `\n${indent}`);
  const fields = Object.entries(typeof value === 'object' ? (value ?? {}) : {}).filter(
    ([, field]) => field !== undefined,
  );
  if (fields.length === 0) {
    yield indented(value);
  } else if (Array.isArray(value)) {
    let opening = '[';
    for await (const items of inTurns(value)) {
      yield opening + indented(convert(items)).slice(1, -`\n${indent}]`.length);
      opening = ',';
    }
    yield `\n${indent}]`;
  } else {
    for (const [at, [name, field]] of fields.entries()) {
      yield `${at === 0 ? '{' : ','}\n${indent}  ${JSON.stringify(name)}: `;
      yield* writeJson(field, convert, `${indent}  `);
    }
    yield `\n${indent}}`;
  }
}
