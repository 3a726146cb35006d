/** What a student does and sees. Dialogs and toasts are outside the story's own element. */

import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { messages } from '../../messages';
import { unfinished } from './replies';

export const see = (text: string) => screen.findAllByText(text, { exact: false });

export const seeHeading = (name: string) => screen.findAllByRole('heading', { name });

export const seeDialog = () =>
  waitFor(() => {
    const [dialog] = [...screen.queryAllByRole('dialog'), ...screen.queryAllByRole('alertdialog')];
    if (!dialog) throw new Error('No dialog is open.');
    return dialog;
  });

export async function press(name: string, area = document.body) {
  const [button] = await within(area).findAllByRole('button', { name });
  if (button) await userEvent.click(button);
}

export const confirm = async (name: string) => press(name, await seeDialog());

export async function fill(label: string, text: string) {
  const selector = 'input, textarea';
  await userEvent.click(await screen.findByLabelText(label, { exact: false, selector }));
  await userEvent.paste(text);
}

export const choose = async (label: string) => userEvent.click(await screen.findByText(label));

/** Until the app has made the call that the story leaves unanswered. */
export const callIsPending = () => waitFor(() => expect(unfinished.size).toBeGreaterThan(0));

export async function seeLoading() {
  await callIsPending();
  await see(messages.loading);
}

export async function seeBusy() {
  await callIsPending();
  await waitFor(() => expect(document.querySelector('[aria-busy=true]')).toBeInTheDocument());
}

export const seeFailure = () => see(messages.loadFailed);
