import { addons } from 'storybook/manager-api';
import { create, getPreferredColorScheme } from 'storybook/theming';

addons.setConfig({
  // Beside the story, so that a phone has the window's whole height.
  panelPosition: 'right',
  theme: create({ base: getPreferredColorScheme(), brandTitle: 'Rounds' }),
});
