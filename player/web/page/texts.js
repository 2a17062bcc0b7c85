// Sets texts by the rules of player/desktop/text_lines.cpp, with the browser's glyphs.
class Texts {
  // Every text is set at this size and then scaled, so that its lines break at the same words at any zoom.
  static #SETTING_SIZE = 48;
  // A line may break after spaces and hyphens, and around a character of the scripts that are written without spaces.
  static #WORDS =
    /[（「『“]*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][，。、！？：；）」』”ー]*[ \t]*|[^ \t\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]+-*[ \t]*|-+[ \t]*|[ \t]+/gu;
  static #STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

  #families = new Map();
  #ruler = document.createElement("canvas").getContext("2d");
  #segmenter = Intl.Segmenter && new Intl.Segmenter();

  // Where a font fails, the next family stands in.
  async #add(family, source, descriptors) {
    try {
      document.fonts.add(await new FontFace(family, source, descriptors).load());
    } catch (error) {
      console.warn(`A font could not be loaded: ${error}`);
    }
  }

  loadStandardFont() {
    return Promise.all(
      Object.entries({ regular: "400", bold: "700" }).map(([name, weight]) =>
        this.#add("ToppleStandard", `url(inter-${name}.woff2)`, { weight }),
      ),
    );
  }

  load(path, bytes) {
    this.#families.set(path, `ToppleFont${this.#families.size}`);
    return this.#add(this.#families.get(path), bytes);
  }

  measure(block) {
    const { lines, width, height } = this.#layOut(block);
    if (lines.length === 0) return [0, 0, 0, 0, 0, 0];
    // Accents, swashes and slanted letters reach outside their line.
    const ink = [Infinity, Infinity, -Infinity, -Infinity];
    for (const line of lines) {
      ink[0] = Math.min(ink[0], line.x - block.size / 2);
      ink[1] = Math.min(ink[1], line.y - block.size / 2);
      ink[2] = Math.max(ink[2], line.x + line.width + block.size / 2);
      ink[3] = Math.max(ink[3], line.y + line.height + block.size / 2);
    }
    return [width, height, ...ink];
  }

  paint(block, left, top, scale, width, height) {
    const { lines, shrink, ascent } = this.#layOut(block);
    return pixelsPaintedBy(width, height, (context) => {
      context.scale(scale, scale);
      context.translate(-left, -top);
      if (block.clipped) {
        context.rect(0, 0, ...block.box);
        context.clip();
      }
      context.scale(shrink, shrink);
      Object.assign(context, { font: this.#fontOf(block), fillStyle: block.color, textRendering: "geometricPrecision" });
      for (const line of lines) {
        context.direction = line.isRightToLeft ? "rtl" : "ltr";
        context.fillText(line.shown, (line.x + (line.isRightToLeft ? line.width : 0)) / shrink, line.y / shrink + ascent);
      }
    });
  }

  #fontOf(block, size = Texts.#SETTING_SIZE) {
    const families = [this.#families.get(block.font), "ToppleStandard", "sans-serif"].filter(Boolean);
    return `${block.italic ? "italic" : ""} ${block.bold ? "bold" : ""} ${size}px ${families}`;
  }

  #layOut(block) {
    const shrink = Math.min(block.size, 10000) / Texts.#SETTING_SIZE;
    const result = { lines: [], width: 0, height: 0, shrink, ascent: 0 };
    // JSON holds what is not finite as text.
    if (block.text === "" || !(block.size >= 0.01) || ![block.lineSpacing, ...block.scroll].every(Number.isFinite)) return result;
    // A browser rounds these to whole pixels, so they are read from a larger font.
    this.#ruler.font = this.#fontOf(block, 100 * Texts.#SETTING_SIZE);
    const { fontBoundingBoxAscent = 4650, fontBoundingBoxDescent = 1160 } = this.#ruler.measureText("x");
    result.ascent = fontBoundingBoxAscent / 100;
    const height = Math.ceil(result.ascent + fontBoundingBoxDescent / 100) * shrink;
    Object.assign(this.#ruler, { font: this.#fontOf(block), textRendering: "geometricPrecision" });
    const boxWidth = Number.isFinite(block.box[0]) ? block.box[0] : 0;
    const room = block.wrap === "none" || !Number.isFinite(block.box[0]) ? Infinity : boxWidth / shrink;

    let stillShown = block.shown;
    for (const paragraph of block.text.replaceAll("\r", "").split("\n")) {
      const broken = this.#linesOf(paragraph, room, block.wrap);
      const isRightToLeft = Texts.#STARTS_RIGHT_TO_LEFT.test(paragraph);
      broken.forEach((text, index) => {
        const characters = [...text];
        const width = this.#widthOf(index + 1 < broken.length ? text.trimEnd() : text) * shrink;
        const y = result.lines.length === 0 ? 0 : result.height + block.lineSpacing;
        const shown = characters.slice(0, Math.max(stillShown, 0)).join("");
        result.lines.push({ shown, x: (boxWidth - width) * block.align[0] - block.scroll[0], y, width, height, isRightToLeft });
        result.width = Math.max(result.width, width);
        result.height = y + height;
        stillShown -= characters.length;
      });
      stillShown -= 1;
    }
    for (const line of result.lines) line.y += (block.box[1] - result.height) * block.align[1] - block.scroll[1];
    return result;
  }

  #widthOf(text) {
    return this.#ruler.measureText(text).width;
  }

  #linesOf(paragraph, room, wrap) {
    const fits = (text) => this.#widthOf(text.trimEnd()) <= room;
    if (paragraph === "" || fits(paragraph)) return [paragraph];
    const lettersOf = (text) => (this.#segmenter ? Array.from(this.#segmenter.segment(text), (each) => each.segment) : [...text]);
    const lines = [""];
    const add = (piece) => {
      if (lines.at(-1) === "" || fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    };
    for (const word of wrap === "word" ? paragraph.match(Texts.#WORDS) : lettersOf(paragraph)) {
      if (wrap !== "word" || fits(word)) {
        add(word);
      } else {
        if (lines.at(-1) !== "") lines.push("");
        lettersOf(word).forEach(add);
      }
    }
    return lines;
  }
}
