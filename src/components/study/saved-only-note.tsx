import { studyWords } from '../../messages/study';
import { Callout } from '../common/callout';

/** Says why a list or a count is shorter than usual. */
export function SavedOnlyNote() {
  return (
    <Callout>
      <p>{studyWords.savedOnly}</p>
    </Callout>
  );
}
