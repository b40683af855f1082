import type { Rule } from '../rule.js';

export const unusedException: Rule = {
  id: 'unused-exception',
  severity: 'low',
  firesOn: 'an entry of `policy.allow` that excepts nothing',
  risk: 'It lies in wait, and lets the next tool of that name through unseen.',
  example: 'An exception for `admin_list_users`, after that tool was removed.',
  fix: 'Remove the entry, or correct its `rule`, `tool` or `server`.',
};
