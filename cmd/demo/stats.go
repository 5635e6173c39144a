package main

import (
	"fmt"
	"slices"
)

// stats are the hero's, or what an item or an upgrade adds to them.
type stats struct {
	Health  float64 `json:"health"`
	Healing float64 `json:"healing"`
	Armour  float64 `json:"armour"`
	Damage  float64 `json:"damage"`
	Rate    float64 `json:"rate"`
	Shots   float64 `json:"shots"`
	Speed   float64 `json:"speed"`
	Reach   float64 `json:"reach"`
	Blast   float64 `json:"blast"`
}

func (s stats) plus(o stats) stats {
	return stats{
		s.Health + o.Health, s.Healing + o.Healing, s.Armour + o.Armour, s.Damage + o.Damage, s.Rate + o.Rate,
		s.Shots + o.Shots, s.Speed + o.Speed, s.Reach + o.Reach, s.Blast + o.Blast,
	}
}

func (r *run) stats() stats {
	total := stats{Health: 100, Healing: 0.5, Damage: 10, Rate: 3, Shots: 1, Speed: 220, Reach: 130, Blast: 220}
	for _, u := range upgrades() {
		for range r.ranks[u.ID] {
			total = total.plus(u.bonus)
		}
	}
	for _, worn := range r.bag[:wornSlots] {
		if worn.Item != nil {
			total = total.plus(worn.Item.bonus)
		}
	}
	return total
}

// upgrade is a node of the skill tree. Its ID also names its icon.
type upgrade struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Effect string `json:"effect"`
	// Needs is the ID of its parent in the tree. It is Locked, and never offered, until the player has that.
	Needs  string `json:"needs,omitempty"`
	Locked bool   `json:"locked"`
	Rank   int    `json:"rank"`
	bonus  stats
}

func upgrades() [8]upgrade {
	return [...]upgrade{
		{ID: "flame", Name: "Hotter Oil", Effect: "Each shot does 4 more damage.", bonus: stats{Damage: 4}},
		{ID: "heart", Name: "Extra Batter", Effect: "25 more health, and it mends faster.", bonus: stats{Health: 25, Healing: 0.5}},
		{ID: "dash", Name: "Fast Food", Effect: "Swim and dash faster.", bonus: stats{Speed: 25}},
		{ID: "bolt", Needs: "flame", Name: "Flash Fry", Effect: "Fire one more time each second.", bonus: stats{Rate: 1}},
		{ID: "sizzle", Needs: "flame", Name: "Boil Over", Effect: "Sizzle scalds a wider ring.", bonus: stats{Blast: 50}},
		{ID: "lemon", Needs: "heart", Name: "Marinade", Effect: "Mend 1 more health each second.", bonus: stats{Healing: 1}},
		{ID: "pearl", Needs: "dash", Name: "Pearl Diver", Effect: "Pearls come from farther away.", bonus: stats{Reach: 70}},
		{ID: "spread", Needs: "bolt", Name: "Splatter", Effect: "One more shot in each volley.", bonus: stats{Shots: 1}},
	}
}

// skillTree returns the upgrades as they stand in this run.
func (r *run) skillTree() [8]upgrade {
	tree := upgrades()
	for i, u := range tree {
		tree[i].Rank = r.ranks[u.ID]
		tree[i].Locked = u.Needs != "" && r.ranks[u.Needs] == 0
	}
	return tree
}

// drawOffers picks three upgrades for the player to choose from.
func (g *game) drawOffers() []upgrade {
	tree := g.skillTree()
	open := slices.DeleteFunc(tree[:], func(u upgrade) bool { return u.Locked })
	g.random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	return open[:3]
}

func (g *game) choose(id string) error {
	at := slices.IndexFunc(g.offers, func(u upgrade) bool { return u.ID == id })
	if at < 0 {
		return fmt.Errorf("%q is not on offer", id)
	}
	g.ranks[id]++
	g.heroHealth().points += g.offers[at].bonus.Health
	g.offers = nil
	g.screen.SetNext(playScreen)
	return nil
}
