// Scripts that run in a page before its own, to watch or break what the browser offers.

/** Keeps `window.live`: how many frame requests, listeners, observers and GL objects exist. */
export function countResources() {
  const [requests, observers, objects, listeners] = [new Set(), new Set(), new Set(), []];
  const calls = { frames: 0, draws: 0, uploads: 0 };
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      after.call(this, result, ...given);
      return result;
    };
  };

  const request = window.requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise(request);
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => {
      requests.delete(id);
      calls.frames++;
      callback(now + (window.clockOffset ?? 0));
    });
    requests.add(id);
    return id;
  };
  wrap(window, "cancelAnimationFrame", (_, id) => requests.delete(id));

  const find = (target, type, callback) =>
    listeners.findIndex((entry) => entry[0] === target && entry[1] === type && entry[2] === callback);
  const forget = (...entry) => find(...entry) >= 0 && listeners.splice(find(...entry), 1);
  wrap(EventTarget.prototype, "addEventListener", function (_, type, callback, options) {
    if (options?.once || find(this, type, callback) >= 0) return;
    listeners.push([this, type, callback]);
    options?.signal?.addEventListener("abort", () => forget(this, type, callback), { once: true });
  });
  wrap(EventTarget.prototype, "removeEventListener", function (_, type, callback) {
    forget(this, type, callback);
  });

  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    wrap(prototype, "observe", function () {
      observers.add(this);
    });
    wrap(prototype, "disconnect", function () {
      observers.delete(this);
    });
  }

  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ["Buffer", "Texture", "Program", "Shader", "Framebuffer", "VertexArray"]) {
    wrap(gl, `create${kind}`, (object) => objects.add(object));
    wrap(gl, `delete${kind}`, (_, object) => objects.delete(object));
  }
  for (const name of ["drawArrays", "drawElements"]) wrap(gl, name, () => calls.draws++);
  for (const name of ["bufferData", "bufferSubData", "texImage2D", "texSubImage2D"]) {
    wrap(gl, name, () => calls.uploads++);
  }

  // Other listeners go with the signal or the discarded element that they are on.
  const outlivesItsOwner = (target) =>
    target instanceof HTMLCanvasElement || (!(target instanceof AbortSignal) && target.isConnected !== false);

  window.calls = calls;
  window.live = () => ({
    requests: requests.size,
    listeners: listeners.filter(([target]) => outlivesItsOwner(target)).length,
    observers: observers.size,
    objects: objects.size,
  });
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** Offers `window.causePanic()`. The GL bindings panic at a context that has no version. */
export function offerPanic() {
  window.causePanic = (Player) => {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2");
    context.getParameter = () => null;
    try {
      new Player(canvas, "gasket").draw();
    } catch (error) {
      return error.name;
    }
  };
}
