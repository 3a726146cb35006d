import pg from 'pg';

/** Runs one statement on a connection of its own, and gives its rows. */
export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The address of another database on the same server. */
export function siblingOf(url, name) {
  return Object.assign(new URL(url), { pathname: name }).href;
}
