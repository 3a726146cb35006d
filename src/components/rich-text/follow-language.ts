import { courseTextWords } from '../../messages/course-text';
import { onLanguageChange } from '../../messages/language';
import { translateNotes } from './notes';

// Course text is markup that React leaves alone, so Rounds' own words in it are changed by hand.
onLanguageChange(() => {
  translateNotes(document.body);
  for (const failure of document.querySelectorAll('[data-link-failure]'))
    failure.textContent = courseTextWords().fileFailed;
});
