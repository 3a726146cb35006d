import { createContext } from 'react';
import type { FileAddress } from '#contract/course-text';

/** Turns a picture's ref into something an `<img>` can show. Unless `isWhole`, it may be a smaller copy. */
export type LoadPicture = (ref: string, isWhole?: boolean) => Promise<string>;
/** An address that opens a file for a while. With `verify`, it fails if the file would not open. */
export type GetFileAddress = (ref: string, verify?: boolean) => Promise<FileAddress>;

/** How course text reaches its files. The app's version calls the API. */
export const CourseFilesContext = createContext<{
  loadPicture: LoadPicture;
  fileAddress: GetFileAddress;
}>({
  loadPicture: (ref) => Promise.resolve(ref),
  fileAddress: (address) => Promise.resolve({ address }),
});
