import { BLANK, valueOf } from './controls';
import { writtenKey } from './key';
import type { MoodleQuestionType } from './question-type';
import { looksLike } from './variants';

/** A question that is answered in one text box, which may sit inside the stem. */
function typedAnswer(type: 'shortanswer' | 'numerical'): MoodleQuestionType<typeof type> {
  return {
    read({ type: moodleType, controls, keySentence }) {
      // A second control is a choice of unit, which makes it a quantity.
      const [box, ...others] = controls;
      if (looksLike(moodleType) !== type || box?.name !== 'answer' || others.length > 0)
        return null;
      const written = valueOf(box.element);
      box.element.replaceWith(BLANK);
      return { answer: { written }, key: writtenKey(keySentence) };
    },

    write: ({ written }) => ({ answer: written.trim() }),
  };
}

export const shortanswer = typedAnswer('shortanswer');
export const numerical = typedAnswer('numerical');
