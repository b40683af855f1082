// Draws a comment with Chromium. Without arguments, the demo's goes to docs/comment.png.
// Usage: node scripts/picture.js [COMMENT.md PICTURE.png HEIGHT]
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toHtml } from '../test/support/markdown.js';
import { read, removeScratch, scratch } from '../test/support/run.js';
import { runDemo } from './demo-run.js';

const STYLE = `
  body { margin: 8px; font: 14px/1.5 -apple-system, 'Noto Sans', 'Liberation Sans', sans-serif; color: #1f2328; }
  main { padding: 0 16px; border: 1px solid #d1d9e0; border-radius: 6px; }
  table { border-collapse: collapse; margin-bottom: 16px; }
  td, th { padding: 6px 13px; border: 1px solid #d1d9e0; }
  tr:nth-child(even) { background: #f6f8fa; }
  code { padding: 2px 5px; border-radius: 6px; background: #818b981f; font: 12px 'Liberation Mono', monospace; }`;

const [source, picture = 'docs/comment.png', height = '450'] = process.argv.slice(2);
const markdown = source ? read(source) : (await runDemo()).comment;
const folder = scratch({
  'comment.html': `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><main>${toHtml(markdown)}</main>`,
});
const flags = [
  ...[
    '--headless',
    '--disable-gpu',
    '--hide-scrollbars',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  `--user-data-dir=${join(folder, 'profile')}`,
  `--window-size=820,${height}`,
  '--force-device-scale-factor=1.5',
  `--screenshot=${resolve(picture)}`,
];
execFileSync(process.env.CHROMIUM ?? 'chromium', [...flags, pathToFileURL(join(folder, 'comment.html')).href], {
  stdio: 'ignore',
});
removeScratch();
