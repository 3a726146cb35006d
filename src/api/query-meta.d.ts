import '@tanstack/react-query';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: {
      /** Keep a copy on the device: always, or whenever this says so of the data. */
      keepOffline?: boolean | ((data: never) => boolean);
      /** Brings a copy up to date with the answers that are stored beside it. */
      mergeAnswers?: (data: never, answers: never) => unknown;
    };
  }
}
