const BATCH_ROWS = 500;

/** Splits rows so that no statement binds too many values. No rows make no batch. */
export function batchesOf<Row>(rows: Row[]): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / BATCH_ROWS) }, (_, index) =>
    rows.slice(index * BATCH_ROWS, (index + 1) * BATCH_ROWS),
  );
}

/** On PostgreSQL, two writes that take the same rows in different orders can deadlock. */
export function inOneOrder<Row extends { question_id: string }>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => (a.question_id < b.question_id ? -1 : 1));
}
