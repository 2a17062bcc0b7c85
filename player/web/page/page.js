// Loads the game, and joins the engine to the browser.
(() => {
  const words = document.body.dataset;
  const canvas = document.querySelector("canvas");
  const cover = document.querySelector("#cover");
  const bar = cover.querySelector("progress");
  const again = cover.querySelector("button");
  const pictures = new Pictures();
  const texts = new Texts();
  const sounds = new Sounds();
  const storage = new GameStorage();
  let gamepads;
  let engine;
  let isPlaying = false;
  let wantsFullscreen = false;

  function say(message, offersAgain) {
    isPlaying = false;
    sounds.stopAll();
    cover.querySelector("#message").textContent = message;
    bar.hidden = true;
    again.hidden = !offersAgain;
    cover.hidden = false;
  }

  async function download(name) {
    const response = await fetch(`${name}?${words.edition}`);
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    const chunks = [];
    for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      bar.value += (0.9 * part.value.length) / Number(words.bytes);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  // See model/game_pack.h.
  function filesIn(pack) {
    let end = pack.indexOf(10) + 1;
    const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
    return new Map(index.map(({ path, length }) => [path, pack.subarray(end, (end += length))]));
  }

  // The engine cannot see how much of the browser's own stack is left, so its limit on depth may come too late.
  function callEngine(name, values) {
    try {
      return engine[`_topple${name}`](...values);
    } catch (error) {
      if (!/call stack|too much recursion/.test(error.message)) throw error;
      throw new Error("Functions call each other deeper than this browser allows. Look for one that calls itself without end.");
    }
  }

  // See web_game.cpp. Gives {value} or {error}.
  function ask(name, ...values) {
    const passed = values.map((value) => (typeof value === "string" ? engine.allocateUTF8(value) : value));
    const answer = engine.UTF8ToString(callEngine(name, passed));
    passed.forEach((pointer, index) => typeof values[index] === "string" && engine._free(pointer));
    return JSON.parse(answer);
  }

  function demand(name, ...values) {
    const { value, error } = ask(name, ...values);
    if (error) throw new Error(error);
    return value;
  }

  function send(step) {
    return isPlaying && !ask("Input", JSON.stringify(step)).error;
  }

  // A browser allows it only just after the player has pressed something, so the wish may have to wait.
  function enterFullscreenIfWanted() {
    if (wantsFullscreen) document.documentElement.requestFullscreen?.().then(() => (wantsFullscreen = false), () => {});
  }

  const carryOut = {
    sound: (change) => sounds.apply(change),
    store: (change) => storage.apply(change),
    rumble: (request) => gamepads.rumble(request),
    cursor: ({ shape }) => (canvas.style.cursor = shape),
    log: ({ text }) => console.log(text),
    quit: () => say(words.ended, true),
    halt: ({ text }) => say(text, true),
    fullscreen({ on }) {
      wantsFullscreen = on;
      enterFullscreenIfWanted();
      if (!on && document.fullscreenElement) document.exitFullscreen();
    },
  };

  function showFrame(milliseconds) {
    requestAnimationFrame(showFrame);
    if (!isPlaying || engine.ctx.isContextLost()) return;
    try {
      gamepads.poll(send);
      const size = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
      for (const request of demand("Frame", milliseconds / 1000, ...size, devicePixelRatio)) carryOut[request.do](request);
    } catch (error) {
      say(`${words.stopped}\n${error.message}`, false);
    }
  }

  function start() {
    demand("Start", JSON.stringify(storage.entries()), Math.floor(Math.random() * 2 ** 53), performance.now() / 1000);
    gamepads = new Gamepads();
    isPlaying = true;
    if (document.fullscreenElement) send({ fullscreen: true });
    cover.hidden = true;
    canvas.style.cursor = "";
    canvas.focus({ preventScroll: true });
  }

  function startGraphics(context) {
    engine.GL.makeContextCurrent(engine.GL.registerContext(context, { majorVersion: 2 }));
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => demand("RenewGraphics"));
  }

  async function load() {
    if (location.protocol === "file:") return say(words.needsServer);
    const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!context || !globalThis.WebAssembly) return say(words.needsBrowser);
    const [wasmBinary, pack] = await Promise.all([download("topple.wasm"), download("game.data"), texts.loadStandardFont()]);
    engine = await loadToppleEngine({ wasmBinary, canvas, pictures, texts });
    startGraphics(context);

    const address = engine._malloc(pack.length);
    engine.HEAPU8.set(pack, address);
    const game = demand("Load", address, pack.length);
    engine._free(address);
    const files = filesIn(pack);
    const loaders = { image: pictures, font: texts, sound: sounds };
    await Promise.all([
      storage.open(game.storage),
      ...game.assets.map(async ({ kind, path, size }) => {
        await loaders[kind].load(path, files.get(path), size);
        bar.value += 0.1 / game.assets.length;
      }),
    ]);

    listenForInput(canvas, send);
    for (const type of ["pointerup", "mousedown", "keydown"]) {
      addEventListener(type, () => sounds.allow());
      if (type !== "mousedown") addEventListener(type, enterFullscreenIfWanted);
    }
    document.addEventListener("visibilitychange", () => sounds.setPaused(document.hidden));
    again.addEventListener("click", start);
    wantsFullscreen = game.fullscreen;
    start();
    requestAnimationFrame(showFrame);
    // For the console and for tests: see docs/exporting.md.
    globalThis.topple = {
      report: () => demand("Report"),
      playReplay: (text) => demand("PlayReplay", text, 0),
      playTest: (text) => demand("PlayReplay", text, 1),
    };
  }

  load().catch((error) => say(`${words.notLoaded}\n${error.message ?? error}`));
})();
