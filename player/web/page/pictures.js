// Lets `paint` draw on a clear canvas of that size, and gives its pixels.
const pixelsPaintedBy = (() => {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return (width, height, paint) => {
    canvas.width = width;
    canvas.height = height;
    paint(context);
    return context.getImageData(0, 0, width, height).data;
  };
})();

// The game's images and snapshots, by name.
class Pictures {
  #images = new Map();

  // One that this browser cannot decode is drawn as a red box.
  async load(path, bytes, size) {
    const isDrawing = ![0x89, 0xff, 0x52].includes(bytes[0]);
    const image = new Image();
    image.src = URL.createObjectURL(isDrawing ? Pictures.#stretchable(bytes, size) : new Blob([bytes]));
    await new Promise((settle) => (image.onload = image.onerror = settle));
    if (image.naturalWidth === 0) return console.warn(`${path} cannot be decoded.`);
    this.#images.set(path, { image, isDrawing, size: (isDrawing && size) || [image.naturalWidth, image.naturalHeight] });
  }

  // Browsers keep a drawing's proportions, and some draw nothing of one that gives no size.
  static #stretchable(bytes, size) {
    const drawing = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "image/svg+xml").documentElement;
    if (size) {
      if (!drawing.hasAttribute("viewBox")) drawing.setAttribute("viewBox", `0 0 ${size[0]} ${size[1]}`);
      drawing.setAttribute("width", size[0]);
      drawing.setAttribute("height", size[1]);
    }
    // The desktop does not draw these either, and they would keep the canvas from being read.
    for (const page of drawing.querySelectorAll("foreignObject")) page.remove();
    drawing.setAttribute("preserveAspectRatio", "none");
    let text = new XMLSerializer().serializeToString(drawing);
    if (!drawing.namespaceURI) text = text.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
    return new Blob([text], { type: "image/svg+xml" });
  }

  measure(path) {
    const found = this.#images.get(path);
    return found ? [...found.size, Number(found.isDrawing)] : [64, 64, 0];
  }

  paint(path, width, height) {
    const found = this.#images.get(path);
    return pixelsPaintedBy(width, height, (context) => {
      context.imageSmoothingQuality = "high";
      context.fillStyle = "#d02f36";
      if (found) context.drawImage(found.image, 0, 0, width, height);
      else context.fillRect(0, 0, width, height);
    });
  }

  keepSnapshot(name, canvas) {
    const image = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    image.getContext("2d").drawImage(canvas, 0, 0);
    this.#images.set(name, { image, isDrawing: false, size: [image.width, image.height] });
  }

  dropSnapshot(name) {
    this.#images.delete(name);
  }
}
