import { Component, computed, inject, signal } from "@angular/core";
import { ELEMENTS } from "koromo/angular";
import { Members } from "./members";

@Component({
  selector: "app-roster",
  imports: [ELEMENTS],
  template: `
    <an-view style="flex-direction: row; align-items: center; gap: 16; padding-bottom: 12">
      <an-search-bar testID="search" style="flex: 1" placeholder="Find a member" (input)="search.set($event.value)" />
      <an-text testID="count" color="#9aa3b8">{{ shown().length }} members</an-text>
    </an-view>
    <an-scroll-view testID="roster" style="flex: 1; gap: 4">
      @for (member of shown(); track member.id) {
        <an-view style="flex-direction: row; align-items: center; padding-left: 12; background-color: #1c2130; border-radius: 6">
          <an-text style="flex: 1; font-size: 16">{{ member.name }}</an-text>
          <an-text style="width: 160; color: #9aa3b8">{{ member.role }}, level {{ member.level }}</an-text>
          <an-button [testID]="'dismiss-' + member.id" title="Dismiss" (press)="members.dismiss(member)" />
        </an-view>
      }
    </an-scroll-view>
  `,
})
export class Roster {
  protected readonly members = inject(Members);
  protected readonly search = signal("");
  protected readonly shown = computed(() =>
    this.members.all().filter(({ name }) => name.toLowerCase().includes(this.search().toLowerCase())),
  );
}
