package main

import "math"

// vec is a place or a direction in the arena, whose centre is zero and whose unit is a pixel of the designed window.
type vec struct{ x, y float64 }

func heading(angle float64) vec { return vec{math.Cos(angle), math.Sin(angle)} }

func (v vec) plus(w vec) vec       { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec      { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(by float64) vec { return vec{v.x * by, v.y * by} }
func (v vec) length() float64      { return math.Sqrt(v.x*v.x + v.y*v.y) }
func (v vec) angle() float64       { return math.Atan2(v.y, v.x) }
func (v vec) unit() vec            { return v.times(1 / max(v.length(), 1e-9)) }

func (v vec) atMost(length float64) vec { return v.unit().times(min(v.length(), length)) }

// towards covers a share of the way that is about rate in each second.
func (v vec) towards(goal vec, rate, seconds float64) vec {
	return v.plus(goal.minus(v).times(1 - math.Exp(-rate*seconds)))
}
