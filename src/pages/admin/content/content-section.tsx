import { Route, Routes } from 'react-router-dom';
import { Missing } from '../../shared/load-failure';
import { CourseContentPage } from './course-content-page';
import { CourseSettingsPage, NewCoursePage } from './course-settings-page';
import { CoursesPage } from './courses-page';
import { DraftPage } from './draft-page';

export default function ContentSection() {
  return (
    <Routes>
      <Route index element={<CoursesPage />} />
      <Route path="new" element={<NewCoursePage />} />
      <Route path="courses/:id" element={<CourseContentPage />} />
      <Route path="courses/:id/settings" element={<CourseSettingsPage />} />
      <Route path="drafts/:id" element={<DraftPage />} />
      <Route path="*" element={<Missing />} />
    </Routes>
  );
}
