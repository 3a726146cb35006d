import { createContext, type ComponentType, type RefObject } from 'react';
import type { Question } from '#contract/questions';

export interface HighlightLayerProps {
  question: Question;
  card: RefObject<HTMLElement | null>;
  /** The student has picked up the highlighter. Otherwise highlights are only shown. */
  isOn: boolean;
  onDone: () => void;
}

export interface Highlighting {
  /** Drawn only for a card that has highlights or is getting some, so the rest load none of it. */
  Layer: ComponentType<HighlightLayerProps>;
  /** Whether the device may hold highlights that the question itself does not carry. */
  isKept: (questionId: string) => boolean;
}

/** Without one, a card offers no highlighter. */
export const HighlightingContext = createContext<Highlighting | null>(null);
