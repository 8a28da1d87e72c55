// Gives the elements of index.html their words.

import { element } from './elements.js';
import { _ } from './words.js';

export function labelPage() {
  // Translators: the code of your language, such as pt-BR.
  document.documentElement.lang = _('en');
  const atRisk = _('This browser may clear what you have saved.');
  const texts = {
    '#at-risk small': atRisk,
    '#offer-backup span': _('Back up'),
    '#open span': _('Open'),
    '#show-files span': _('Files'),
    '#fullscreen span': _('Fullscreen'),
    '#files h2': _('Your files'),
    '#files form button': _('Close'),
    '#files p': _('They are kept only in this browser, which may clear them. ' +
      'A backup holds them all, and restores here or on a desktop.'),
    '#back-up': _('Back up'),
    '#restore': _('Restore'),
    '#open-file': _('Open a file'),
    '#open-folder': _('Open a folder'),
    '#add-picture': _('Add a pack: PNG or zip'),
    '#add-pack': _('Add a pack: folder'),
  };
  for (const [selector, text] of Object.entries(texts)) {
    element(selector, HTMLElement).textContent = text;
  }
  element('#offer-backup', HTMLElement).title = atRisk;
  element('#open', HTMLElement).title = _('Open a replay, a warrior, a hill or a backup');
  element('#typing', HTMLElement).setAttribute('aria-label', _('Text'));
}
