import { Route, Routes } from 'react-router-dom';
import { ThemeProvider } from '../../theme/theme-provider';
import { Missing } from '../shared/load-failure';
import { WithHighlighting } from '../shared/with-highlighting';
import { BuildPage } from './build-page';
import { EditPlanPage, NewPlanPage } from './plan-form-page';
import { PlansPage } from './plans-page';
import { MockPage } from './mock-page';
import { MocksPage } from './mocks-page';
import { DuePage, PracticePage } from './practice-page';
import { ProgressPage } from './progress-page';
import { QuestionPage } from './question-page';
import { QuestionsPage } from './questions-page';

/** Loaded as one, so that a student who has opened Study has all of it when the network goes. */
export default function StudyArea() {
  return (
    <ThemeProvider>
      <WithHighlighting>
        <Routes>
          <Route index element={<QuestionsPage />} />
          <Route path="questions/:id" element={<QuestionPage />} />
          <Route path="build" element={<BuildPage />} />
          <Route path="plans" element={<PlansPage />} />
          <Route path="plans/new" element={<NewPlanPage />} />
          <Route path="plans/:id/edit" element={<EditPlanPage />} />
          <Route path="practice" element={<PracticePage />} />
          <Route path="due" element={<DuePage />} />
          <Route path="mocks" element={<MocksPage />} />
          <Route path="mocks/:id" element={<MockPage />} />
          <Route path="progress" element={<ProgressPage />} />
          <Route path="*" element={<Missing />} />
        </Routes>
      </WithHighlighting>
    </ThemeProvider>
  );
}
