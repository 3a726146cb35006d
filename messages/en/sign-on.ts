export const signOn = {
  start: "Sign in on your faculty's page",
  or: 'or',
  noPassword:
    'If you open Moodle with a Microsoft, Google or university account, its password does not work here. Use the button below.',
  openStep: 'Sign in to Moodle as you always do. It opens in a new tab.',
  open: "Open your faculty's page",
  copyStep:
    'Moodle then shows a confirmation. If it offers to open an app, cancel. Press and hold this link there, or right-click it, and choose “Copy link address” or “Copy”:',
  moodlesLink: 'Click here if the app does not open automatically.',
  pasteStep: 'Come back to this tab, and paste it below.',
  link: 'Copied link',
  secret: 'The link opens your Moodle account. Never send it to anyone.',
  notALink:
    'That is not the link. Copy the link in step 2, not its words or the address of the page.',
  allowReturn: 'Let Moodle bring me back here',
  returnHint: 'Allow it when your browser asks, and you can skip steps 2 and 3.',
  back: 'Back',
};
