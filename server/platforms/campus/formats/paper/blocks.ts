/** The one form that every kind of file is turned into before it is read. */

import type { EmbeddedFiles } from '../format';
import type { Text } from './text';

/** A line of a text file, or a paragraph of a document with its automatic label written out. */
export interface Paragraph extends Text {
  /** Its place in the file, from 1. */
  number: number;
  /** How many empty lines stand above it. */
  gap: number;
  isHeading?: boolean;
  /** The line as a plain text file has it. Rounds 0.1 made ids from this. */
  source?: string;
}

export interface Row {
  number: number;
  /** Shared by the rows of one table. A sheet's has a name if its workbook has several. */
  table: { isSheet?: boolean; name?: string };
  cells: Text[];
  gap?: number;
  source?: string;
}

export type Block = Paragraph | Row;

export interface Opened {
  /** Made as they are asked for, so that a file far past the limits costs little. */
  blocks: Iterable<Block>;
  files?: EmbeddedFiles;
}
