import { createContext } from 'react';
import type { StartPlacing } from '../../../../domain/placing';

/** Starts what follows a student's taps and drags. The app's version is a machine that QA can see. */
export const PlacingContext = createContext<StartPlacing>(() => {
  throw new Error('A question with items to move needs a PlacingContext above it.');
});
