import { writeFileSync } from 'node:fs';
import { generatedFiles } from './generated.js';

const files = generatedFiles(await import('../build/config/shape.js'), await import('../build/policy/rules.js'));
for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
