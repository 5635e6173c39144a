package main

import (
	"errors"
	"fmt"
	"slices"
)

// pearlSeconds is how long a pearl lies on the sand.
const pearlSeconds = 30

type pickup struct {
	chest bool
	age   float64
}

func (g *game) collect(seconds float64) {
	hero, reach := g.heroBody(), g.stats().Reach
	for entity, row := range g.pickups.All() {
		b, p := row.Get()
		p.age += seconds
		switch way := hero.at.minus(b.at); {
		case p.chest:
			if hero.touches(b) && g.openChest() {
				g.burst(b.at, 20, ember)
				g.world.Commands().Despawn(entity)
			}
		case hero.touches(b):
			g.pearls++
			g.world.Commands().Despawn(entity)
		case p.age > pearlSeconds:
			g.world.Commands().Despawn(entity)
		case way.length() < reach || b.velocity != vec{}:
			b.velocity = b.velocity.towards(way.unit().times(700), 7, seconds)
		}
	}
}

type item struct {
	Name  string `json:"name"`
	Icon  string `json:"icon"`
	Kind  string `json:"kind"`
	Story string `json:"story"`
	// Effect says in words what bonus does.
	Effect string `json:"effect"`
	bonus  stats
}

func items() []item {
	return []item{
		{"Cocktail Trident", "trident", "weapon", "Fell off a cruise ship, olive and all.", "+5 damage", stats{Damage: 5}},
		{"Scallop Shield", "scallop", "armour", "Its last owner no longer needs it.", "+20% armour", stats{Armour: 0.2}},
		{"Lemon Slice", "lemon", "charm", "Stings, then heals.", "+1 health a second", stats{Healing: 1}},
		{"Red Chili", "chili", "weapon", "Too hot to hold for long.", "+2 shots a second", stats{Rate: 2}},
		{"Rice Bowl", "bowl", "armour", "Better on your head than you in it.", "+60 health", stats{Health: 60}},
		{"Lucky Starfish", "starfish", "charm", "It knows a short cut.", "+50 speed", stats{Speed: 50}},
	}
}

// slot takes any item unless it has a kind, and then what is in it is worn.
type slot struct {
	Kind string `json:"kind"`
	Item *item  `json:"item"`
}

func (s slot) takes(it *item) bool { return s.Kind == "" || it == nil || it.Kind == s.Kind }

const wornSlots = 3

type inventory [wornSlots + 12]slot

func startingBag() inventory {
	all := items()
	return inventory{{Kind: "weapon"}, {Kind: "armour", Item: &all[1]}, {Kind: "charm"}, {Item: &all[0]}, {Item: &all[2]}}
}

type itemMove struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// swap is called by the UI, which shows its error.
func (bag *inventory) swap(move itemMove) error {
	if min(move.From, move.To) < 0 || max(move.From, move.To) >= len(bag) {
		return fmt.Errorf("the slots are numbered from 0 to %d", len(bag)-1)
	}
	from, to := &bag[move.From], &bag[move.To]
	if !from.takes(to.Item) || !to.takes(from.Item) {
		return errors.New("those two cannot trade places")
	}
	from.Item, to.Item = to.Item, from.Item
	return nil
}

// openChest reports whether the bag had room.
func (g *game) openChest() bool {
	free := slices.Index(g.bag[:], slot{})
	if free < 0 {
		return false
	}
	all := items()
	found := &all[(wornSlots+g.chests)%len(all)]
	g.bag[free].Item = found
	g.chests++
	g.notice.Emit(notice{Title: found.Name, Text: "is in your bag", Icon: found.Icon})
	return true
}
