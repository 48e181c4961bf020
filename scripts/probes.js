/** Ways to watch and to pace a page from outside. Each function runs in the browser. */

/** Counts pictures drawn on the canvas, frames asked for and live textures, in `window.counts`. */
export function countWork() {
  const counts = { pictures: 0, frames: 0, textures: 0 };
  Object.assign(window, { counts });
  const watch = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note(this);
      return original.apply(this, args);
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const draw of ['drawArrays', 'drawElements']) {
    watch(gl, draw, (context) => {
      if (!context.getParameter(gl.FRAMEBUFFER_BINDING)) counts.pictures += 1;
    });
  }
  watch(CanvasRenderingContext2D.prototype, 'drawImage', () => (counts.pictures += 1));
  watch(gl, 'createTexture', () => (counts.textures += 1));
  watch(gl, 'deleteTexture', () => (counts.textures -= 1));
  watch(window, 'requestAnimationFrame', () => (counts.frames += 1));
}

/** Stops time. After this, each `window.refresh()` is one frame of a screen at `hertz`. */
export function takeOverTime(hertz) {
  let now = 0;
  let lastId = 1e6;
  const [frames, timers] = [new Map(), new Map()];
  const { cancelAnimationFrame: cancelFrame, clearTimeout: cancelTimer } = window;
  const queueIn = (queue) => (callback, delay) => {
    queue.set(++lastId, { callback, due: now + (delay ?? 0) });
    return lastId;
  };
  performance.now = () => now;
  Object.assign(window, {
    requestAnimationFrame: queueIn(frames),
    setTimeout: queueIn(timers),
    cancelAnimationFrame: (id) => frames.delete(id) || cancelFrame(id),
    clearTimeout: (id) => timers.delete(id) || cancelTimer(id),
    async refresh() {
      now += 1000 / hertz;
      for (const queue of [timers, frames]) {
        for (const [id, { callback, due }] of [...queue]) {
          if (due <= now && queue.delete(id)) callback(now);
          await Promise.resolve();
        }
      }
    },
  });
}

/** Resolves `window.plainPicture` and `window.webglPicture` with the time at which each can first be read. */
export function timeFirstPictures() {
  window.plainPicture = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('#screen canvas')?.getContext('2d').getImageData(0, 0, 1, 1))
        return;
      resolve(performance.now());
      watcher.disconnect();
    });
    watcher.observe(document, { subtree: true, childList: true });
  });
  const gl = WebGL2RenderingContext.prototype;
  window.webglPicture = new Promise((resolve) => {
    for (const name of ['drawArrays', 'drawElements']) {
      const draw = gl[name];
      gl[name] = function (...args) {
        draw.apply(this, args);
        if (this.getParameter(gl.FRAMEBUFFER_BINDING)) return;
        this.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.now());
        gl[name] = draw;
      };
    }
  });
}
