// The state of the page, which is all in the fragment of its address: #jdk=17&cpus=2&memory=1400m.
import type { Form } from "./answers";

export type State = ReadonlyMap<string, string>;

/** A value of undefined removes the name. */
export type Change = Record<string, string | undefined>;

export const views = ["boot", "why", "compare", "rule"] as const;
export type ViewName = (typeof views)[number];

export const machineNames = [
  "cpus",
  "memory",
  "cpu-shares",
  "cpuset-cpus",
  "cgroup",
  "host-cpus",
  "host-cores",
  "host-memory",
  "cpu-weight-formula",
  "arch",
  "page-size",
];
export const formNames = ["jdk", ...machineNames, "options", "threads", "classes", "direct", "native"];

/** The second side of a comparison is the first, but for the names that it gives with this in front. */
export const otherSide = "b.";

/** "b=a" says that the second side has been chosen, though it may not differ from the first in any name. */
export const sameAsFirst = { b: "a" };

const names = [
  "view",
  ...formNames,
  "b",
  ...formNames.map((name) => otherSide + name),
  "step",
  "reason",
  "flag",
  "rule",
  "plot",
  "over",
  "capture",
];

export const maxLinkLength = 256 * 1024;
const example: [string, string][] = [
  ["jdk", "25"],
  ["cpus", "2"],
  ["memory", "4g"],
];

export class BadLink extends Error {}

const shortened = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

// URLSearchParams would turn the plus of -XX:+UseZGC into a space, and pass over a broken escape in silence.
function decoded(text: string, name: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new BadLink(
      `In the link, “${shortened(name)}” has a % that starts no valid escape. A plain % is written %25.`,
    );
  }
}

function captureOf(text: string | undefined): Form["capture"] {
  if (!text) return {};
  try {
    const files: unknown = JSON.parse(text);
    const isMap = typeof files === "object" && files !== null && !Array.isArray(files);
    if (isMap && Object.values(files).every((file) => typeof file === "string")) return files as Form["capture"];
  } catch {
    // The message below covers this too.
  }
  throw new BadLink("In the link, “capture” is not a set of files. The link may have been cut short.");
}

/** Throws BadLink. */
export function parseLink(fragment: string): State {
  if (fragment.length > maxLinkLength) {
    throw new BadLink(`The link is too long: it has ${fragment.length} characters, and the limit is ${maxLinkLength}.`);
  }
  const state = new Map<string, string>();
  for (const pair of fragment.replace(/^#/, "").split("&").filter(Boolean)) {
    const [written = "", ...value] = pair.split("=");
    const name = decoded(written, written).trim().toLowerCase();
    if (!names.includes(name)) {
      throw new BadLink(
        `The link has the unknown name “${shortened(name)}”. The usual ones are jdk, cpus, memory, options, view, ` +
          "step, flag and rule. An & within a value is written %26.",
      );
    }
    if (value.length === 0) throw new BadLink(`In the link, “${name}” has no value. Write ${name}=VALUE.`);
    if (state.has(name)) throw new BadLink(`The link gives “${name}” twice.`);
    state.set(name, decoded(value.join("="), name));
  }
  const view = state.get("view");
  if (view !== undefined && !views.some((known) => known === view)) {
    throw new BadLink(`In the link, “view” is one of ${views.join(", ")}, not “${shortened(view)}”.`);
  }
  captureOf(state.get("capture"));
  return [...formNames, "capture"].some((name) => state.has(name)) ? state : new Map([...example, ...state]);
}

export function linkFor(state: State): string {
  // Half of a surrogate pair cannot be encoded. The punctuation of java's options needs no escape.
  const encoded = (value: string): string =>
    encodeURIComponent(value.replace(/\p{Surrogate}/gu, "\uFFFD")).replace(/%(3A|2B|3D|2C|2F|40)/g, decodeURIComponent);
  return (
    "#" +
    names
      .flatMap((name) => {
        const value = state.get(name);
        return value === undefined ? [] : [`${name}=${encoded(value)}`];
      })
      .join("&")
  );
}

export function changed(state: State, change: Change): State {
  const next = new Map(state).set("view", viewOf(state));
  for (const [name, value] of Object.entries(change)) {
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  if (!next.has("jdk")) next.set("jdk", ""); // Or a form that was emptied would come back as the example.
  return next;
}

/** A link that names no view gets the one that its other names are for. */
export function viewOf(state: State): ViewName {
  const named = views.find((view) => view === state.get("view"));
  if (named) return named;
  if (state.has("rule") || state.has("plot")) return "rule";
  if ([...state.keys()].some((name) => name === "b" || name.startsWith(otherSide))) return "compare";
  return state.has("flag") ? "why" : "boot";
}

export function formOf(state: State): Form {
  return {
    fields: Object.fromEntries(formNames.map((name) => [name, state.get(name) ?? ""])),
    capture: captureOf(state.get("capture")),
  };
}
