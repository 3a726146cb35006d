import '@tanstack/react-query';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: {
      /** Cache it on the device: always, or whenever this says so of the data. */
      keepOffline?: boolean | ((data: never) => boolean);
      /** Brings cached data up to date with the answers that are stored beside it. */
      mergeAnswers?: (data: never, answers: never) => unknown;
    };
  }
}
