import { readAnswer, toAnswerFields } from '#contract/answers';
import type { AttemptEntry } from '#contract/attempts';
import { CASE_SUFFIX } from '#contract/mock-rules';
import { asChecked } from '#contract/practice';
import type { GradedQuestion, OpenQuestion, Question } from '#contract/questions';
import { htmlToText } from '../../html/text';
import type { Disclosed } from '../disclosure/mock-questions';
import { markInMock } from './marking';

/** A slot as the attempt service gives it, without words, and the question that belongs in it. */
export interface Slot extends Disclosed {
  entry: AttemptEntry;
}

/** Names each field that it takes, so that no key and no earlier answer can come along. */
export function asked({ entry, question }: Slot): OpenQuestion {
  const { text, displayText, displayPicture, choices, choiceLayout, choiceNumbering } = question;
  const words = { text, displayText, displayPicture, choices, choiceLayout, choiceNumbering };
  const { parts, payload } = question;
  return { ...entry.question, ...words, parts, payload, isGraded: false };
}

export function marked({ entry, question }: Slot): GradedQuestion {
  const answer = readAnswer(question.type, entry);
  const { verdict, credit } = markInMock(question, answer);
  const { slot, number, maxMark, interactions, interactionProfile } = entry.question;
  return {
    ...asChecked(question, Number(number), answer, verdict),
    slot,
    maxMark,
    interactions,
    interactionProfile,
    mark: Number(credit.toFixed(2)),
    link: null,
  };
}

/** The slots' entries, with each case as a description above the first of its questions. */
export function withCases(slots: Slot[], present: (slot: Slot) => Question): AttemptEntry[] {
  return slots.flatMap((slot, index) => {
    const { entry, displayIntro } = slot;
    const own = { ...entry, question: present(slot) } as AttemptEntry;
    const isIntroduced = displayIntro === (slots[index - 1]?.displayIntro ?? '');
    return isIntroduced || !displayIntro ? own : [caseAbove(entry, displayIntro), own];
  });
}

function caseAbove({ slot, state, question }: AttemptEntry, displayText: string): AttemptEntry {
  const place = { slot: slot - 1, ...toAnswerFields(null) };
  const description = {
    ...question,
    ...place,
    _id: question._id + CASE_SUFFIX,
    number: null,
    type: 'description',
    text: htmlToText(displayText),
    displayText,
    choices: [],
    choiceLayout: [],
    parts: [],
    maxMark: null,
    interactions: null,
    interactionProfile: null,
  };
  return { ...place, state, revision: 0, question: description } as AttemptEntry;
}
