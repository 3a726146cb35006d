/** Nearly all that a test makes is soon garbage, which costs least when it is collected seldom. */
export const V8_FLAGS = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--single-threaded-gc',
];
