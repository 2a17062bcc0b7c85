// Turns keys, the mouse and fingers into the steps of a game test. `send` says whether the game knows the step.
function listenForInput(canvas, send) {
  const held = new Map(); // By key code or mouse button. Both Shift keys are one key to the game.
  const fingers = new Map();

  function hold(id, name) {
    const isDown = [...held.values()].includes(name);
    if (!isDown && !send({ press: name })) return false;
    held.set(id, name);
    return true;
  }

  function letGo(id) {
    const name = held.get(id);
    if (held.delete(id) && ![...held.values()].includes(name)) send({ release: name });
  }

  function nameOfKey(code) {
    const modifier = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code);
    return modifier ? modifier[1] : code.replace(/^(Key|Digit|Arrow)|^Numpad(?=Enter)/, "");
  }

  function pointOf(event) {
    const area = canvas.getBoundingClientRect();
    return [((event.clientX - area.left) * canvas.width) / area.width, ((event.clientY - area.top) * canvas.height) / area.height];
  }

  addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    const isKnown = hold(event.code, nameOfKey(event.code));
    const isText = !isCommand && [...event.key].length === 1;
    if (isText) send({ type: event.key });
    // Reloading, fullscreen and the console stay the browser's. Space and the arrows must not scroll a host's page.
    if ((isKnown || isText) && !isCommand && !["F5", "F11", "F12"].includes(event.code)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // macOS reports no release of a key while Command is down.
    for (const id of event.key === "Meta" ? [...held.keys()] : [event.code]) letGo(id);
  });
  addEventListener("paste", (event) => send({ type: event.clipboardData.getData("text").replace(/[^\P{Cc}\n]/gu, "").slice(0, 100_000) }));

  function followMouse(event) {
    send({ pointer: pointOf(event) });
    // A second button gives no event of its own kind.
    for (const [bit, name] of [[1, "Mouse.Left"], [2, "Mouse.Right"], [4, "Mouse.Middle"]]) {
      if (event.buttons & bit) hold(bit, name);
      else letGo(bit);
    }
  }

  function followFinger(event, stage) {
    if (stage === "start") {
      const inUse = Array.from(fingers.values(), (each) => each.finger);
      fingers.set(event.pointerId, { finger: [...inUse, 0].findIndex((_, number) => !inUse.includes(number)) });
    }
    const touch = fingers.get(event.pointerId);
    if (!touch) return;
    if (event.type !== "pointercancel") touch.at = pointOf(event);
    send({ touch: stage, ...touch });
    if (stage === "end") fingers.delete(event.pointerId);
  }

  const stages = { pointerdown: "start", pointermove: "move", pointerup: "end", pointercancel: "end" };
  for (const [type, stage] of Object.entries(stages)) {
    canvas.addEventListener(type, (event) => {
      if (stage === "start") {
        canvas.focus();
        canvas.setPointerCapture(event.pointerId);
      }
      if (event.pointerType === "touch") followFinger(event, stage);
      else followMouse(event);
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const perNotch = [100, 3, 1][event.deltaMode];
      if (event.deltaY !== 0) send({ wheel: -event.deltaY / perNotch });
    },
    { passive: false },
  );

  // The release of a key that is down now would go elsewhere.
  addEventListener("blur", () => {
    for (const id of [...held.keys()]) letGo(id);
    for (const touch of fingers.values()) send({ touch: "end", ...touch });
    fingers.clear();
  });
  document.addEventListener("fullscreenchange", () => send({ fullscreen: document.fullscreenElement !== null }));
}
