// A function of minispot's own source, with one statement marked.
import { type Child, breakable, h } from "./dom";
import { project } from "./view";

export interface Place {
  file: string;
  line: number;
}

const linesOf = (file: string): string[] => project.sources[file]?.split("\n") ?? [];

export function placeOf(where: string): Place {
  const [file = "", line] = where.split(":");
  return { file, line: Number(line) };
}

/** Where a step begins: at the line that gives its name to the timeline, or else at its function. */
export function placeOfStep(name: string, file: string): Place {
  const lines = linesOf(file);
  const named = lines.findIndex((line) => line.includes(`Step step("${name}"`));
  return {
    file,
    line: 1 + (named >= 0 ? named : lines.findIndex((line) => /^\w/.test(line) && line.includes(`${name}(`))),
  };
}

// The source is formatted by a tool, so a function starts after a blank line and ends at a brace in column 0.
function functionAround(lines: string[], at: number): [number, number] {
  let first = at;
  while (first > 0 && !(lines[first - 1] === "" && /^\S/.test(lines[first] ?? ""))) first--;
  let last = at;
  while (last + 1 < lines.length && !/^(\}|\S.*\}$)/.test(lines[last] ?? "")) last++;
  return [first, last];
}

// A compiler may give any line of a statement that takes several.
function statementAround(lines: string[], at: number): [number, number] {
  const ends = (index: number): boolean => /(^|[;{}])\s*(\/\/.*)?$/.test(lines[index] ?? "");
  let [first, last] = [at, at];
  while (!ends(first - 1)) first--;
  while (!ends(last)) last++;
  return [first, last];
}

const tokens = new RegExp(
  [
    /(\/\/.*)/,
    /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')/,
    /\b(\d[\w.']*|true|false|nullptr)\b/,
    /\b(auto|bool|break|case|catch|const|constexpr|continue|double|else|for|if|int|namespace|new|return|static|static_cast|switch|throw|try|unsigned|using|void|while)\b/,
    /\b([A-Z]+_[A-Z_]+)(?=\()/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);
const tokenClasses = ["comment", "string", "number", "keyword", "macro"];

function coloured(line: string): Child[] {
  const parts: Child[] = [];
  let end = 0;
  for (const match of line.matchAll(tokens)) {
    parts.push(
      breakable(line.slice(end, match.index)),
      h("span", { class: tokenClasses.find((_, index) => match[index + 1]) }, breakable(match[0])),
    );
    end = match.index + match[0].length;
  }
  return [parts, breakable(line.slice(end))];
}

/** Undefined if the page does not hold that file. */
export function sourceListing(place: Place): HTMLElement | undefined {
  const lines = linesOf(place.file);
  if (!(place.line >= 1 && place.line <= lines.length)) return undefined;
  const [first, last] = functionAround(lines, place.line - 1);
  const [from, to] = statementAround(lines, place.line - 1);
  return h(
    "pre",
    { class: "source", tabindex: 0, role: "group", "aria-label": `The source of ${place.file}` },
    h(
      "code",
      {},
      lines
        .slice(first, last + 1)
        .map((line, index) =>
          h(
            first + index >= from && first + index <= to ? "mark" : "span",
            { class: "line", "data-number": first + index + 1 },
            coloured(line),
            "\n",
          ),
        ),
    ),
  );
}

/** Scrolls a listing that is in the page, and not the page, until its mark is in the middle. */
export function revealMark(listing: HTMLElement): void {
  const marks = [...listing.querySelectorAll<HTMLElement>("mark")];
  const height = marks.reduce((sum, mark) => sum + mark.offsetHeight, 0);
  listing.scrollTop = (marks[0]?.offsetTop ?? 0) - Math.max(0, listing.clientHeight - height) / 2;
}
