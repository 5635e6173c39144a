// Package flow turns edited trees into styled, placed boxes.
//
// A tick calls [Flow.Advance], [Flow.Restyle], [Flow.Shape], [Flow.Layout] and [Flow.RunRequests], in that order.
// Restyling and placing follow the trails that edits have left; the other steps sweep lists in [tree.Work].
//
// It writes each node's Style, Player, Paragraph, Box, Rect and Reach, and its images, bindings and anchor. It knows
// nothing of input, painting or entities. A widget takes part through [Gate], [LayoutStyler], [tree.TextSource] and
// [tree.Ticker].
package flow
