import type { ContentError } from '../../problems';
import type { Text } from './text';

/** A question as its paper has it, cut into its parts, with its key not yet understood. */
export interface Written {
  line: number;
  /** The name of its sheet, in a workbook that has several. */
  sheet?: string;
  /** The number that the paper gives it. */
  number?: number;
  stem: Text;
  choices: Choice[];
  /** The `style` of the choices' labels. */
  labelling: string;
  /** From a line under it, a column or a list of keys. */
  keys: Key[];
  feedback: Text[];
  /** Set where Rounds 0.1 read it: the stem that its id was made from. */
  idStem?: string;
  fault?: ContentError;
  notes: string[];
}

export interface Choice {
  /** With any signs before it. */
  label: Text;
  body: Text;
  /** What Rounds 0.1 made its id from. */
  source?: string;
}

export interface Key {
  line: number;
  text: string;
}
