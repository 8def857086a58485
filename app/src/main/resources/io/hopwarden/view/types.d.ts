// What SnapshotJson writes. Times are seconds since the run's first frame.

type Verdict = "malicious" | "suspect" | "normal" | "unobserved";

interface Run {
  title: string;
  headline: string;
  /** The first frame's time stamp. */
  start_s: number;
  seconds: number;
  notes: string[];
  /** Why nodes could not be judged, and what would help. */
  blind: string[];
  /** Worst first. */
  nodes: MeshNode[];
  links: Link[];
  /** When the samples were taken. */
  times: number[];
  frames: number[];
  handed: number[];
  sent_on: number[];
  /** Oldest first. */
  events: RunEvent[];
  simulation?: Simulation;
  /** Only a live run has them. */
  sources?: { name: string; state: string; frames: number; lost: number }[];
}

interface Simulation {
  score: string;
  defence: string;
  /** The time between two positions of a path. */
  step_s: number;
  times: number[];
  sent: number[];
  delivered: number[];
  /** By id. */
  nodes: Record<string, Truth>;
}

interface Truth {
  text: string;
  attacker: boolean;
  mismatch?: string;
  path: [number, number][];
}

interface MeshNode {
  id: string;
  label: string;
  addresses: string[];
  verdict: Verdict;
  attacks: string[];
  handed: number;
  sent_on: number;
  /** The page copies it here from the simulation. */
  truth?: Truth;
  /** The dashboard gets this for the selected node only. */
  detail?: Detail;
}

interface Detail {
  findings: { verdict: Verdict; charge: string; since: number; summary: string }[];
  alarm?: number;
  reason?: string;
  advice?: string;
  lists: string[];
  check_title?: string;
  files?: string[];
  /** One for each file. */
  checks?: string[];
  /** In base64. */
  pcapng?: string;
  /** One value for each of the run's samples; the counts are running totals. */
  history?: Record<"handed" | "sent_on" | "trust", (number | null)[]>;
}

/** Two indices into `nodes`, the unicast frames heard between them, and when first and last. */
type Link = [number, number, number, number, number];

interface RunEvent {
  at: number;
  until?: number;
  node: string;
  kind: Verdict | "isolated" | "attack" | "remark";
  text: string;
  /** The id of an alert that the operator can confirm or dismiss, or empty. */
  alert: string;
  decision: string;
  /** The nodes that must block it too. */
  neighbours: string[];
}

type Point = { x: number; y: number };
type Period = { from: number; to: number };

declare const uPlot: typeof import("uplot");
declare const cytoscape: typeof import("cytoscape");
