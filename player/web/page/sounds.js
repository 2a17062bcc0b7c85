// Follows the game's voices with Web Audio. The game ends a sound by its own time, so nothing is reported back.
class Sounds {
  // A jump in volume would click.
  static #GLIDE_SECONDS = 0.003;
  static #SHORT_BYTES = 200_000;

  #context;
  #files = new Map();
  #buffers = new Map();
  #voices = new Map();
  #pausedAt;

  load(path, bytes) {
    this.#context ??= Object.assign(new AudioContext(), { onstatechange: () => this.#voices.forEach((voice) => this.#follow(voice)) });
    this.#files.set(path, bytes);
    return bytes.length <= Sounds.#SHORT_BYTES ? this.#bufferOf(path) : undefined;
  }

  // Browsers stay silent until the player has pressed something.
  allow() {
    this.#context?.resume();
  }

  setPaused(isPaused) {
    for (const voice of this.#voices.values()) voice.since += performance.now() - (this.#pausedAt ?? performance.now());
    this.#pausedAt = isPaused ? performance.now() : undefined;
    if (isPaused) this.#context?.suspend();
    else this.#context?.resume();
  }

  stopAll() {
    for (const voice of this.#voices.values()) this.#silence(voice);
    this.#voices.clear();
  }

  apply(change) {
    if (!this.#files.has(change.path) && ["start", "preload"].includes(change.change)) return;
    if (change.change === "preload") return void this.#bufferOf(change.path);
    if (change.change === "start") return void this.#start(change);
    const voice = this.#voices.get(change.voice);
    if (!voice) return;
    if (change.change === "stop" || change.change === "finish") {
      // One that has played to its end in the game is a moment behind in the speakers.
      if (change.change === "stop" || voice.settings.looping || this.#context.state !== "running") this.#silence(voice);
      this.#voices.delete(change.voice);
      this.#forgetIfLong(voice.settings.path);
      return;
    }
    voice.position = change.change === "seek" ? change.position : this.#positionOf(voice);
    voice.since = performance.now();
    voice.settings = change;
    if (change.change === "seek" || change.paused) this.#silence(voice);
    this.#follow(voice);
  }

  #bufferOf(path) {
    if (!this.#buffers.has(path)) {
      const decoding = this.#context.decodeAudioData(this.#files.get(path).slice().buffer);
      this.#buffers.set(path, decoding.catch(() => console.warn(`${path} cannot be decoded.`)));
    }
    return this.#buffers.get(path);
  }

  // A minute of music takes 23 MB once it is decoded.
  #forgetIfLong(path) {
    const isInUse = [...this.#voices.values()].some((voice) => voice.settings.path === path);
    if (!isInUse && this.#files.get(path).length > Sounds.#SHORT_BYTES) this.#buffers.delete(path);
  }

  async #start(change) {
    const voice = { settings: change, position: change.position, since: performance.now() };
    this.#voices.set(change.voice, voice);
    voice.buffer = await this.#bufferOf(change.path);
    if (this.#voices.get(change.voice) === voice) this.#follow(voice);
  }

  // Where the game has it, whether or not it could be heard so far.
  #positionOf({ position, since, settings, buffer }) {
    const now = position + (settings.paused ? 0 : ((performance.now() - since) / 1000) * settings.rate);
    return settings.looping && buffer ? now % buffer.duration : now;
  }

  #follow(voice) {
    const { settings, buffer } = voice;
    if (!buffer || settings.paused || this.#context.state !== "running") return;
    const context = this.#context;
    if (!voice.source) {
      const source = (voice.source = new AudioBufferSourceNode(context, { buffer }));
      const stereo = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
      const splitter = source.connect(stereo).connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
      const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
      voice.sides = settings.gains.map((gain) => new GainNode(context, { gain }));
      voice.sides.forEach((side, index) => splitter.connect(side, index).connect(merger, 0, index));
      merger.connect(context.destination);
      source.onended = () => merger.disconnect();
      // One that is only a moment late keeps its start.
      const position = this.#positionOf(voice);
      source.start(0, Math.abs(position - voice.position) < 0.25 ? voice.position : position);
    }
    voice.source.loop = settings.looping;
    voice.source.playbackRate.value = settings.rate;
    voice.sides.forEach((side, index) => side.gain.setTargetAtTime(settings.gains[index], context.currentTime, Sounds.#GLIDE_SECONDS));
  }

  #silence(voice) {
    if (!voice.source) return;
    const now = this.#context.currentTime;
    for (const side of voice.sides) side.gain.setTargetAtTime(0, now, Sounds.#GLIDE_SECONDS);
    voice.source.stop(now + 8 * Sounds.#GLIDE_SECONDS);
    voice.source = undefined;
  }
}
