import { Component, signal } from "@angular/core";
import { bootstrapApplication, ELEMENTS, gameValue } from "koromo/angular";
import { Kinds } from "./kinds";
import { Recruit } from "./recruit";
import { Roster } from "./roster";

@Component({
  selector: "app-guild",
  imports: [ELEMENTS, Kinds, Recruit, Roster],
  host: { style: "background-color: #12151f" },
  template: `
    <an-view style="flex-direction: row; justify-content: space-between; align-items: center; padding: 16">
      <an-text [fontSize]="24" fontWeight="bold">Adventurers' guild</an-text>
      <an-text testID="gold" [fontSize]="18" color="#f5b041">{{ gold() }} gold</an-text>
    </an-view>
    <an-view style="flex: 1; padding-horizontal: 16">
      @switch (tab()) {
        @case (0) { <app-recruit /> }
        @case (1) { <app-roster /> }
        @case (2) { <app-kinds /> }
      }
    </an-view>
    <an-tab-bar
      [items]="['Recruit', 'Roster', 'Kinds']"
      [icons]="['add', 'list', 'star']"
      [selectedIndex]="tab()"
      (select)="tab.set($event.index)"
    />
  `,
})
export class Guild {
  protected readonly tab = signal(0);
  protected readonly gold = gameValue("gold", 0);
}

bootstrapApplication(Guild);
