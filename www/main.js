import { call } from './core.js';

const names = ['play', 'solve', 'simulate', 'roll'];
Object.assign(window, { asobi: Object.fromEntries(names.map((name) => [name, call.bind(null, name)])) });
