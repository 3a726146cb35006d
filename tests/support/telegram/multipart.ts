/** Reads a form as the Bot API server does: names come raw and unquoted, up to a semicolon. */
export function readMultipart(body, contentType) {
  const boundary = /boundary=(.+)$/.exec(contentType)[1];
  const fields = {};
  for (const part of body.toString('latin1').split(`--${boundary}`).slice(1, -1)) {
    const headEnd = part.indexOf('\r\n\r\n');
    const head = Buffer.from(part.slice(0, headEnd), 'latin1').toString();
    const bytes = Buffer.from(part.slice(headEnd + 4, -2), 'latin1');
    const name = /filename="?([^;"\r]*)/.exec(head)?.[1];
    fields[/\bname="([^"]+)"/.exec(head)[1]] = name ? { name, bytes } : bytes.toString();
  }
  for (const [field, value] of Object.entries(fields)) {
    if (String(value).startsWith('attach://')) fields[field] = fields[String(value).slice(9)];
  }
  return fields;
}
