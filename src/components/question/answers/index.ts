import type { ComponentType } from 'react';
import type { QuestionType } from '#contract/questions';
import type { AnswerProps, PreviewProps } from './answer-props';
import { EssayAnswer } from './essay';
import { GapSelectAnswer } from './gap-select';
import { lazyArea, lazyFrom } from './lazy-area';
import { MatchAnswer } from './match';
import { SeveralChoicesAnswer } from './several-choices';
import { SingleChoiceAnswer } from './single-choice';
import { UnsupportedAnswer } from './unsupported';
import { WrittenAnswer } from './written';

interface AnswerArea {
  Area: ComponentType<AnswerProps> | null;
  /** Its controls sit inside the stem, so it draws that too. */
  drawsStem?: true;
  /** Shows an answer that words cannot describe, away from its controls. */
  Preview?: ComponentType<PreviewProps>;
}

const lazyEssay = lazyFrom(() => import('./rich-essay/rich-essay'));

/** To add a question type, write its module and name it here. */
export const answerAreas: Record<QuestionType, AnswerArea> = {
  multichoice: { Area: SingleChoiceAnswer },
  truefalse: { Area: SingleChoiceAnswer },
  multiselect: { Area: SeveralChoicesAnswer },
  shortanswer: { Area: WrittenAnswer },
  numerical: { Area: WrittenAnswer },
  essay: { Area: EssayAnswer },
  richessay: {
    Area: lazyEssay((code) => code.RichEssayAnswer),
    Preview: lazyEssay((code) => code.RichEssayPreview),
  },
  match: { Area: MatchAnswer },
  gapselect: { Area: GapSelectAnswer, drawsStem: true },
  description: { Area: null },
  unsupported: { Area: UnsupportedAnswer },
  cloze: { Area: lazyArea((areas) => areas.ClozeAnswer), drawsStem: true },
  quantity: { Area: lazyArea((areas) => areas.QuantityAnswer) },
  dragwords: { Area: lazyArea((areas) => areas.DragWordsAnswer), drawsStem: true },
  dragimage: { Area: lazyArea((areas) => areas.DragImageAnswer) },
  markers: {
    Area: lazyArea((areas) => areas.MarkersAnswer),
    Preview: lazyArea((areas) => areas.MarkersPreview),
  },
  ordering: { Area: lazyArea((areas) => areas.OrderingAnswer) },
};
