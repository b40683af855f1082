import { split } from 'shlex';
import { Failure, getErrorMessage, quote } from '../../core/model/index.js';

const SHELL_OPERATORS = ['&&', '||', '|'];

/** The words of a command that is quoted as in a POSIX shell. `what` names it in an error. */
export function splitCommandLine(line: string, what: string): string[] {
  let words: string[];
  try {
    words = split(line.replace(/\\\r?\n/g, ' '));
  } catch (error) {
    throw new Failure(`${what} has an unclosed quote or escape (${getErrorMessage(error)})`);
  }
  const operator = words.find((word) => SHELL_OPERATORS.includes(word));
  if (operator) {
    throw new Failure(`${what} runs without a shell, so ${quote(operator)} has no meaning; wrap it in \`sh -c '…'\``);
  }
  return words;
}
