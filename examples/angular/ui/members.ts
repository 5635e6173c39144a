import { Injectable, signal } from "@angular/core";

export const ROLES = ["Knight", "Archer", "Mage", "Healer"];

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly role: string;
  readonly level: number;
}

const STARTS = ["Al", "Bry", "Cor", "Dun", "El", "Fen", "Gwen", "Hal", "Is", "Jor"];
const ENDS = ["da", "ric", "wyn", "mund", "ra", "wick", "eth", "dor", "sa", "gar"];

function founder(id: number): Member {
  const name = `${STARTS[id % 10]}${ENDS[(id + Math.floor(id / 10)) % 10]}${id < 100 ? "" : " the Younger"}`;
  return { id, name, role: ROLES[id % ROLES.length], level: 1 + ((id * 7) % 20) };
}

@Injectable({ providedIn: "root" })
export class Members {
  readonly all = signal(Array.from({ length: 200 }, (_, id) => founder(id)));
  private nextId = this.all().length;

  add(member: Omit<Member, "id">): void {
    this.all.update((all) => [{ ...member, id: this.nextId++ }, ...all]);
  }

  dismiss(member: Member): void {
    this.all.update((all) => all.filter((other) => other !== member));
  }
}
