import { valueIn } from '#contract/answers';
import {
  cleanFileName,
  mayBeRewritten,
  type EssayFile,
  type FileFault,
} from '#contract/essay-rules';
import { composedOf, type Composed } from '#contract/kinds/composed';
import type { Answer } from '#contract/questions';

export interface FileProblem {
  name: string;
  kind: FileFault | 'notKept' | 'notOpened';
}

/** A picture to show over the page. */
export interface OpenedPicture {
  src: string;
  description: string;
}

/** An app at level 0 may have left this essay's answer, on this device or another, as plain text. */
export function essayIn(answer: Answer | null): Composed {
  return answer && 'written' in answer ? composedOf(answer.written) : valueIn('composed', answer);
}

/** Moodle holds one file of a name. */
export function freeName({ name: wanted, size }: EssayFile, taken: EssayFile[]): string {
  const clean = cleanFileName(wanted);
  const [, given = clean, ending = ''] = /^(.+)(\.[^.]+)$/.exec(clean) ?? [];
  // A photo is known by its name alone, and two devices may each call theirs `image.jpg`.
  const isCommon = mayBeRewritten(clean) && !/\d{4}/.test(given);
  const stem = isCommon ? `${given}-${size.toString(36)}` : given;
  let name = cleanFileName(stem + ending);
  for (let copy = 2; taken.some((file) => file.name === name); copy++) {
    name = cleanFileName(`${stem} (${copy})${ending}`);
  }
  return name;
}
