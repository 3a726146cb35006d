import { useState } from 'react';

/** Lets a story's component change one of its args, until a control changes that arg again. */
export function useLiveArg<Value>(arg: Value, report?: (value: Value) => void) {
  const [change, setChange] = useState({ from: arg, to: arg });
  const set = (to: Value) => {
    setChange({ from: arg, to });
    report?.(to);
  };
  return [change.from === arg ? change.to : arg, set] as const;
}
