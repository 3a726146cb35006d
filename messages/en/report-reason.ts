export const reportReason = {
  label: 'What is wrong with this question?',
  hint: 'Only administrators read it, without your name.',
  send: 'Send',
  failed: (reason: string) => `Could not send your reason: ${reason}`,
};
