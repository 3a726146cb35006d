import { Route, Routes } from 'react-router-dom';
import { Missing } from '../../shared/load-failure';
import { ClassListPage } from './class-list-page';
import { JoinLinksPage } from './join-links-page';
import { PeoplePage } from './people-page';

export default function PeopleArea() {
  return (
    <Routes>
      <Route index element={<PeoplePage />} />
      <Route path="class-list" element={<ClassListPage />} />
      <Route path="links" element={<JoinLinksPage />} />
      <Route path="*" element={<Missing />} />
    </Routes>
  );
}
