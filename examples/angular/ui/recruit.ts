import { Component, inject, input, signal } from "@angular/core";
import { callNative, ELEMENTS } from "koromo/angular";
import { Members, ROLES } from "./members";

@Component({
  selector: "app-field",
  imports: [ELEMENTS],
  host: { style: "flex-direction: row; align-items: center; min-height: 40" },
  template: `<an-text style="width: 100" color="#9aa3b8">{{ label() }}</an-text><ng-content />`,
})
export class Field {
  readonly label = input.required<string>();
}

@Component({
  selector: "app-recruit",
  imports: [ELEMENTS, Field],
  host: {
    style:
      "width: 440; align-self: center; margin-top: 48; padding: 24; gap: 12; background-color: #1c2130; border-radius: 12",
  },
  template: `
    <app-field label="Name">
      <an-text-input testID="name" style="flex: 1" placeholder="Who joins?" [value]="name()" (change)="name.set($event.value)" (submit)="hire()" />
    </app-field>
    <app-field label="Role">
      <an-select testID="role" style="flex: 1" [items]="roles" [selectedIndex]="role()" (change)="role.set($event.index)" />
    </app-field>
    <app-field label="Level {{ level() }}">
      <an-stepper testID="level" [minimumValue]="1" [maximumValue]="20" [value]="level()" (change)="level.set($event.value)" />
    </app-field>
    <app-field label="With horse">
      <an-switch testID="horse" [on]="horse()" (change)="horse.set($event.value)" />
    </app-field>
    <an-button testID="hire" title="Hire" variant="filled" [enabled]="name().trim() !== ''" (press)="hire()" />
    <an-text testID="status" textAlign="center" color="#9aa3b8">{{ status() }}</an-text>
  `,
})
export class Recruit {
  private readonly members = inject(Members);
  protected readonly roles = ROLES;
  protected readonly name = signal("");
  protected readonly role = signal(0);
  protected readonly level = signal(1);
  protected readonly horse = signal(false);
  protected readonly status = signal("The game sets the price.");

  protected async hire(): Promise<void> {
    const member = { name: this.name().trim(), role: ROLES[this.role()], level: this.level() };
    if (member.name === "") return;
    try {
      const price = await callNative<number>("hire", { level: member.level, horse: this.horse() });
      this.members.add(member);
      this.name.set("");
      this.status.set(`${member.name} the ${member.role} joined for ${price} gold.`);
    } catch (error) {
      this.status.set((error as Error).message);
    }
  }
}
