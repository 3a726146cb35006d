import { Route, Routes } from 'react-router-dom';
import { Missing } from '../../shared/load-failure';
import { GradingColumn } from './grading-column';
import { KeyPage } from './key-page';
import { QuizListPage } from './quiz-list-page';
import { RegradePage } from './regrade-page';
import { ResultsPage } from './results-page';

export default function ResultsArea() {
  return (
    <GradingColumn>
      <Routes>
        <Route index element={<QuizListPage section="results" />} />
        <Route path=":id" element={<ResultsPage />} />
        <Route path=":id/keys/:question" element={<KeyPage />} />
        <Route path=":id/regrade" element={<RegradePage />} />
        <Route path="*" element={<Missing />} />
      </Routes>
    </GradingColumn>
  );
}
