// The page's words, from the program's catalogue and in its language. They are English until the
// program has started, since it is what knows both.

/** @type {Program | null} */
let translator = null;
/** @type {() => void} */
let announce;

// For a message that can wait for its language.
export const languageIsKnown = new Promise((resolve) => { announce = () => resolve(null); });

/** @param {Program} program */
export function takeLanguageFrom(program) {
  translator = program;
  announce();
}

/**
 * As in core/base/translate.h, and it also fills in %s and %d, which a translation may number.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function _(english, ...values) {
  const text = translator?.ccall('browser_translate', 'string', ['string'], [english]) ?? english;
  let next = 0;
  return text.replace(/%%|%(?:(\d)\$)?[sd]/g, (whole, number) =>
    (whole === '%%' ? '%' : String(values[number ? number - 1 : next++])));
}
