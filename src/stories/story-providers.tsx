import type { MouseEvent, ReactNode } from 'react';
import { action } from 'storybook/actions';
import { LinkContext, type LinkProps } from '../components/common/app-link';
import { PlacingContext } from '../components/question/answers/placing/placing-context';
import { CourseFilesContext } from '../components/rich-text/course-files';
import { providePlacing } from '../effects/placing';
import { language, languages } from '../messages';
import { ThemeProvider } from '../theme/theme-provider';
import { loadPicture } from './pictures';
import { fileAddress } from './recordings';

const courseFiles = { loadPicture, fileAddress };
const startPlacing = providePlacing();
const links = { Link: ({ to, ...props }: LinkProps) => <a href={to} {...props} /> };

/** Catches course HTML's links and those to other sites too, which never pass through the context. */
function stayOnStory(event: MouseEvent) {
  const link = event.target instanceof Element && event.target.closest('a');
  // The introduction's links lead to other stories.
  if (!link || link.target === '_top') return;
  event.preventDefault();
  action('navigate')(link.getAttribute('href'));
}

/** What the app gives its components, with no router and no server behind it. */
export function StoryProviders({ children }: { children: ReactNode }) {
  const { dir } = languages[language];
  return (
    <ThemeProvider key={language}>
      <LinkContext value={links}>
        <CourseFilesContext value={courseFiles}>
          <div dir={dir} onClickCapture={stayOnStory}>
            <PlacingContext value={startPlacing}>{children}</PlacingContext>
          </div>
        </CourseFilesContext>
      </LinkContext>
    </ThemeProvider>
  );
}
