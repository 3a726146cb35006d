import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { courseContent, keyedFile, outline } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { CourseRow, DraftRow, FileRow, QuizRow, Rows } from './content-rows';

const meta = {
  title: 'Administration/Content/Rows',
  component: Rows,
  subcomponents: { CourseRow, DraftRow, FileRow, QuizRow },
  args: {
    children: (
      <>
        {outline.courses.map((course) => (
          <CourseRow key={course._id} course={course} />
        ))}
        {courseContent.drafts.map((draft) => (
          <DraftRow key={draft._id} draft={draft} />
        ))}
        {courseContent.sections[0]?.quizzes.map((quiz) => (
          <QuizRow key={quiz._id} quiz={quiz} />
        ))}
        <FileRow file={keyedFile} onRemove={fn()} onMakeQuiz={fn()} />
      </>
    ),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof Rows>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
