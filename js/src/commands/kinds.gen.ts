// Code generated from reactbridge/cmdbuf/kinds.go. DO NOT EDIT.

export const CREATE_NODE = 1;
export const DESTROY_NODE = 2;
export const INSERT_CHILD = 3;
export const REMOVE_CHILD = 4;
export const SET_STYLE = 5;
export const SET_PROP_STR = 6;
export const SET_PROP_NUM = 7;
export const SET_PROP_BOOL = 8;
export const SET_PROP_NULL = 9;
export const SET_TEXT = 10;
export const SET_LISTENER = 11;
export const SET_ROOT = 12;

export const KINDS = {
  View: 0,
  Text: 1,
  RawText: 2,
  Image: 3,
  ScrollView: 4,
  TextInput: 5,
  StackView: 6,
  TabBar: 7,
  Switch: 8,
  Slider: 9,
  ActivityIndicator: 10,
  ProgressBar: 11,
  Button: 12,
  Modal: 13,
  Alert: 14,
  Icon: 15,
  SegmentedControl: 16,
  Stepper: 17,
  SearchBar: 18,
  Picker: 19,
  Select: 19,
  DatePicker: 20,
  NavigationBar: 21,
  TextEditor: 22,
  Textarea: 22,
  WebView: 23,
  MapView: 24,
  VideoView: 25,
} as const;

export type KindName = keyof typeof KINDS;

export const TAGS: readonly (readonly [tag: string, kind: KindName])[] = [
  ["an-view", "View"],
  ["an-text", "Text"],
  ["an-image", "Image"],
  ["an-scroll-view", "ScrollView"],
  ["an-text-input", "TextInput"],
  ["an-stack-view", "StackView"],
  ["an-tab-bar", "TabBar"],
  ["an-switch", "Switch"],
  ["an-slider", "Slider"],
  ["an-activity-indicator", "ActivityIndicator"],
  ["an-progress-bar", "ProgressBar"],
  ["an-button", "Button"],
  ["an-modal", "Modal"],
  ["an-alert", "Alert"],
  ["an-icon", "Icon"],
  ["an-segmented-control", "SegmentedControl"],
  ["an-stepper", "Stepper"],
  ["an-search-bar", "SearchBar"],
  ["an-select", "Select"],
  ["an-date-picker", "DatePicker"],
  ["an-navigation-bar", "NavigationBar"],
  ["an-textarea", "Textarea"],
  ["an-web-view", "WebView"],
  ["an-map-view", "MapView"],
  ["an-video-view", "VideoView"],
];
