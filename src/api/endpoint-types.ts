import type { z } from 'zod';
import type { endpoints } from '#contract/endpoints';

/** What the endpoint table says of a call, as types alone, so that none of it is in the bundle. */

type Endpoint = (typeof endpoints)[keyof typeof endpoints];

export type Method = Endpoint['method'];

export type Path<M extends Method> = Extract<Endpoint, { method: M }>['path'];

type Row<M extends Method, P> = Extract<Endpoint, { method: M; path: P }>;

/** Optional where the server has a default, and a number where it makes one of the text. */
type Fields<Schema> = {
  [Name in keyof z.input<Schema>]: z.output<Schema>[Name & keyof z.output<Schema>];
};

/** Absent if the row has no such part, and optional if nothing in it is required. */
type Part<R, Name extends string> =
  R extends Record<Name, infer Schema>
    ? undefined extends z.input<Schema>
      ? Partial<Record<Name, z.input<Schema>>>
      : object extends z.input<Schema>
        ? Partial<Record<Name, Fields<Schema>>>
        : Record<Name, Fields<Schema>>
    : Partial<Record<Name, never>>;

type Parts<R> = R extends unknown ? Part<R, 'params'> & Part<R, 'query'> & Part<R, 'body'> : never;

export type Input<M extends Method, P> = Parts<Row<M, P>>;

export type Reply<M extends Method, P> =
  Row<M, P> extends { response: infer Schema } ? z.output<Schema> : null;
