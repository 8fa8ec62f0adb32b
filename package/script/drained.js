// Calls back once no microtask is left, which is when a script has done all that it can at one instant.
//
// Waiting for a number of microtasks is not enough, since calls can nest to any depth. A new task is,
// but takes tens of microseconds. A browser also empties the queue after each listener of one event, so
// one message with many listeners does the work of as many tasks.

const LISTENERS = 256;

/** @type {(() => void)[]} */
let waiting = [];
/** Whether the microtask queue has been run since the last callback. */
let hasDrained = true;
let isPosted = false;
/** @type {MessagePort | undefined} */
let port;

const noteDrained = () => void (hasDrained = true);

function runNext() {
  if (waiting.length === 0 || !hasDrained) return;
  const callbacks = waiting;
  waiting = [];
  hasDrained = false;
  Promise.resolve().then(noteDrained);
  for (const callback of callbacks) callback();
}

function endRound() {
  isPosted = false;
  if (waiting.length > 0) post();
}

function post() {
  isPosted = true;
  // An open port would keep a server's process alive. Its immediates are drained in the same way.
  if (typeof setImmediate === "function" && typeof document === "undefined") {
    for (let count = 0; count < LISTENERS; count++) setImmediate(runNext);
    setImmediate(endRound);
  } else if (typeof MessageChannel === "function") {
    (port ??= openPort()).postMessage(0);
  } else {
    setTimeout(runNext);
    setTimeout(endRound);
  }
}

function openPort() {
  const { port1, port2 } = new MessageChannel();
  for (let count = 0; count < LISTENERS; count++) port1.addEventListener("message", () => runNext());
  port1.onmessage = endRound;
  // WebKit collects a port that only its listeners hold.
  return Object.assign(port2, { receiver: port1 });
}

/** @param {() => void} callback */
export function drained(callback) {
  waiting.push(callback);
  if (!isPosted) post();
}
