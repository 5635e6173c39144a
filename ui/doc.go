// Package ui is what a game's systems see of the UI. It knows no JavaScript, no wire format and no display.
//
//   - Make UI: [Spawn], with [Text], [Image], [Clickable], [Checkbox], [Slider] and [TextInput].
//   - Change any node, React's too: [Style], [Text], [Hidden], [Disabled], [Scroll] and the [InputFocus] resource.
//   - Find and read nodes: [RootChildren], [TestID], [Node], [Box] and [Interaction].
//   - Hear what the player did: [Event].
//   - Read the input that the UI left: the [Input] resource.
//   - Order systems against the UI's: [PhaseInput], [PhaseApply], [PhaseStyle], [PhaseLayout] and [PhasePaint].
//   - Configure: [Scaling], [RootOptions], [Font], [Camera] and [Limits].
//   - Hear of faults: [Diagnostic].
package ui
