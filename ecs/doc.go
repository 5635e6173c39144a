// Package ecs is an archetype entity component system: entities are ids, components are plain structs, and systems
// are functions that an [App] runs in ordered phases. It needs no window and imports only the standard library.
//
//   - Make and end entities: [World.Spawn], [World.Despawn], [World.Alive].
//   - Read and write one component: [Get], [Mut], [Set], [Remove], [World.Insert].
//   - Visit many: [NewQuery1] to [NewQuery6] and [Query2.All], narrowed by [With], [Without] and [Optional].
//   - React to change: [Added], [Changed], [Mutates] and [NewRemoved]; or at once, [OnAdd] and [OnRemove].
//   - Build trees: [World.AddChild], [World.InsertBefore], [World.Children] and [OnReparent].
//   - Change structure while a query runs: [World.Commands].
//   - Share one value: [SetResource] and [Resource].
//   - Pass messages: [Send] and [NewReader].
//   - Run systems: [App], [Phase], [Plugin] and [Time].
//   - Order them, and run them only at times: [App.Schedule], [App.ConfigureSets] and [Condition].
//   - Switch between screens: [InitState], [OnEnter], [OnExit], [InState] and [DespawnOnExit].
//   - Simulate at a steady rate: [FixedUpdate] and [FixedTime].
//
// A world and all that is made from it belong to one goroutine. Misuse panics with a message that names the cause.
package ecs

//go:generate go run ./internal/generate
