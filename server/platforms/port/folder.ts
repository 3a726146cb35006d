/** A file of the content folder as it is now. */
export interface StoredFile {
  bytes: Buffer;
  /** Follows from the bytes alone. */
  version: string;
}

export interface FileChange {
  /** From the content folder, with forward slashes. Missing folders are made. */
  path: string;
  /** Null removes the file. */
  content: Buffer | string | null;
  /** The version that was read, or null where there must be no file yet. */
  version: string | null;
}

/** The folder of courses, for an administrator to change. */
export interface ContentFolder {
  /** On the server's disk. */
  readonly location: string;
  isWritable(): Promise<boolean>;
  /** Null if there is no such file. */
  read(path: string): Promise<StoredFile | null>;
  /**
   * Makes all the changes, in order, or none. What they replace is kept, and students have the new
   * content by the time that it resolves. Refuses with `edit_conflict` or `folder_read_only`.
   */
  write(changes: FileChange[]): Promise<void>;
}
