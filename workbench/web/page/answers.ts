// The questions that the page puts to minispot, and its answers. The C++ beside this folder makes them.

/** A release, a machine and a command line. */
export interface Form {
  fields: Record<string, string>;
  capture: Record<string, string>;
}

/** A step up to its first inner step, or what it does once an inner step has returned. */
export interface TimelineStep {
  name: string;
  depth: number;
  resumes: boolean;
  refuses: boolean;
  /** What came of it in this boot. May be empty. */
  outcome: string;
  reads: string[];
  /** What it would ask of the kernel, each as "mmap: ...". */
  calls: string[];
}

/** A write to a flag, or a step of the working that leads to one. */
export interface Decision {
  subject: string;
  reason: string;
  /** "runtime/arguments/arguments.cpp:120" */
  where: string;
  /** The index of the step that made it. The launcher's own decisions have none. */
  step?: number;
  write?: { from: string; to: string; origin: string; overridden: boolean };
  option?: { text: string; source: string };
}

/** A flag, or a fact such as "processors". */
export interface Subject {
  name: string;
  value: string;
  meaning?: string;
  exact?: string;
  origin?: string;
  /** Why no decision is about it. */
  unset?: string;
}

export interface Amount {
  bytes: number;
  text: string;
}

export interface ProcessPart extends Amount {
  kind: "space" | "pages" | "thread";
  name: string;
  /** The index of the step that makes it. There is none if java refuses before that. */
  step?: number;
  /** The flag that gives its size. */
  flag?: string;
  pieces: (Amount & { name: string })[];
}

export interface Finding {
  id: string;
  severity: "info" | "warning" | "error";
  cause: string;
  remedy: string;
  /** The options once the remedy is followed. */
  mended: string | null;
}

export interface MemoryEstimate {
  parts: (Amount & { label: string })[];
  total: Amount;
  limit: Amount;
  fits: boolean;
  margin: Amount;
  threads: number;
  classes: number;
  largest_heap: string | null;
  smallest_container: Amount | null;
}

export interface Answer {
  jdk: string;
  notes: string[];
  steps: TimelineStep[];
  decisions: Decision[];
  process: ProcessPart[];
  subjects: Subject[];
  /** The page adds these once it has them. */
  findings?: Finding[];
  chain: Subject[];
  no_chain?: string;
  memory?: MemoryEstimate;
  refusal?: { text: string; cause: string; where: string };
}

export interface ComparedRow {
  name: string;
  sides: { value: string; reason: string }[];
}

export interface Difference extends ComparedRow {
  factors: ("release" | "machine" | "options")[];
  /** The changes between the two releases that make the difference, if the release is a factor. */
  causes: string[];
}

export interface Comparison {
  /** The main values, whether or not they differ. */
  headlines: ComparedRow[];
  /** Empty unless both sides start. */
  rows: Difference[];
  /** Differences that no value shows. */
  unseen: string[];
  sides: { notes: string[]; refusal?: string; cause?: string }[];
}

export interface PlotPoint {
  x: number;
  y: number | null;
  at: string;
  value: string;
}

export interface Curve {
  points: PlotPoint[];
  cliffs: (PlotPoint & { change: string })[];
}

export interface Plot {
  flag: string;
  is_size: boolean;
  /** The flags that the rule changes on some of the machines. */
  changes: string[];
  /** On some machine java starts with only one of the two rules. */
  changes_start: boolean;
  shipped: Curve;
  own: Curve;
}

export interface Questions {
  releases: [object, { all: string[]; long_term: string[] }];
  answer: [{ form: Form; flag: string }, Answer];
  findings: [{ form: Form }, Finding[]];
  fields: [{ form: Form }, Form["fields"]];
  comparison: [{ form: Form; other: Form }, Comparison];
  plot: [{ form: Form; rule: string; flag: string; over: string }, Plot];
}

/** Bad input. A message that is about one field starts with that field as an option: "--memory takes ...". */
export interface Failure {
  error: string;
}
