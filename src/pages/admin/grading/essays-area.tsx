import { Route, Routes } from 'react-router-dom';
import { Missing } from '../../shared/load-failure';
import { EssaysPage } from './essays-page';
import { GradingColumn } from './grading-column';
import { QuizListPage } from './quiz-list-page';

export default function EssaysArea() {
  return (
    <GradingColumn>
      <Routes>
        <Route index element={<QuizListPage section="essays" />} />
        <Route path=":id" element={<EssaysPage />} />
        <Route path="*" element={<Missing />} />
      </Routes>
    </GradingColumn>
  );
}
