// The terms of wartable/formats/parts/forms.py, which explains them.

import type { Doc } from "../library/types.js";

export type Value = string | number | boolean;
export type Pick = { value: Value; label: string };

export interface Input {
  key: string;
  label: string;
  type: string;
  default?: Value;
  least?: number;
  most?: number;
  picks?: Pick[];
  help?: string;
  when?: Record<string, Value[]>;
  names?: string[];
  /** What having no value is called. A choice with none cannot be left empty once it is made. */
  empty?: string;
}

export interface Section {
  label: string;
  inputs: Input[];
  help?: string;
  folded?: boolean;
}

/** Something that an input can be set to: a built-in's id, or a copy of a document. */
export interface Offer {
  label: string;
  value: Value | Doc;
  group?: string;
}

export interface Binding {
  /** What the inputs' keys are paths into. */
  target: () => Doc;
  set: (key: string, value: unknown) => void;
  /** What is on offer for an input, besides its own picks. */
  offers?: (input: Input) => Offer[];
}
