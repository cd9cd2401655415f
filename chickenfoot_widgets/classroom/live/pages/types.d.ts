// What `overview.py` and `projector.py` send.

interface Watched {
  name: string;
  code: string;
  lesson: number;
  lessons: [number, string][];
}

interface Invitation {
  links: { link: string; qr: string }[];
  projector?: string;
}

/** A question's state, the last answer, and how many wrong answers and hints there were. */
type LiveCell = [string, string, number, number] | null;

interface LivePupil {
  id: string;
  name: string;
  at: { lesson: number; part: string } | null;
  stuck: string;
  isBehind: boolean;
  hasBot: boolean;
  cells: LiveCell[];
  tally: [number, number][];
}

interface LiveQuestion {
  key: string;
  label: string;
  prompt: string;
  isPrediction: boolean;
  switch: string;
  states: Record<string, number>;
  mistake: { pupils: number; answer: string; reason: string } | null;
}

interface LiveRequest {
  id: string;
  name: string;
  number: number;
  isNew: boolean;
  isHere: boolean;
}

interface Overview extends Watched {
  pupils: LivePupil[];
  absent: string[];
  requests: LiveRequest[];
  questions: LiveQuestion[];
  tally: { isShown: boolean; isByTable: boolean } | null;
  folder: string;
  bots: string;
  trouble: string;
}

interface Guesses {
  key: string;
  label: string;
  prompt: string;
  switch: string;
  count: number;
  kind: "chance" | "number" | "options";
  guesses: (number | string)[];
  options: string[];
  truth?: string;
  value?: number;
}

interface Pooled {
  label: string;
  what: string;
  /** Each result's share; then the successes, the tries and the interval's ends, of all so far. */
  steps: [number, number, number, number, number][];
  leftOut: number;
  theoryLabel: string;
  theory: number | null;
}

interface Projected extends Watched {
  present: number;
  predictions: Guesses[];
  tallies: Pooled[];
}
