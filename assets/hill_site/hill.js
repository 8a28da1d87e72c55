// Makes each charge of a match a link to the theatre. They all hold the same replay, which may be
// large, so the page has it only once.

const watch = document.querySelector('#watch');

for (const charge of document.querySelectorAll('[data-charge]')) {
  charge.href = watch.href.replace('#', `#at=${charge.dataset.charge}.0&`);
}
