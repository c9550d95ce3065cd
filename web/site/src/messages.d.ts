// What the page, the judge's worker, its Rust and the sandbox say to each other.

import type { Label, Lang, PageData, Section } from "../../viewer/src/data.js";

export type Both<T> = Record<Lang, T>;
export type TextFile = [path: string, text: string];
export type RuntimeName = "python" | "javascript" | "clang" | "wasi";

/** A file of the site, gzipped, with a name that changes with its contents. */
export interface Asset {
  path: string;
  bytes: number;
}

/** Written by the build. A runtime has its `worker.js`, and the files that this asks for. */
export type Assets = Record<RuntimeName | "judge", Record<string, Asset>>;

/** Each stage's status. Only the judge reads it. */
export type Stages = string[];

export interface Order {
  name: string;
  text: string;
  extra: number;
  seed: number;
  /** A board to run it on, in place of the suite. */
  input?: string;
  lastStages?: Stages;
  /** An assistant's. The steps then come from it, and no fix is searched for. */
  reply?: string;
}

export interface Job {
  input: string;
  files: TextFile[];
  collect: string[];
  /** Nothing of an earlier run may be left in the interpreter. */
  isFresh: boolean;
  /** Its standard output is read even if it fails. */
  wantsFailedOutput: boolean;
  /** The limits. The other two are in bytes. */
  milliseconds: number;
  memory: number;
  output: number;
}

export type Ending = { status: number } | { signal: string } | "time" | "memory" | "output" | "stillPrinting";

/** A build or a run. */
export interface Run {
  ending: Ending;
  stdout: string;
  stderr: string;
  milliseconds: number;
  files: TextFile[];
  leftInputUnread?: boolean;
  /** The browser, and not the program, is why it failed. */
  beyond?: { lacks: string } | "exceptions" | "slowCompiler";
  /** The worker must not be used again. */
  isSpent?: boolean;
  /** Where in its binary it trapped, the innermost call first. */
  offsets?: number[];
  /** Why, for the one check that leaves no words in the binary. */
  reason?: string;
  /** What a compiler made. */
  binary?: Uint8Array<ArrayBuffer>;
}

export interface Program {
  /** The first is the main one. */
  files: TextFile[];
  binary?: Uint8Array<ArrayBuffer>;
}

export type BuildRequest = {
  kind: "build";
  index: number;
  program: number;
  runtime: RuntimeName;
  /** Of Python's hashes. */
  seed: string;
  arguments: string[];
  files: TextFile[];
};
export type RunRequest = {
  kind: "run";
  index: number;
  program: number;
  /** A verdict that is shown rests on it: the learner's, or that of a reply's code. */
  isJudged: boolean;
  job: Job;
};

export interface Headline {
  code: Label;
  title: string;
}

/** One change of a fix. */
export interface Step {
  /** The whole code, with this step and those before it. */
  text: string;
  /** The lines that it changes, as numbered before it and after it. */
  oldLines: number[];
  newLines: number[];
}

export type Level = "stage" | "symptom" | "line" | "fix";

/** A report, as far as one level tells it. */
export interface Told {
  /** `ofReply` says why a reply gave no steps. */
  story: Both<Headline & { sections: Section[]; ofReply: Section | null }>;
  data: PageData | null;
  lines: number[];
  steps: Step[];
  /** It has no whole fix and holds nothing back, so an assistant is the next thing to try. */
  mayAsk: boolean;
  /** The first later level that tells more. */
  next: Level | null;
}

export interface Report {
  kind: "report";
  levels: Record<Level, Told>;
  /** As `shark judge --prompt` prints it. None where there is nothing to ask. */
  prompt: Both<string> | null;
  isAccepted: boolean;
  stages: Stages | null;
  /** As `shark judge --json` prints it. */
  json: { repair: { source: string } | null; against: object | null };
}

export type Failed = { kind: "failed"; reason: string; isOffline?: boolean };

export type Conclusion = Report | { kind: "noVerdict"; reason: Both<string> } | Failed;

export type Progress =
  | { kind: "download"; group: keyof Assets; done: number; total: number }
  | { kind: "starting" | "compiling" }
  | { kind: "phase"; label: Both<string>; done: number; total: number };

export type Verdict = { kind: "verdict"; headline: Both<Headline> };

/** What is known of a failure while a fix is looked for. */
export type BeforeSearch = { kind: "beforeSearch"; levels: Record<Level, Both<Section[]>> };

export type FromRust =
  | BuildRequest
  | RunRequest
  | Conclusion
  | Verdict
  | BeforeSearch
  | { kind: "begin"; label: Both<string>; runs: number }
  | { kind: "ran" };

export type ToPage = Progress | Verdict | BeforeSearch | Conclusion;

export type ToFrame = { id: number; script: string; port: MessagePort } | { id: number; script?: undefined };

export type ToSandbox =
  | { kind: "boot"; files: Record<string, Blob>; seed: string }
  | { kind: "load"; id: number; program: Program; arguments: string[] }
  | { kind: "run"; id: number; job: Job };

declare global {
  const ASSETS: Assets;
  /** Where the judge's worker came from. It runs from a blob, so `location` does not say. */
  const SCRIPT_ADDRESS: string;
  /** The names of all the modules that come with Node. */
  const NODE_MODULES: string[];
  /** For the service worker: the files to keep, and a name that changes with any of them. */
  const KEPT: { version: string; paths: string[] };
  /** The paths of the files that the page itself loads. */
  const PATHS: Record<"rules" | "worker" | "sandbox", string>;
}
