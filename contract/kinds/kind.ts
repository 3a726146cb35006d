import type { z } from 'zod';
import type { EssayRules } from '../essay-rules';
import type { Choice, ChoiceReviews, Part, PartReview, QuestionType, Verdict } from '../questions';

/** Handed in by the server, so that the app can import a kind and leave zod out of its bundle. */
export interface SchemaTools {
  z: typeof z;
  id: z.ZodString;
}

/** What a question offers to answer with. */
export interface Offer {
  choices: readonly Choice[];
  parts: readonly Part[];
  payload?: { richessay?: EssayRules };
}

/** The right answer as a review shows it. `key` is for a kind that the other fields cannot hold. */
export interface ShownKey<Key, Value> extends Offer {
  type: QuestionType;
  correctChoice: string | null;
  correctChoices: string[];
  correctAnswer: string | null;
  key?: Key;
  /** The answer that was reviewed, and what the platform said of its parts. */
  reviewed?: Value;
  partReviews?: Record<string, PartReview>;
  choiceReviews?: ChoiceReviews;
}

export type Rename = (id: string) => string;

/** All that one shape of answer means, to the app and the server alike. */
export interface AnswerKind<Value, Key = never> {
  schema(tools: SchemaTools): z.ZodType<Value>;
  /** Like a payload, a key holds ids, numbers and plain text. Nothing sanitises it. */
  keySchema?(tools: SchemaTools): z.ZodType<Key>;
  blank: Value;
  /** It changes with each letter, so saving waits for a pause. */
  isTyped: boolean;
  /** Whether what a device has stored still has this shape. */
  isIntact(stored: unknown): boolean;
  /** Equal for two values that are the same answer. Whatever equals that of `blank` is blank. */
  fingerprint(value: Value): string;
  /** Another kind's field, whose value with the same fingerprint is the same answer. */
  printsAs?: string;
  /** For an answer of several parts, whether each is filled in. */
  isComplete?(value: Value, offer: Offer): boolean;
  /** Whether it uses only what the question offers. */
  fits(value: Value, offer: Offer): boolean;
  /** The ticked choices, for an answer that is made of nothing else. */
  picks?(value: Value): string[];
  /** The same answer, with other ids for the choices and parts. */
  renamed(value: Value, choiceId: Rename, partId: Rename): Value;
  /** In words, as HTML. */
  describe(value: Value, offer: Offer): string;
  /** Marks a value that is not blank. Null where the key cannot tell. */
  judge(value: Value, shown: ShownKey<Key, Value>): Verdict | null;
  /** The share of the mark that a partly right value earns, where its parts do not tell. */
  creditOf?(value: Value, shown: ShownKey<Key, Value>): number | undefined;
  /** What one part holds, for an answer whose parts are marked each on its own. */
  partOf?(value: Value, id: string): string;
  /** The same for each row, gap or item, by its id. */
  judgeParts?(value: Value, shown: ShownKey<Key, Value>): Record<string, Verdict | null>;
}

export function labelsOf(ids: string[], { choices }: Offer): string {
  return ids.flatMap((id) => choices.find(({ _id }) => _id === id)?.displayLabel ?? []).join('; ');
}

/** A numbered line for every part, so that two answers can be compared. Empty if all of them are. */
export function describeParts({ parts }: Offer, heldIn: (part: Part) => string): string {
  if (!parts.some(heldIn)) return '';
  const lines = parts.map((part) => [part.displayLabel, heldIn(part) || '—'].filter(Boolean));
  return `<ol>${lines.map((line) => `<li>${line.join(': ')}</li>`).join('')}</ol>`;
}

export function verdictOf(hits: number, isWhole: boolean): Verdict {
  if (isWhole) return 'correct';
  return hits > 0 ? 'partial' : 'incorrect';
}

/** Of one choice that is not in the key. */
export function verdictOnOther(id: string, reviews: ChoiceReviews = {}): Verdict {
  return (reviews[id]?.credit ?? 0) > 0 ? 'partial' : 'incorrect';
}

export function isRecordOf(stored: unknown, isItem: (item: unknown) => boolean): boolean {
  return typeof stored === 'object' && stored !== null && Object.values(stored).every(isItem);
}
