package motion

import "github.com/koromo-ui/koromo/internal/style"

// mixer blends values in memory of its own, which it reuses.
type mixer struct{ from, to style.Value }

// mix returns the value a share t of the way from one to the other. If they cannot be blended, it is
// the second from the share flipAt on. The result is valid until the next call.
func (m *mixer) mix(p *style.Property, from, to *style.Value, t, flipAt float64) *style.Value {
	switch t {
	case 0:
		return from
	case 1:
		return to
	}
	m.from.Set(from)
	m.to.Set(to)
	if !p.Align(&m.from, &m.to) {
		if t < flipAt {
			return from
		}
		return to
	}
	lerp(m.from.Channels, m.to.Channels, t)
	return &m.from
}

// lerp moves each channel of v a share t of the way to its goal.
func lerp(v, goal []float32, t float64) {
	for i, from := range v {
		v[i] = float32(float64(from) + float64(goal[i]-from)*t)
	}
}

// after returns the index of the first stop beyond x, or the number of stops.
func after(stops []style.Stop, x float64) int {
	i := 0
	for i < len(stops) && stops[i].At <= x {
		i++
	}
	return i
}

// follow returns a live property's value for the number x.
func (m *mixer) follow(live *style.Live, x float64) *style.Value {
	stops := live.Stops
	i := after(stops, x)
	switch {
	case live.Extends:
		i, x = 1, max(-style.MaxNumber, min(x, style.MaxNumber))
	case i == 0:
		return &stops[0].Value
	case i == len(stops):
		return &stops[i-1].Value
	}
	from, to := &stops[i-1], &stops[i]
	return m.mix(live.Property, &from.Value, &to.Value, (x-from.At)/(to.At-from.At), 1)
}

// keyframe returns a track's value at a progress from 0 to 1. As in CSS, each gap between stops is eased on its own.
func (m *mixer) keyframe(track *style.Track, underlying *style.Value, progress float64, easing style.Easing) *style.Value {
	from, to := underlying, underlying
	start, end := 0.0, 1.0
	i := after(track.Stops, progress)
	if i > 0 {
		from, start = &track.Stops[i-1].Value, track.Stops[i-1].At
	}
	if i < len(track.Stops) {
		to, end = &track.Stops[i].Value, track.Stops[i].At
	}
	if start == end {
		return from
	}
	return m.mix(track.Property, from, to, ease(easing, (progress-start)/(end-start)), 0.5)
}
