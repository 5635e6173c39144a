package motion

import (
	"math"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// ease maps progress from 0 to 1 to the share of the way that a value has gone, which may overshoot.
func ease(e style.Easing, t float64) float64 {
	switch e.Kind {
	case style.Bezier:
		return bezier(e.Args, t)
	case style.Steps:
		count, atStart, atEnd := float64(e.Args[0]), float64(e.Args[1]), float64(e.Args[2])
		return min((math.Floor(t*count)+atStart)/(count-1+atStart+atEnd), 1)
	case style.Spring:
		if t < 1 {
			s := springOf(e)
			return 1 - s.after(t*s.settleTime().Seconds()).keep
		}
	}
	return t
}

// bezier finds the curve's height at x by bisection, which is safe where the curve is flat.
func bezier(points [4]float32, x float64) float64 {
	if x <= 0 || x >= 1 {
		return x
	}
	at := func(p1, p2 float32, s float64) float64 {
		return 3*(1-s)*s*((1-s)*float64(p1)+s*float64(p2)) + s*s*s
	}
	s := 0.5
	for step := 0.25; step > 1e-7; step /= 2 {
		if at(points[0], points[2], s) < x {
			s += step
		} else {
			s -= step
		}
	}
	return at(points[1], points[3], s)
}

// spring is a damped oscillator. It is solved exactly, so the frame rate does not change its path.
type spring struct {
	// stiffness is per unit of mass, and decay is half of the damping per unit of mass.
	stiffness, decay float64
}

func springOf(e style.Easing) spring {
	mass := float64(e.Args[2])
	return spring{float64(e.Args[0]) / mass, float64(e.Args[1]) / mass / 2}
}

// response gives a spring's state as weights of its first displacement and its first velocity.
type response struct {
	keep, push         float64 // of the displacement now
	keepRate, pushRate float64 // of the velocity now
}

func (s spring) after(seconds float64) response {
	var cos, sin float64
	switch excess := s.decay*s.decay - s.stiffness; {
	case math.Abs(excess) < 1e-9*s.stiffness:
		cos = math.Exp(-s.decay * seconds)
		sin = cos * seconds
	case excess < 0:
		w, envelope := math.Sqrt(-excess), math.Exp(-s.decay*seconds)
		cos, sin = envelope*math.Cos(w*seconds), envelope*math.Sin(w*seconds)/w
	default:
		w := math.Sqrt(excess)
		slow, fast := math.Exp(-s.slowestDecay()*seconds), math.Exp(-(s.decay+w)*seconds)
		cos, sin = (slow+fast)/2, (slow-fast)/(2*w)
	}
	return response{keep: cos + s.decay*sin, push: sin, keepRate: -s.stiffness * sin, pushRate: cos - s.decay*sin}
}

func (s spring) slowestDecay() float64 {
	if excess := s.decay*s.decay - s.stiffness; excess > 0 {
		return s.stiffness / (s.decay + math.Sqrt(excess))
	}
	return s.decay
}

// settleTime is when at most about a thousandth of the first displacement is left.
func (s spring) settleTime() time.Duration {
	const timeConstants = 9.3
	return time.Duration(min(timeConstants/s.slowestDecay(), style.MaxDuration.Seconds()) * float64(time.Second))
}
