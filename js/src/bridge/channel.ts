import type { Patch } from "../host";
import type { Entity } from "./game";
import { Listeners } from "./listeners";

export interface Row {
  readonly entity: Entity;
}

/** The part of a channel that a listener follows: all of it, the list of a query's entities, or one entity's row. */
export type Topic = "value" | "entities" | Entity;

/** One named value of the game's. If it is a query, a patch wakes only those who follow the rows that it touches. */
export class Channel {
  value: unknown;
  readonly listeners = new Listeners<Topic, () => void>();
  // Both are made when first asked for.
  private rows: Map<Entity, Row> | undefined;
  private order: readonly Entity[] | undefined;

  publish(value: unknown, patch?: Patch | null): void {
    this.value = value;
    let topics: Topic[];
    if (patch && !patch.reset && this.rows) {
      topics = this.apply(patch, this.rows);
    } else {
      this.rows = this.order = undefined;
      topics = this.listeners.keys();
    }
    for (const topic of topics) {
      for (const listener of this.listeners.of(topic)) listener();
    }
  }

  row(entity: Entity): Row | undefined {
    return this.index().get(entity);
  }

  entities(): readonly Entity[] {
    this.order ??= [...this.index().keys()];
    return this.order;
  }

  private index(): Map<Entity, Row> {
    if (this.rows === undefined) {
      this.rows = new Map();
      if (Array.isArray(this.value)) for (const row of this.value as Row[]) this.rows.set(row.entity, row);
    }
    return this.rows;
  }

  private apply(patch: Patch, rows: Map<Entity, Row>): Topic[] {
    const topics: Topic[] = ["value"];
    let reordered = false;
    for (const entity of patch.remove ?? []) {
      if (rows.delete(entity)) reordered = true;
      topics.push(entity);
    }
    for (const row of patch.set ?? []) {
      if (!rows.has(row.entity)) reordered = true;
      rows.set(row.entity, row);
      topics.push(row.entity);
    }
    if (reordered) {
      this.order = undefined;
      topics.push("entities");
    }
    return topics;
  }
}
