import type { Meta, StoryObj } from '@storybook/react-vite';
import { PracticeResults } from './practice-results';

const meta = {
  title: 'Study/PracticeResults',
  component: PracticeResults,
  args: {
    rows: [
      {
        _id: '1',
        verdict: 'correct',
        preview: { _id: '1', text: 'Which nerve supplies deltoid?', quizName: 'Upper limb' },
      },
      {
        _id: '2',
        verdict: 'partial',
        preview: { _id: '2', text: 'Which of these bones are carpal?', quizName: 'Upper limb' },
      },
      {
        _id: '3',
        verdict: 'incorrect',
        preview: { _id: '3', text: 'أي الأعصاب يغذي الحجاب الحاجز؟', quizName: 'الصدر' },
      },
      { _id: '4' },
    ],
  },
} satisfies Meta<typeof PracticeResults>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
