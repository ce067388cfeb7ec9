// A text on the page in which passages can be marked.
//
// A place in it is the index of a character that is no white space. The server says where each of those stands in the
// stored text, which is how a mark's offsets hold for Markdown, and count code points although JavaScript does not.

const VISIBLE = /[^ \t\n\r\f]/gu; // as in `agents/lib/offsets.py`
const BLOCKS = "p, pre, td, th";

export class MarkedText {
  constructor(element) {
    this.element = element;
    this.part = element.dataset.part;
    this.characters = []; // each with its text node, and where it is in that and in `shown`
    this.shown = "";
    const walker = document.createTreeWalker(element.querySelector("[translate=no]"), NodeFilter.SHOW_TEXT);
    for (let node, block; (node = walker.nextNode()); block = node.parentElement.closest(BLOCKS)) {
      if (block && block !== node.parentElement.closest(BLOCKS)) this.shown += "\n";
      for (const { 0: character, index } of node.data.matchAll(VISIBLE)) {
        this.characters.push({ node, index, size: character.length, at: this.shown.length + index });
      }
      this.shown += node.data;
    }
    this.sources = JSON.parse(element.dataset.offsets).flatMap(([start, end, count]) =>
      count === 1 ? [[start, end]] : Array.from({ length: count }, (_, step) => [start + step, start + step + 1]),
    );
  }

  // A stretch is [from, to), in places.
  offsetsOf([from, to]) {
    return { part: this.part, start: this.sources[from][0], end: this.sources[to - 1][1] };
  }

  stretchOf({ start, end }) {
    const isInside = ([own, ownEnd]) => ownEnd > start && own < end;
    const from = this.sources.findIndex(isInside);
    return from < 0 ? null : [from, this.sources.findLastIndex(isInside) + 1];
  }

  stretchIn(range) {
    if (!range.intersectsNode(this.element)) return null;
    const isInside = ({ node, index, size }) => range.isPointInRange(node, index) && range.isPointInRange(node, index + size);
    const from = this.characters.findIndex(isInside);
    return from < 0 ? null : [from, this.characters.findLastIndex(isInside) + 1];
  }

  rangeOf([from, to]) {
    const [first, last, range] = [this.characters[from], this.characters[to - 1], new Range()];
    range.setStart(first.node, first.index);
    range.setEnd(last.node, last.index + last.size);
    return range;
  }

  wordsOf([from, to]) {
    const last = this.characters[to - 1];
    return this.shown.slice(this.characters[from].at, last.at + last.size).replace(/\s+/g, " ");
  }

  // The stretches of its words or sentences. The browser finds words in Japanese and Chinese too.
  pieces(granularity) {
    const found = [];
    let place = 0;
    for (const { index, segment } of new Intl.Segmenter(undefined, { granularity }).segment(this.shown)) {
      const from = place;
      while (this.characters[place]?.at < index + segment.length) place += 1;
      if (place > from) found.push([from, place]);
    }
    return found;
  }

  // The word nearest to a point, since a finger is not exact.
  wordAt(x, y) {
    const distance = ({ left, right, top, bottom }) => Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    const words = this.pieces("word");
    const distances = words.map((word) => Math.min(...[...this.rangeOf(word).getClientRects()].map(distance)));
    return words[distances.indexOf(Math.min(...distances))];
  }
}
