// The audio context that SDL plays through. A browser keeps it silent until the first press.

const SAMPLE_RATE = 44100; // The tunes' own, so that the browser converts it and SDL need not.

export class Sound {
  context = window.AudioContext && new AudioContext({ sampleRate: SAMPLE_RATE });

  constructor() {
    for (const name of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
      addEventListener(name, () => this.#resume(), { capture: true });
    }
  }

  // A pad's press sends no event, though in some browsers it counts as the first.
  update() {
    if (document.hidden && this.context?.state === 'running') {
      this.context.suspend();
    } else if (navigator.userActivation?.hasBeenActive) {
      this.#resume();
    }
  }

  #resume() {
    if (!document.hidden && ['suspended', 'interrupted'].includes(this.context?.state)) {
      this.context.resume().catch(() => {});
    }
  }
}
