// Steps through the positions that Boardmark has worked out. It knows no rules.
"use strict";

/**
 * A point or square: its name, left, top and side.
 * @typedef {[string, number, number, number]} Square
 */
/**
 * A list of the page's shapes, given by how it differs from its parent's.
 * @typedef {object} Position
 * @property {number} [parent]
 * @property {string} [name] the move that leads to it
 * @property {number[]} drop indexes into the parent's list
 * @property {number[]} add pairs of an index into its own list, and the index of a shape
 * @property {number[]} [size] if that is not the parent's
 * @property {boolean} [isRight] it is on the way to a problem's solution
 * @property {string[]} [clicks] the squares to click for its move, in a problem
 * @property {Square[]} [squares] at the start of a problem
 */
/**
 * @typedef {object} Attempt
 * @property {Square[]} squares
 * @property {Square} cursor
 * @property {Square[]} chosen the first click of a move that needs two
 * @property {boolean} isWaiting the board is not the reader's to move on
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{words: Record<string, string>, positions: Position[]}} */
const { words, positions } = JSON.parse(byId("moves").textContent || "");
const board = /** @type {SVGSVGElement} */ (document.querySelector("svg#live"));
const shapes = Array.from(byId("shapes").children);
const links = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("main [data-position]")));
const replyDelay = 500;

/** @type {number[][]} */
const children = positions.map(() => []);
positions.forEach(({ parent }, index) => parent === undefined || children[parent].push(index));
children.forEach((own) => own.sort((a, b) => Number(!positions[a].name) - Number(!positions[b].name)));

let current = 0;
let timer = 0;
/** @type {Attempt | null} */
let attempt = null;

/** @type {(index: number) => number[]} */
function pathTo(index) {
  const path = [];
  for (let at = /** @type {number | undefined} */ (index); at !== undefined; at = positions[at].parent) path.push(at);
  return path.reverse();
}

/** @type {(square: Square, kind: string) => Element} */
function frame([, x, y, side], kind) {
  const rect = document.createElementNS(board.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ x, y, width: side, height: side, class: kind })) {
    rect.setAttribute(name, String(value));
  }
  return rect;
}

/** @type {() => void} */
function draw() {
  /** @type {number[]} */
  let list = [];
  for (const { drop, add, size } of pathTo(current).map((index) => positions[index])) {
    list = list.filter((_, index) => !drop.includes(index));
    for (let pair = 0; pair < add.length; pair += 2) list.splice(add[pair], 0, add[pair + 1]);
    if (size) board.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  }
  board.replaceChildren(...list.map((shape) => shapes[shape].cloneNode(true)));
  if (attempt) board.append(...attempt.chosen.map((square) => frame(square, "chosen")), frame(attempt.cursor, "cursor"));
  board.classList.toggle("solving", attempt !== null);
  byId("player").hidden = false;
  document.body.classList.add("playing");
}

/** @type {(text: string, kind?: string) => void} */
function say(text, kind = "") {
  byId("status").textContent = text;
  byId("status").className = kind;
}

/** @type {(text: string, act: () => void, title?: string) => HTMLButtonElement} */
function button(text, act, title = "") {
  const made = document.createElement("button");
  made.textContent = text;
  made.addEventListener("click", act);
  if (title) made.setAttribute("aria-label", (made.title = title));
  return made;
}

// The current move and those that could have been played instead.
/** @type {() => number[]} */
function alternatives() {
  const { parent, name } = positions[current];
  return parent === undefined || !name ? [] : children[parent].filter((index) => positions[index].name);
}

/** @type {(index: number | undefined, follows?: boolean) => void} */
function show(index, follows = true) {
  if (index === undefined) return;
  clearTimeout(timer);
  attempt = null;
  current = index;
  draw();
  say(positions[index].name || (positions[index].parent === undefined ? words.start : ""));
  const hadFocus = byId("choices").contains(document.activeElement);
  const others = alternatives().length > 1 ? alternatives() : [];
  byId("choices").replaceChildren(...others.map((other) => button(positions[other].name || "", () => show(other))));
  Array.from(byId("choices").children).forEach((choice, at) => {
    choice.setAttribute("aria-pressed", String(others[at] === index));
  });
  if (hadFocus) board.focus();
  const own = links.filter((link) => link.dataset.position === String(index) && link.tagName === "SPAN");
  links.forEach((link) => link.classList.toggle("current", own.includes(link)));
  if (follows && own.length > 0) own[0].scrollIntoView({ block: "nearest" });
}

/** @type {(root: number) => void} */
function startProblem(root) {
  show(root, false);
  const squares = positions[root].squares || [];
  attempt = { squares, cursor: squares[0], chosen: [], isWaiting: false };
  draw();
  say(words.yourMove);
  board.focus({ preventScroll: true });
}

/** @type {(own: Attempt, index: number, then: () => void, delay?: number) => void} */
function pauseAt(own, index, then, delay = replyDelay) {
  current = index;
  own.isWaiting = true;
  draw();
  timer = window.setTimeout(then, delay);
}

// Plays the reader's move, and the tree's answer to it.
/** @type {(own: Attempt, move: number | undefined) => void} */
function judge(own, move) {
  const before = current;
  /** @type {(index: number) => void} */
  const resume = (index) => {
    current = index;
    own.isWaiting = false;
    draw();
  };
  if (move === undefined) return say(words.tryAgain, "wrong");
  const { isRight } = positions[move];
  const reply = children[move].find((index) => positions[index].isRight === isRight);
  const last = reply === undefined ? move : reply;
  pauseAt(own, move, () => {
    if (!isRight) {
      say(words.tryAgain, "wrong");
      pauseAt(own, last, () => resume(before), 3 * replyDelay);
    } else if (children[last].some((index) => positions[index].isRight)) {
      say(`${positions[last].name} — ${words.yourMove}`);
      resume(last);
    } else {
      show(last);
      say(words.right, "right");
    }
  }, reply === undefined ? 0 : replyDelay);
}

/** @type {(own: Attempt, square: Square) => void} */
function choose(own, square) {
  if (own.isWaiting) return;
  const moves = children[current].filter((index) => positions[index].clicks);
  const needed = Math.max(...moves.map((index) => (positions[index].clicks || []).length));
  own.cursor = square;
  own.chosen = own.chosen.includes(square) ? [] : [...own.chosen, square];
  if (own.chosen.length >= needed) {
    const clicks = String(own.chosen.splice(0).map(([name]) => name));
    const matching = moves.filter((index) => String(positions[index].clicks) === clicks);
    judge(own, matching.find((index) => positions[index].isRight) || matching[0]);
  }
  draw();
}

/** @type {(own: Attempt, x: number, y: number) => Square | undefined} */
const squareAt = (own, x, y) =>
  own.squares.find(([, left, top, side]) => x >= left && x < left + side && y >= top && y < top + side);

/** @type {(own: Attempt, key: string) => boolean} */
function moveCursor(own, key) {
  /** @type {Record<string, number[]>} */
  const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const [, x, y, side] = own.cursor;
  if (key === "Enter" || key === " ") {
    choose(own, own.cursor);
  } else if (ways[key]) {
    own.cursor = squareAt(own, x + (ways[key][0] + 0.5) * side, y + (ways[key][1] + 0.5) * side) || own.cursor;
    draw();
    say(own.cursor[0]);
  }
  return key === "Enter" || key === " " || key in ways;
}

/** @type {Record<string, () => void>} */
const keys = {
  Home: () => show(pathTo(current)[0]),
  ArrowLeft: () => show(positions[current].parent),
  ArrowRight: () => show(children[current][0]),
  End: () => {
    let last = current;
    while (children[last].length > 0) last = children[last][0];
    show(last);
  },
  ArrowUp: () => show(alternatives()[alternatives().indexOf(current) - 1]),
  ArrowDown: () => show(alternatives()[alternatives().indexOf(current) + 1]),
  Escape: () => {
    clearTimeout(timer);
    byId("player").hidden = true;
    document.body.classList.remove("playing");
  },
};

document.addEventListener("keydown", (event) => {
  if (byId("player").hidden || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // These keys scroll the page, unless the reader is busy with the moves.
  const scrolls = /^(Home|End|ArrowUp|ArrowDown)$/.test(event.key);
  const isBusy = event.target instanceof Element && event.target.closest("#player, [data-position]");
  if (attempt && event.target === board && moveCursor(attempt, event.key)) {
    event.preventDefault();
  } else if (keys[event.key] && (isBusy || !scrolls)) {
    event.preventDefault();
    keys[event.key]();
  }
});

board.addEventListener("click", (event) => {
  const toBoard = (board.getScreenCTM() || new DOMMatrix()).inverse();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  const square = attempt && squareAt(attempt, point.x, point.y);
  if (attempt && square) choose(attempt, square);
});

for (const link of links) {
  const { position, problem } = link.dataset;
  /** @type {() => void} */
  const open = () => {
    if (problem) return startProblem(Number(problem));
    show(Number(position), false);
    if (link.tagName === "SPAN") link.scrollIntoView({ block: "nearest" });
  };
  link.setAttribute("role", "button");
  link.tabIndex = 0;
  link.addEventListener("click", open);
  link.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  });
  if (problem) (link.closest(".box") || link).append(Object.assign(button(words.solve, open), { className: "solve" }));
}

board.setAttribute("aria-label", words.board);
byId("steps").append(
  button("«", keys.Home, words.start),
  button("‹", keys.ArrowLeft, words.previous),
  button("›", keys.ArrowRight, words.next),
  button("»", keys.End, words.end),
  button("×", keys.Escape, words.close),
);
// On a phone the board would cover the text, so it waits for the first tap.
if (window.matchMedia("(min-width: 900px)").matches) {
  const first = links.length > 0 ? links[0].dataset : {};
  show(first.problem ? Number(first.problem) : pathTo(Number(first.position || 0))[0], false);
  if (first.problem) startProblem(Number(first.problem));
  board.blur();
}
