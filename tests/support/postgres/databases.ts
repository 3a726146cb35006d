import { inject, onTestFinished } from 'vitest';
import { randomId } from '../../../server/security/digest';
import { query, siblingOf } from './admin';

export const EMPTY = "template template0 encoding 'UTF8'";

/** The address of a new database, gone when the test ends. It has our tables unless told. */
export async function createDatabase(how = `template ${inject('postgres').template}`) {
  const name = `rounds_test_${randomId()}`;
  await administer(`create database ${name} ${how}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return siblingOf(inject('postgres').url, name);
}

export const administer = (text) => query(inject('postgres').url, text);
