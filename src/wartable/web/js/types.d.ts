// The server's types, and the few that the browser has of its own.

import type { DamagedSummary, OwnSeat, SoundSummary, WholeGame } from "./api-types.js";

export type * from "./api-types.js";

/** An x and a y. */
export type Point = number[];
/** A document or a part of one. Only its ruleset knows its shape. */
// biome-ignore lint/suspicious/noExplicitAny: the shape comes from a schema at run time.
export type Doc = Record<string, any>;
/** JSON Schema, with the keys that `forms/schema.js` lists. */
export type Schema = Doc;
/** A built-in's id, or a document. */
export type Source = string | Doc;
export type Order = OwnSeat["orders"][string];
export type Spot = { x: number; y: number; facing?: Point };
export type Answer = string | Spot;
export type Game = Omit<WholeGame, "log" | "chat" | "glossary">;
/** A game but for its scene, which is large and changes little. */
export type News = Omit<Game, "scene">;
export type Summary = SoundSummary | DamagedSummary;

// These come by socket, which OpenAPI does not describe.
export type Pointer = { at: Point | null; ruler: [Point, Point] | null };
export type Presence = { players: string[]; spectators: number };
