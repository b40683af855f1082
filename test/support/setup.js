import { afterAll } from 'vitest';
import { removeScratch } from './run.js';

afterAll(removeScratch);
