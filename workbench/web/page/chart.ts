// Draws the two curves of a plot, with their cliffs.
import type { Curve, Plot, PlotPoint } from "./answers";
import { svg } from "./dom";

interface Scale {
  place(value: number): number;
  ticks: [value: number, label: string][];
}

function sizeLabel(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), 6);
  return `${bytes / 1024 ** power} ${["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][power] ?? ""}`;
}

// Sizes are drawn in powers of two, and anything else evenly from zero.
function scaleFor(values: number[], isSize: boolean, from: number, to: number, room: number): Scale {
  const most = Math.max(2, Math.floor(Math.abs(to - from) / room));
  const positive = values.filter((value) => value > 0);
  const isLogarithmic = isSize && positive.length > 0;
  const rough = Math.max(1, (Math.max(0, ...values) - Math.min(0, ...values)) / most);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const even = ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10) * decade;
  const low = isLogarithmic
    ? Math.floor(Math.log2(Math.min(...positive)))
    : Math.floor(Math.min(0, ...values) / even) * even;
  const high = Math.max(low + 1, isLogarithmic ? Math.ceil(Math.log2(Math.max(...positive))) : Math.max(...values));
  const step = isLogarithmic ? Math.ceil((high - low) / most) : even;
  const ticks: Scale["ticks"] = [];
  for (let at = low; at <= high; at += step) {
    ticks.push(
      isLogarithmic ? [2 ** at, sizeLabel(2 ** at)] : [at, Math.abs(at) < 1e6 ? String(at) : at.toExponential(1)],
    );
  }
  const along = (value: number): number => (isLogarithmic ? Math.max(low, Math.log2(value)) : value);
  return { ticks, place: (value) => from + ((to - from) * (along(value) - low)) / (high - low) };
}

export interface Chart {
  element: SVGSVGElement;
  /** The place of a value of the x axis, in pixels. */
  xOf(value: number): number;
  moveCursor(value: number): void;
}

export function drawChart(plot: Plot, isOverMemory: boolean, width: number): Chart {
  const height = Math.min(400, Math.max(280, width * 0.55));
  const [left, right, top, bottom] = [62, width - 26, 44, height - 42];
  const all = [...plot.shipped.points, ...plot.own.points];
  const x = scaleFor(
    all.map((point) => point.x),
    isOverMemory,
    left,
    right,
    62,
  );
  const y = scaleFor(
    all.flatMap((point) => point.y ?? []),
    plot.is_size,
    bottom,
    top,
    34,
  );

  // A machine on which java does not start leaves a gap.
  const path = (points: PlotPoint[]): string =>
    points
      .map((point, index) =>
        point.y === null
          ? ""
          : `${(points[index - 1]?.y ?? null) === null ? "M" : "L"}${x.place(point.x).toFixed(1)} ${y.place(point.y).toFixed(1)}`,
      )
      .join("");
  const marks = (curve: Curve, kind: string, first: number, row: number): SVGElement[] =>
    curve.cliffs
      .slice(0, maxCliffs)
      .map((cliff, index) =>
        svg(
          "g",
          { class: `cliff ${kind}`, transform: `translate(${x.place(cliff.x).toFixed(1)})` },
          svg("title", {}, `At ${cliff.at}: ${cliff.change}`),
          svg("line", { y1: row, y2: bottom }),
          svg("circle", { cy: row, r: 9 }),
          svg("text", { y: row + 4 }, String(first + index)),
        ),
      );

  const cursor = svg("line", { class: "cursor", y1: top, y2: bottom });
  const axis = isOverMemory ? "Memory limit" : "CPU limit";
  const element = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${plot.flag} against the ${axis}` },
    y.ticks.map(([value, label]) =>
      svg(
        "g",
        { class: "tick y", transform: `translate(0 ${y.place(value)})` },
        svg("line", { x1: left, x2: right }),
        svg("text", { x: left - 8, y: 4 }, label),
      ),
    ),
    x.ticks.map(([value, label]) =>
      svg(
        "g",
        { class: "tick x", transform: `translate(${x.place(value)})` },
        svg("line", { y1: bottom, y2: bottom + 5 }),
        svg("text", { y: bottom + 19 }, label),
      ),
    ),
    svg("text", { class: "axis", x: (left + right) / 2, y: height - 4 }, axis),
    marks(plot.shipped, "shipped", 1, 10),
    marks(plot.own, "own", 1 + Math.min(plot.shipped.cliffs.length, maxCliffs), 30),
    cursor,
    svg("path", { class: "curve shipped", d: path(plot.shipped.points) }),
    svg("path", { class: "curve own", d: path(plot.own.points) }),
  );
  return {
    element,
    xOf: (value) => x.place(value),
    moveCursor: (value) => {
      cursor.setAttribute("transform", `translate(${x.place(value)})`);
    },
  };
}

/** For each curve. A rule that wobbles could otherwise bury the plot. */
export const maxCliffs = 12;
