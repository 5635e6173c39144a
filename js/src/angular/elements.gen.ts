// Code generated from reactbridge/cmdbuf/kinds.go. DO NOT EDIT.
import { Directive } from "@angular/core";
import { NativeElement, type NativeEvent, TYPED } from "./element";

@Directive({
  inputs: ["backgroundColor", "borderColor", "testID", "opacity", "borderWidth", "borderRadius", "borderTopLeftRadius", "borderTopRightRadius", "borderBottomRightRadius", "borderBottomLeftRadius", "translateX", "translateY", "scale", "scaleX", "scaleY", "rotate", "animate", "animateDelay", "animateEasing", "cursor", "accessible", "accessibilityLabel", "accessibilityHint", "accessibilityRole", "accessibilityValue", "accessibilityState"],
  outputs: ["pressEvent: press", "doublePressEvent: doublePress", "longPressEvent: longPress", "swipeLeftEvent: swipeLeft", "swipeRightEvent: swipeRight", "swipeUpEvent: swipeUp", "swipeDownEvent: swipeDown", "hoverEvent: hover", "panEvent: pan", "pinchEvent: pinch", "rotateEvent: rotate", "focusEvent: focus", "blurEvent: blur", "layoutEvent: layout", "safeAreaEvent: safeArea"],
})
export class AnElement extends NativeElement {
  declare backgroundColor: string | null | undefined;
  declare borderColor: string | null | undefined;
  declare testID: string | null | undefined;
  declare opacity: number | null | undefined;
  declare borderWidth: number | null | undefined;
  declare borderRadius: number | null | undefined;
  declare borderTopLeftRadius: number | null | undefined;
  declare borderTopRightRadius: number | null | undefined;
  declare borderBottomRightRadius: number | null | undefined;
  declare borderBottomLeftRadius: number | null | undefined;
  declare translateX: number | null | undefined;
  declare translateY: number | null | undefined;
  declare scale: number | null | undefined;
  declare scaleX: number | null | undefined;
  declare scaleY: number | null | undefined;
  declare rotate: number | null | undefined;
  declare animate: number | null | undefined;
  declare animateDelay: number | null | undefined;
  declare animateEasing: "ease-out" | "linear" | "ease-in" | "ease-in-out" | null | undefined;
  declare cursor: "default" | "pointer" | "text" | "crosshair" | "grab" | "grabbing" | "not-allowed" | null | undefined;
  declare accessible: boolean | null | undefined;
  declare accessibilityLabel: string | null | undefined;
  declare accessibilityHint: string | null | undefined;
  declare accessibilityRole: string | null | undefined;
  declare accessibilityValue: string | null | undefined;
  declare accessibilityState: Readonly<Record<string, boolean | string>> | null | undefined;
  get pressEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get doublePressEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get longPressEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get swipeLeftEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get swipeRightEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get swipeUpEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get swipeDownEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get hoverEvent(): NativeEvent<{ hovered: boolean; x: number; y: number }> { return TYPED; }
  get panEvent(): NativeEvent<{ x: number; y: number; translationX: number; translationY: number; velocityX: number; velocityY: number; state: "begin" | "move" | "end" | "cancel" }> { return TYPED; }
  get pinchEvent(): NativeEvent<{ scale: number; velocity: number; state: "begin" | "move" | "end" | "cancel" }> { return TYPED; }
  get rotateEvent(): NativeEvent<{ rotation: number; velocity: number; state: "begin" | "move" | "end" | "cancel" }> { return TYPED; }
  get focusEvent(): NativeEvent<{ value?: string }> { return TYPED; }
  get blurEvent(): NativeEvent<{ value?: string }> { return TYPED; }
  get layoutEvent(): NativeEvent<{ x: number; y: number; width: number; height: number }> { return TYPED; }
  get safeAreaEvent(): NativeEvent<{ top: number; right: number; bottom: number; left: number }> { return TYPED; }
}

@Directive({
  selector: "an-view",
  inputs: [],
  outputs: [],
})
export class AnView extends AnElement {
}

@Directive({
  selector: "an-text",
  inputs: ["color", "fontSize", "fontWeight", "fontFamily", "textAlign", "fontStyle", "letterSpacing", "lineHeight", "numberOfLines", "textDecoration"],
  outputs: [],
})
export class AnText extends AnElement {
  declare color: string | null | undefined;
  declare fontSize: number | null | undefined;
  declare fontWeight: "normal" | "bold" | number | `${number}` | null | undefined;
  declare fontFamily: string | null | undefined;
  declare textAlign: "left" | "center" | "right" | "justify" | null | undefined;
  declare fontStyle: "normal" | "italic" | null | undefined;
  declare letterSpacing: number | null | undefined;
  declare lineHeight: number | null | undefined;
  declare numberOfLines: number | null | undefined;
  declare textDecoration: "none" | "underline" | "lineThrough" | null | undefined;
}

@Directive({
  selector: "an-image",
  inputs: ["source", "resizeMode", "intrinsicWidth", "intrinsicHeight"],
  outputs: ["loadEvent: load"],
})
export class AnImage extends AnElement {
  declare source: string | null | undefined;
  declare resizeMode: "contain" | "cover" | "stretch" | "center" | null | undefined;
  declare intrinsicWidth: number | null | undefined;
  declare intrinsicHeight: number | null | undefined;
  get loadEvent(): NativeEvent<{ width: number; height: number }> { return TYPED; }
}

@Directive({
  selector: "an-scroll-view",
  inputs: ["horizontal", "scrollEnabled", "showsScrollIndicator", "bounces", "refreshing"],
  outputs: ["scrollEvent: scroll", "refreshEvent: refresh"],
})
export class AnScrollView extends AnElement {
  declare horizontal: boolean | null | undefined;
  declare scrollEnabled: boolean | null | undefined;
  declare showsScrollIndicator: boolean | null | undefined;
  declare bounces: boolean | null | undefined;
  declare refreshing: boolean | null | undefined;
  get scrollEvent(): NativeEvent<{ x: number; y: number }> { return TYPED; }
  get refreshEvent(): NativeEvent<object> { return TYPED; }
}

@Directive({
  selector: "an-text-input",
  inputs: ["color", "fontSize", "fontWeight", "fontFamily", "textAlign", "value", "placeholder", "placeholderColor", "returnKeyType", "autoCapitalize", "editable", "secureTextEntry", "autoCorrect", "keyboardType"],
  outputs: ["changeEvent: change", "submitEvent: submit"],
})
export class AnTextInput extends AnElement {
  declare color: string | null | undefined;
  declare fontSize: number | null | undefined;
  declare fontWeight: "normal" | "bold" | number | `${number}` | null | undefined;
  declare fontFamily: string | null | undefined;
  declare textAlign: "left" | "center" | "right" | "justify" | null | undefined;
  declare value: string | null | undefined;
  declare placeholder: string | null | undefined;
  declare placeholderColor: string | null | undefined;
  declare returnKeyType: string | null | undefined;
  declare autoCapitalize: string | null | undefined;
  declare editable: boolean | null | undefined;
  declare secureTextEntry: boolean | null | undefined;
  declare autoCorrect: boolean | null | undefined;
  declare keyboardType: "default" | "numeric" | "decimal" | "email" | "phone" | "url" | null | undefined;
  get changeEvent(): NativeEvent<{ value: string }> { return TYPED; }
  get submitEvent(): NativeEvent<{ value: string }> { return TYPED; }
}

@Directive({
  selector: "an-stack-view",
  inputs: ["transition"],
  outputs: ["backEvent: back"],
})
export class AnStackView extends AnElement {
  declare transition: "none" | "push" | "pop" | null | undefined;
  get backEvent(): NativeEvent<object> { return TYPED; }
}

@Directive({
  selector: "an-tab-bar",
  inputs: ["items", "selectedIndex", "icons", "color", "unselectedColor"],
  outputs: ["selectEvent: select"],
})
export class AnTabBar extends AnElement {
  declare items: readonly string[] | null | undefined;
  declare selectedIndex: number | null | undefined;
  declare icons: readonly string[] | null | undefined;
  declare color: string | null | undefined;
  declare unselectedColor: string | null | undefined;
  get selectEvent(): NativeEvent<{ index: number }> { return TYPED; }
}

@Directive({
  selector: "an-switch",
  inputs: ["enabled", "on", "color", "thumbColor"],
  outputs: ["changeEvent: change"],
})
export class AnSwitch extends AnElement {
  declare enabled: boolean | null | undefined;
  declare on: boolean | null | undefined;
  declare color: string | null | undefined;
  declare thumbColor: string | null | undefined;
  get changeEvent(): NativeEvent<{ value: boolean }> { return TYPED; }
}

@Directive({
  selector: "an-slider",
  inputs: ["enabled", "value", "minimumValue", "maximumValue", "color", "minimumTrackColor", "maximumTrackColor", "thumbColor"],
  outputs: ["changeEvent: change"],
})
export class AnSlider extends AnElement {
  declare enabled: boolean | null | undefined;
  declare value: number | null | undefined;
  declare minimumValue: number | null | undefined;
  declare maximumValue: number | null | undefined;
  declare color: string | null | undefined;
  declare minimumTrackColor: string | null | undefined;
  declare maximumTrackColor: string | null | undefined;
  declare thumbColor: string | null | undefined;
  get changeEvent(): NativeEvent<{ value: number }> { return TYPED; }
}

@Directive({
  selector: "an-activity-indicator",
  inputs: ["animating", "color"],
  outputs: [],
})
export class AnActivityIndicator extends AnElement {
  declare animating: boolean | null | undefined;
  declare color: string | null | undefined;
}

@Directive({
  selector: "an-progress-bar",
  inputs: ["progress", "color"],
  outputs: [],
})
export class AnProgressBar extends AnElement {
  declare progress: number | null | undefined;
  declare color: string | null | undefined;
}

@Directive({
  selector: "an-button",
  inputs: ["enabled", "color", "fontSize", "fontWeight", "title", "icon", "variant", "iconPosition"],
  outputs: [],
})
export class AnButton extends AnElement {
  declare enabled: boolean | null | undefined;
  declare color: string | null | undefined;
  declare fontSize: number | null | undefined;
  declare fontWeight: "normal" | "bold" | number | `${number}` | null | undefined;
  declare title: string | null | undefined;
  declare icon: string | null | undefined;
  declare variant: "text" | "filled" | "tonal" | "outlined" | null | undefined;
  declare iconPosition: "leading" | "trailing" | null | undefined;
}

@Directive({
  selector: "an-modal",
  inputs: ["visible", "presentation"],
  outputs: ["dismissEvent: dismiss"],
})
export class AnModal extends AnElement {
  declare visible: boolean | null | undefined;
  declare presentation: "fullScreen" | "sheet" | null | undefined;
  get dismissEvent(): NativeEvent<object> { return TYPED; }
}

@Directive({
  selector: "an-alert",
  inputs: ["visible", "title", "message", "buttons", "sheet"],
  outputs: ["selectEvent: select"],
})
export class AnAlert extends AnElement {
  declare visible: boolean | null | undefined;
  declare title: string | null | undefined;
  declare message: string | null | undefined;
  declare buttons: readonly string[] | null | undefined;
  declare sheet: boolean | null | undefined;
  get selectEvent(): NativeEvent<{ index: number }> { return TYPED; }
}

@Directive({
  selector: "an-icon",
  inputs: ["name", "color", "iconSize", "iconWeight"],
  outputs: [],
})
export class AnIcon extends AnElement {
  declare name: string | null | undefined;
  declare color: string | null | undefined;
  declare iconSize: number | null | undefined;
  declare iconWeight: number | null | undefined;
}

@Directive({
  selector: "an-segmented-control",
  inputs: ["enabled", "items", "selectedIndex", "color"],
  outputs: ["changeEvent: change"],
})
export class AnSegmentedControl extends AnElement {
  declare enabled: boolean | null | undefined;
  declare items: readonly string[] | null | undefined;
  declare selectedIndex: number | null | undefined;
  declare color: string | null | undefined;
  get changeEvent(): NativeEvent<{ index: number }> { return TYPED; }
}

@Directive({
  selector: "an-stepper",
  inputs: ["enabled", "value", "minimumValue", "maximumValue", "stepValue"],
  outputs: ["changeEvent: change"],
})
export class AnStepper extends AnElement {
  declare enabled: boolean | null | undefined;
  declare value: number | null | undefined;
  declare minimumValue: number | null | undefined;
  declare maximumValue: number | null | undefined;
  declare stepValue: number | null | undefined;
  get changeEvent(): NativeEvent<{ value: number }> { return TYPED; }
}

@Directive({
  selector: "an-search-bar",
  inputs: ["enabled", "value", "placeholder"],
  outputs: ["inputEvent: input", "submitEvent: submit"],
})
export class AnSearchBar extends AnElement {
  declare enabled: boolean | null | undefined;
  declare value: string | null | undefined;
  declare placeholder: string | null | undefined;
  get inputEvent(): NativeEvent<{ value: string }> { return TYPED; }
  get submitEvent(): NativeEvent<{ value: string }> { return TYPED; }
}

@Directive({
  selector: "an-select",
  inputs: ["enabled", "items", "selectedIndex"],
  outputs: ["changeEvent: change"],
})
export class AnSelect extends AnElement {
  declare enabled: boolean | null | undefined;
  declare items: readonly string[] | null | undefined;
  declare selectedIndex: number | null | undefined;
  get changeEvent(): NativeEvent<{ index: number }> { return TYPED; }
}

@Directive({
  selector: "an-date-picker",
  inputs: ["enabled", "value", "mode"],
  outputs: ["changeEvent: change"],
})
export class AnDatePicker extends AnElement {
  declare enabled: boolean | null | undefined;
  declare value: number | null | undefined;
  declare mode: "date" | "time" | "dateAndTime" | null | undefined;
  get changeEvent(): NativeEvent<{ value: number }> { return TYPED; }
}

@Directive({
  selector: "an-navigation-bar",
  inputs: ["title", "backTitle", "showsBack"],
  outputs: ["backEvent: back"],
})
export class AnNavigationBar extends AnElement {
  declare title: string | null | undefined;
  declare backTitle: string | null | undefined;
  declare showsBack: boolean | null | undefined;
  get backEvent(): NativeEvent<object> { return TYPED; }
}

@Directive({
  selector: "an-textarea",
  inputs: ["value", "color", "editable"],
  outputs: ["changeEvent: change"],
})
export class AnTextarea extends AnElement {
  declare value: string | null | undefined;
  declare color: string | null | undefined;
  declare editable: boolean | null | undefined;
  get changeEvent(): NativeEvent<{ value: string }> { return TYPED; }
}

@Directive({
  selector: "an-web-view",
  inputs: ["url", "html"],
  outputs: [],
})
export class AnWebView extends AnElement {
  declare url: string | null | undefined;
  declare html: string | null | undefined;
}

@Directive({
  selector: "an-map-view",
  inputs: ["latitude", "longitude", "zoom", "showsUser"],
  outputs: [],
})
export class AnMapView extends AnElement {
  declare latitude: number | null | undefined;
  declare longitude: number | null | undefined;
  declare zoom: number | null | undefined;
  declare showsUser: boolean | null | undefined;
}

@Directive({
  selector: "an-video-view",
  inputs: ["url", "playing", "muted"],
  outputs: [],
})
export class AnVideoView extends AnElement {
  declare url: string | null | undefined;
  declare playing: boolean | null | undefined;
  declare muted: boolean | null | undefined;
}

/** Every element, for a component's `imports`. */
export const ELEMENTS = [AnView, AnText, AnImage, AnScrollView, AnTextInput, AnStackView, AnTabBar, AnSwitch, AnSlider, AnActivityIndicator, AnProgressBar, AnButton, AnModal, AnAlert, AnIcon, AnSegmentedControl, AnStepper, AnSearchBar, AnSelect, AnDatePicker, AnNavigationBar, AnTextarea, AnWebView, AnMapView, AnVideoView] as const;
