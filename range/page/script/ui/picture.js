// Canvases that stay sharp, and the few marks that the pictures are made of.

/** In CSS pixels, from the top left. @typedef {readonly [number, number]} Pixel */
/**
 * Colours are the names of the style sheet's variables.
 * @typedef {object} Ink
 * @property {string} colour
 * @property {number} [alpha]
 * @property {number} [width]
 * @property {number[]} [dash]
 */

/** @type {Map<string, string>} */
const variables = new Map();

export class Picture {
  width = 0;
  height = 0;
  #canvas;
  #context;
  #paint;
  #isDue = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(picture: Picture) => void} paint Runs only while the canvas is on show.
   */
  constructor(canvas, paint) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#paint = paint;
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  /**
   * Paints at the next frame, once however often it is asked.
   * @returns {void}
   */
  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      ({ clientWidth: this.width, clientHeight: this.height } = this.#canvas);
      if (this.width === 0) return;
      this.#canvas.width = Math.round(this.width * devicePixelRatio);
      this.#canvas.height = Math.round(this.height * devicePixelRatio);
      this.#context.scale(devicePixelRatio, devicePixelRatio);
      this.#paint(this);
    });
  }

  /**
   * @param {Path2D} path
   * @param {Ink} ink
   * @returns {void}
   */
  fill(path, ink) {
    this.#dipped(ink).fill(path);
  }

  /**
   * @param {Path2D} path
   * @param {Ink} ink
   * @returns {void}
   */
  stroke(path, ink) {
    this.#dipped(ink).stroke(path);
  }

  /**
   * Each by itself, so that they build up where they overlap.
   * @param {Iterable<Pixel>} centres
   * @param {number} radius
   * @param {Ink} ink
   * @returns {void}
   */
  dots(centres, radius, ink) {
    const context = this.#dipped(ink);
    for (const [x, y] of centres) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /**
   * Squares on whole pixels, whose light adds up. Tiny circles would blur into false streaks.
   * @param {Iterable<Pixel>} centres
   * @param {number} size
   * @param {Ink} ink
   * @returns {void}
   */
  specks(centres, size, ink) {
    const context = this.#dipped(ink);
    context.globalCompositeOperation = "lighter";
    for (const [x, y] of centres) {
      context.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
    }
    context.globalCompositeOperation = "source-over";
  }

  /**
   * @param {Pixel} from
   * @param {Pixel} to
   * @param {Ink} ink
   * @returns {void}
   */
  arrow(from, to, ink) {
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const size = 6 + 2.5 * (ink.width ?? 1);
    /** @type {(turn: number) => Pixel} */
    const barb = (turn) => [
      to[0] - size * Math.cos(heading + turn),
      to[1] - size * Math.sin(heading + turn),
    ];
    this.stroke(line(from, to), ink);
    this.stroke(line(barb(-0.4), to, barb(0.4)), { ...ink, dash: [] });
  }

  /**
   * With a rim in the colour of the ground, so that it reads over anything.
   * @param {string} text
   * @param {Pixel} place
   * @param {{ colour?: string, align?: CanvasTextAlign, size?: number }} style
   * @returns {void}
   */
  label(text, [x, y], { colour = "muted", align = "center", size = 11 } = {}) {
    const font = `${size}px ${variable("font")}`;
    Object.assign(this.#context, { font, textAlign: align, textBaseline: "middle" });
    this.#dipped({ colour: "card", width: 4 }).strokeText(text, x, y);
    this.#dipped({ colour }).fillText(text, x, y);
  }

  /**
   * @param {string} text
   * @param {number} size
   * @returns {number} That of its label.
   */
  widthOf(text, size) {
    this.#context.font = `${size}px ${variable("font")}`;
    return this.#context.measureText(text).width;
  }

  /**
   * @param {Ink} ink
   * @returns {CanvasRenderingContext2D}
   */
  #dipped({ colour, alpha = 1, width = 1, dash = [] }) {
    const context = this.#context;
    context.fillStyle = context.strokeStyle = variable(colour);
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.lineJoin = "round";
    context.setLineDash(dash);
    return context;
  }
}

/**
 * @param {Pixel[]} pixels
 * @returns {Path2D}
 */
export function line(...pixels) {
  const path = new Path2D();
  for (const [x, y] of pixels) path.lineTo(x, y);
  return path;
}

/**
 * @param {Pixel} centre
 * @param {number} radius
 * @returns {Path2D}
 */
export function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {Pixel} corner
 * @param {Pixel} opposite
 * @returns {Path2D}
 */
export function box([left, top], [right, bottom]) {
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  return path;
}

/**
 * A flat list from the library, `size` numbers at a time.
 * @param {readonly number[]} numbers
 * @param {number} size
 * @returns {number[][]}
 */
export function rows(numbers, size) {
  const length = numbers.length / size;
  return Array.from({ length }, (_, row) => numbers.slice(row * size, (row + 1) * size));
}

/**
 * @param {string} name
 * @returns {string}
 */
function variable(name) {
  const value =
    variables.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`);
  variables.set(name, value);
  return value;
}
