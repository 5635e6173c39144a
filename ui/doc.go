// Package ui is what a game's systems see of the UI. It knows no JavaScript, no wire format and no display.
//
//   - Query UI entities: [Node], [Box], [Text], [TestID] and [Interaction].
//   - Read the input that the UI left: the [Input] resource.
//   - Order systems against the UI's: [PhaseInput], [PhaseApply], [PhaseStyle], [PhaseLayout] and [PhasePaint].
//   - Configure: [Scaling], [RootOptions], [Font], [Camera] and [Limits].
//   - Hear of faults: [Diagnostic].
package ui
