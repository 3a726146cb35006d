import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import { isSqlite } from './dialect';
import type { Store } from './store';

type Value = string | number | null;

/**
 * A query that is turned into SQL once, for those that every save makes: building one costs as much
 * as running it. `build` must only bind its values, and never branch on them or compute with them.
 */
export function precompiled<Values extends Record<keyof Values, Value>, Row>(
  build: (store: Store, values: Values) => Compilable<Row>,
): (store: Store, values: Values) => Promise<QueryResult<Row>> {
  const byDialect = new Map<boolean, (values: Values) => CompiledQuery<Row>>();

  function compile(store: Store, example: Values) {
    const names = Object.keys(example) as (keyof Values)[];
    const marks = names.map((name, index) =>
      typeof example[name] === 'number' ? Number.MIN_SAFE_INTEGER + index : `\u0001${index}`,
    );
    const marked = Object.fromEntries(names.map((name, index) => [name, marks[index]]));
    const query = build(store, marked as Values).compile();
    const bound = query.parameters.map((parameter) => names[marks.indexOf(parameter as string)]);
    return (values: Values) => ({
      ...query,
      parameters: bound.map((name, at) => (name ? values[name] : query.parameters[at])),
    });
  }

  return (store, values) => {
    if (!Object.values<Value>(values).every(isOrdinary)) {
      return store.executeQuery(build(store, values));
    }
    const dialect = isSqlite(store);
    const bind = byDialect.get(dialect) ?? compile(store, values);
    byDialect.set(dialect, bind);
    return store.executeQuery(bind(values));
  };
}

/** PostgreSQL's compiler treats any other value in a way of its own. */
function isOrdinary(value: Value): boolean {
  return typeof value === 'number' ? Number.isSafeInteger(value) : !value?.includes('\0');
}
