import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useEffect, useSyncExternalStore, type PropsWithChildren } from 'react';
import { themes } from 'storybook/theming';
import './docs.css';
import { applyGlobals, isDark, watchRoot, type Globals } from './root';

export default function ThemedDocs(props: PropsWithChildren<DocsContainerProps>) {
  const { context } = props;
  // A page whose stories are all in frames runs no loader, and still has to follow the toolbar.
  useEffect(() => applyGlobals(context.getStoryContext(context.storyById()).globals as Globals));
  const isDarkNow = useSyncExternalStore(watchRoot, isDark);
  return (
    <div dir="ltr">
      <DocsContainer {...props} theme={isDarkNow ? themes.dark : themes.light} />
    </div>
  );
}
