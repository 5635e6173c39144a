import { Component, input, signal } from "@angular/core";
import { ELEMENTS } from "koromo/angular";

@Component({
  selector: "app-card",
  imports: [ELEMENTS],
  host: { style: "width: 24%; flex-grow: 1; padding: 10; gap: 8; background-color: #1c2130; border-radius: 8" },
  template: `<an-text [fontSize]="12" color="#9aa3b8">{{ label() }}</an-text><ng-content />`,
})
export class Card {
  readonly label = input.required<string>();
}

@Component({
  selector: "app-kinds",
  imports: [ELEMENTS, Card],
  template: `
    <an-scroll-view style="flex: 1">
      <an-view style="flex-direction: row; flex-wrap: wrap; gap: 8">
        <app-card label="View, with gestures">
          <an-view
            testID="puck" style="width: 40; height: 40" backgroundColor="#5ec8a0" cursor="grab" [borderRadius]="10"
            [translateX]="shift()" [rotate]="turn()" [animate]="dragging() ? 0 : 200"
            (pan)="pan($event)" (doublePress)="turn.set(turn() + 0.785)"
          />
        </app-card>
        <app-card label="Text and RawText">
          <an-text [fontSize]="16" fontStyle="italic" [numberOfLines]="2">{{ motto }}</an-text>
        </app-card>
        <app-card label="Image"><an-image source="banner.png" style="height: 40" resizeMode="cover" [borderRadius]="6" /></app-card>
        <app-card label="ScrollView">
          <an-scroll-view [horizontal]="true" style="height: 44; gap: 6">
            @for (hue of hues; track hue) { <an-view style="width: 64; height: 32" [backgroundColor]="hue" [borderRadius]="6" /> }
          </an-scroll-view>
        </app-card>
        <app-card label="TextInput and SearchBar">
          <an-text-input value="secret" [secureTextEntry]="true" />
          <an-search-bar placeholder="Search" />
        </app-card>
        <app-card label="TextEditor"><an-textarea style="height: 76" value="Dear guild,&#10;send help." /></app-card>
        <app-card label="NavigationBar and StackView">
          <an-navigation-bar [title]="deep() ? 'Cellar' : 'Hall'" backTitle="Hall" [showsBack]="deep()" (back)="deep.set(false)" />
          <an-stack-view style="min-height: 44" [transition]="deep() ? 'push' : 'pop'" (back)="deep.set(false)">
            @if (deep()) {
              <an-view style="justify-content: center"><an-text textAlign="center">It is dark.</an-text></an-view>
            } @else {
              <an-view><an-button testID="descend" title="Go down" variant="tonal" (press)="deep.set(true)" /></an-view>
            }
          </an-stack-view>
        </app-card>
        <app-card label="Button">
          <an-view style="flex-direction: row; flex-wrap: wrap; gap: 6">
            <an-button title="Text" />
            <an-button title="Filled" variant="filled" icon="check" />
            <an-button title="Tonal" variant="tonal" />
            <an-button title="Outlined" variant="outlined" icon="forward" iconPosition="trailing" />
            <an-button title="Off" variant="filled" [enabled]="false" />
          </an-view>
        </app-card>
        <app-card label="Switch and ActivityIndicator">
          <an-view style="flex-direction: row; align-items: center; gap: 16">
            <an-switch [on]="busy()" (change)="busy.set($event.value)" />
            <an-activity-indicator [animating]="busy()" />
          </an-view>
        </app-card>
        <app-card label="Slider and ProgressBar">
          <an-slider [value]="share()" (change)="share.set($event.value)" />
          <an-progress-bar [progress]="share()" color="#5ec8a0" />
        </app-card>
        <app-card label="SegmentedControl"><an-segmented-control [items]="['Day', 'Week', 'Year']" [selectedIndex]="1" /></app-card>
        <app-card label="Stepper and Picker">
          <an-view style="flex-direction: row; gap: 8">
            <an-stepper />
            <an-select style="flex: 1" [items]="['Easy', 'Hard']" />
          </an-view>
        </app-card>
        <app-card label="DatePicker"><an-date-picker mode="dateAndTime" [value]="1767268800000" /></app-card>
        <app-card label="Modal and Alert">
          <an-view style="flex-direction: row; gap: 8">
            <an-button testID="open-modal" title="Modal" variant="outlined" (press)="modal.set(true)" />
            <an-button testID="open-alert" title="Alert" variant="outlined" (press)="alert.set(true)" />
          </an-view>
        </app-card>
        <app-card label="Icon" style="width: 48%">
          <an-view style="flex-direction: row; flex-wrap: wrap; gap: 10">
            @for (name of icons; track name) { <an-icon [name]="name" /> }
          </an-view>
        </app-card>
        <app-card label="WebView"><an-web-view style="height: 56" url="about:blank" /></app-card>
        <app-card label="MapView, drawn by the game"><an-map-view style="height: 56" [zoom]="4" /></app-card>
        <app-card label="VideoView"><an-video-view style="height: 56" url="intro.mp4" /></app-card>
      </an-view>
    </an-scroll-view>
    <an-modal presentation="sheet" [visible]="modal()" (dismiss)="modal.set(false)">
      <an-view style="padding: 24; gap: 16">
        <an-text [fontSize]="18">A sheet, above everything.</an-text>
        <an-button title="Close" variant="filled" (press)="modal.set(false)" />
      </an-view>
    </an-modal>
    <an-alert
      title="Leave the guild?" message="Your locker will be cleared." [buttons]="['Stay', 'Leave']"
      [visible]="alert()" (select)="alert.set(false)"
    />
  `,
})
export class Kinds {
  protected readonly motto = "The guild takes any honest job, and a few of the others, for a fair share of the find.";
  protected readonly hues = ["#e5645a", "#f5b041", "#5ec8a0", "#5aa9e5", "#a07ae5", "#e57ab8"];
  protected readonly icons =
    `home search settings profile account back forward close add remove delete edit share favorite
    star menu more check info warning refresh calendar camera bell chat mail list play pause download upload location
    lock`.split(/\s+/);
  protected readonly shift = signal(0);
  protected readonly dragging = signal(false);
  protected readonly turn = signal(0);
  protected readonly deep = signal(false);
  protected readonly busy = signal(true);
  protected readonly share = signal(0.6);
  protected readonly modal = signal(false);
  protected readonly alert = signal(false);

  protected pan({ translationX, state }: { translationX: number; state: string }): void {
    this.dragging.set(state === "begin" || state === "move");
    this.shift.set(this.dragging() ? translationX : 0);
  }
}
