// The audio context that SDL plays through. A browser keeps it silent until the first press.

const SAMPLE_RATE = 44100; // The tunes' own, so that the browser converts it and SDL need not.

export class Sound {
  context = 'AudioContext' in window ? new AudioContext({ sampleRate: SAMPLE_RATE }) : undefined;

  listen() {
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

  /**
   * An iPhone's silent switch mutes ambient sound, but not playback, such as a video's. Playback
   * stops the phone's other music, so it is claimed only while there is something to hear.
   * @param {boolean} audible
   */
  setAudible(audible) {
    const type = audible ? 'playback' : 'ambient';
    if (navigator.audioSession && navigator.audioSession.type !== type) {
      navigator.audioSession.type = type;
    }
  }

  #resume() {
    const { context } = this;
    if (!document.hidden && context && ['suspended', 'interrupted'].includes(context.state)) {
      context.resume().catch(() => {});
    }
  }
}
