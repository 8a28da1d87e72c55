// A timer that keeps its pace in a hidden tab, where a browser slows the page's own to once a
// second, and later to once a minute. It leaves a worker's alone.

// The worker waits to be asked for each beat, so that none pile up while the page is busy. Its
// text is here since the server may be restarting just when it is needed.
const WORKER = URL.createObjectURL(new Blob(
  ['onmessage = ({ data }) => setTimeout(() => postMessage(null), data);'],
  { type: 'text/javascript' }));

export class Metronome {
  /** @type {Worker | null} */
  #worker = null;

  /**
   * @param {number} interval In milliseconds.
   * @param {() => void} beat
   */
  constructor(interval, beat) {
    this.interval = interval;
    this.beat = beat;
  }

  /** @param {boolean} running */
  setRunning(running) {
    if (!running) {
      this.#worker?.terminate();
      this.#worker = null;
    } else if (this.#worker === null) {
      const worker = this.#worker = new Worker(WORKER);
      worker.postMessage(this.interval);
      worker.onmessage = () => {
        worker.postMessage(this.interval);
        this.beat();
      };
    }
  }
}
