import { Command } from 'commander';
import { OperatorError } from '../errors';
import { serve } from './serve';
import { loadSettings } from './settings';

const program = new Command('rounds').description(
  'A course and quiz portal. Settings come from the environment or .env.',
);

program
  .command('serve')
  .description('serve the app and its API')
  .action(() => serve(loadSettings()));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
