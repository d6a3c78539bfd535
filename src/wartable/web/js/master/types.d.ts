// What `GET games/ID/desk` gives. `sdk/game_master.py` says what each field means.

export type Value = boolean | number | string;

export interface Figure {
  piece: number;
  name: string;
  side: number;
  hidden: boolean;
  note: string;
}

export interface Field {
  id: string;
  label: string;
  value: Value;
  least: number;
  most: number;
  step: number;
  choices: string[];
  heading: string;
  secret: boolean;
}

export interface Listing {
  id: string;
  name: string;
  summary: string;
}

export interface Papers {
  figures: Figure[];
  /** That of the figure that was asked for. */
  sheet: Field[];
  fight: Field[];
  bestiary: Listing[];
  takes_profiles: boolean;
  grounds: Listing[];
  costs: Listing[];
  /** Why nothing can be changed just now. */
  locked: string | null;
}

/** One page of the panel. */
export interface Page {
  element: HTMLElement;
  /** Called when it comes into sight, and whenever the papers change while it is. */
  draw(papers: Papers): void;
}
