// Starts the latest release. This is written into index.html, since a browser may have that from
// its cache when every other file of the release is gone from the server.

const PATIENCE = 5000; // Milliseconds.
const release = String(document.documentElement.dataset.release);

async function isOutdated() {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const latest = await fetch(location.href, { cache: 'no-cache', signal });
    return latest.ok && !(await latest.text()).includes(release);
  } catch {
    return false; // With no network, the cache is all there is.
  }
}

// A reload has asked the server already, and another might never end.
const reloaded = performance.getEntriesByType('navigation')
  .some((entry) => 'type' in entry && entry.type === 'reload');

if (!reloaded && await isOutdated()) {
  location.reload();
} else {
  await import(`./${release}/main.js`).catch(() => {
    document.querySelector('#curtain p')?.replaceChildren(location.protocol === 'file:'
      ? 'This page must come from a web server, and not from a file.'
      : 'Ringside could not be loaded. Reload the page to try again.');
  });
}

export {};
