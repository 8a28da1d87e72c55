// Datagrams to and from the relay that served the page, each as one message of a WebSocket. Like
// any datagram, one may be lost: the program sends again what matters.

// In milliseconds. The relay answers at least every two seconds, so a longer silence is a dead
// connection. Each that follows it gets twice as long, in case the network is only slow.
const SILENCE = 3000;
const LONGEST_SILENCE = 12_000;
// Before connecting again. This doubles too, since a browser holds back a page that often fails.
const PAUSE = 125;
const LONGEST_PAUSE = 1000;

const MOST_HELD = 16; // Datagrams that wait for the connection.
const MOST_UNSENT = 16_384; // Bytes that wait in it.
const MOST_UNREAD = 512; // Datagrams that wait for the program.

/**
 * Adds to a queue, whose oldest then makes room.
 * @template T
 * @param {T[]} queue
 * @param {T} item
 * @param {number} most
 */
function enqueue(queue, item, most) {
  if (queue.push(item) > most) {
    queue.shift();
  }
}

// It has no timers, which a hidden tab would slow: all that is due happens as the program sends.
class Socket {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #held = [];
  /** @type {Uint8Array[]} */
  #unread = [];
  #failures = 0; // Connections that have ended since the relay was last heard.
  /** @type {number | null} When the first datagram went that nothing has followed. */
  #askedAt = null;
  #retryAt = 0;
  /** @type {WebSocket | null} */
  #connection = this.#connect();

  /**
   * Returns false if the relay is out of reach just now.
   * @param {Uint8Array<ArrayBuffer>} datagram
   */
  send(datagram) {
    const now = performance.now();
    const patience = Math.min(SILENCE * 2 ** this.#failures, LONGEST_SILENCE);
    if (now - (this.#askedAt ?? now) > patience) {
      this.#drop();
    }
    if (now >= this.#retryAt) {
      this.#connection ??= this.#connect();
      this.#askedAt ??= now;
    }
    if (this.#connection?.readyState !== WebSocket.OPEN) {
      enqueue(this.#held, datagram, MOST_HELD);
      return this.#failures === 0;
    }
    if (this.#connection.bufferedAmount < MOST_UNSENT) {
      this.#connection.send(datagram);
    }
    return true;
  }

  receive() {
    return this.#unread.shift();
  }

  // A browser sends what it has been given before it closes, even once the tab is gone.
  close() {
    const connection = this.#connection;
    if (connection?.readyState === WebSocket.CONNECTING) {
      connection.addEventListener('open', () => connection.close());
    } else {
      connection?.close();
    }
  }

  #connect() {
    const connection = new WebSocket(new URL('relay', location.href).href.replace(/^http/, 'ws'));
    connection.binaryType = 'arraybuffer';
    connection.onopen = () => {
      this.#askedAt = null;
      this.#held.splice(0).forEach((datagram) => connection.send(datagram));
    };
    connection.onmessage = ({ data }) => {
      [this.#askedAt, this.#failures] = [null, 0];
      if (data instanceof ArrayBuffer) {
        enqueue(this.#unread, new Uint8Array(data), MOST_UNREAD);
      }
    };
    connection.onclose = () => this.#drop();
    return connection;
  }

  #drop() {
    if (this.#connection !== null) {
      Object.assign(this.#connection, { onopen: null, onmessage: null, onclose: null }).close();
    }
    [this.#connection, this.#askedAt] = [null, null];
    this.#retryAt = performance.now() + Math.min(PAUSE * 2 ** this.#failures++, LONGEST_PAUSE);
  }
}

// The program has its own number for each.
export class Sockets {
  /** @type {Map<number, Socket>} */
  #open = new Map();

  get inUse() { return this.#open.size > 0; }

  /** @param {number} id */
  open(id) {
    this.#open.set(id, new Socket());
  }

  /** @param {number} id */
  get(id) {
    return this.#open.get(id);
  }

  /** @param {number} id */
  close(id) {
    this.get(id)?.close();
    this.#open.delete(id);
  }
}
