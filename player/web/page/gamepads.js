// Tells the game what has changed on up to four pads. A pad keeps its number for as long as it is plugged in.
class Gamepads {
  // In the order of the standard mapping.
  static #BUTTONS = "A B X Y LeftShoulder RightShoulder LeftTrigger RightTrigger Back Start LeftStick RightStick Up Down Left Right".split(" ");
  static #STICKS = ["LeftX", "LeftY", "RightX", "RightY"];

  #pads = [undefined, undefined, undefined, undefined];

  static #connected() {
    try {
      return Array.from(navigator.getGamepads()).filter((each) => each?.connected);
    } catch {
      // A host's frame may forbid them.
      return [];
    }
  }

  poll(send) {
    const connected = Gamepads.#connected();
    this.#pads.forEach((known, pad) => {
      if (!known || connected.some((each) => each.index === known.index)) return;
      this.#pads[pad] = undefined;
      send({ connected: false, pad });
    });
    for (const device of connected) {
      let pad = this.#pads.findIndex((known) => known?.index === device.index);
      if (pad < 0) {
        pad = this.#pads.indexOf(undefined);
        if (pad < 0) continue;
        this.#pads[pad] = { index: device.index, axes: {}, buttons: {} };
        send({ connected: true, pad, name: device.id });
      }
      this.#sendChanges(device, pad, send);
    }
  }

  #sendChanges(device, pad, send) {
    const { axes, buttons } = this.#pads[pad];
    const move = (name, value = 0) => {
      if (value !== (axes[name] ?? 0)) send({ axis: `Gamepad.${name}`, pad, value: 100 * Math.max(-1, Math.min(value, 1)) });
      axes[name] = value;
    };
    Gamepads.#STICKS.forEach((name, index) => move(name, device.axes[index]));
    Gamepads.#BUTTONS.forEach((name, index) => {
      const value = device.buttons[index]?.value ?? 0;
      if (name.endsWith("Trigger")) move(name, value);
      // Apart, so that a trigger which is held half way does not chatter.
      const isDown = value > (buttons[name] ? 0.4 : 0.5);
      if (isDown !== Boolean(buttons[name])) send({ [isDown ? "press" : "release"]: `Gamepad.${name}`, pad });
      buttons[name] = isDown;
    });
  }

  rumble({ pad, strength, seconds }) {
    const device = Gamepads.#connected().find((each) => each.index === this.#pads[pad]?.index);
    const effect = { duration: 1000 * Math.min(seconds, 5), strongMagnitude: strength, weakMagnitude: strength };
    device?.vibrationActuator?.playEffect("dual-rumble", effect).catch(console.warn);
  }
}
