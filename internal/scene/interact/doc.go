// Package interact gives the devices' input to the nodes, and leaves the rest to the game.
//
// A [Router] owns the pointers: it hit tests, hovers, presses and decides each gesture. A [Seat] owns what belongs to
// one player: the focus, its scopes, the held keys and buttons, and the drag. There is a shared seat, and one for each
// number that a player prop has named.
//
// The package reads placed boxes. It writes nodes' states, the marks Hovered and Lifted, and each root's Lifts, and it
// queues events and wishes to scroll. It knows no widget: those take part through the interfaces in behavior.go.
package interact
