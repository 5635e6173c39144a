// The sample of docs/command-buffer.md. It is compiled with the app, and not bundled.
import { Component } from "@angular/core";
import { bootstrapApplication, callNative, ELEMENTS, gameValue } from "koromo/angular";

@Component({
  selector: "app-shop",
  imports: [ELEMENTS],
  template: `
    <an-text [fontSize]="24" style="padding: 16">{{ gold() }} gold</an-text>
    <an-button title="Buy" variant="filled" (press)="buy()" />
  `,
})
export class Shop {
  gold = gameValue("gold", 0);
  buy = () => callNative("buy", { item: "sword" });
}
bootstrapApplication(Shop);
