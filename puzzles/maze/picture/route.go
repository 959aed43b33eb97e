package picture

// route finds the cheapest way inside the maze, or nil. A step costs more the
// nearer it is to a wall, so the way keeps to the middle.
func (l *layout) route(from, to []int32) (way []int32) {
	// due lists the spots by what it costs to get there. It goes round, since no step costs so much.
	var due [1024][]int32
	before, waiting := make([]int32, len(l.walls)), 0
	isStart := make([]bool, len(l.walls))
	setAll(isStart, from)
	// A step's cost depends on where it lands far more than on where it starts,
	// so each spot is queued only the first time that it is reached.
	reach := func(spot, previous int32, cost int, length float64) {
		if before[spot] == 0 && l.inside[spot] && l.clearance[spot] >= l.narrowest {
			tightness := float64(l.half) / float64(l.clearance[spot])
			cost = (cost + int(length*(1+5*tightness*tightness*tightness))) % len(due)
			before[spot], due[cost] = previous, append(due[cost], spot)
			waiting++
		}
	}
	// The search runs backwards, so that each spot leads on to the end.
	for _, spot := range to {
		reach(spot, spot, 0, straight)
	}
	for cost := 0; waiting > 0; cost = (cost + 1) % len(due) {
		for _, at := range due[cost] {
			if isStart[at] {
				for ; before[at] != at; at = before[at] {
					way = append(way, at)
				}
				return append(way, at)
			}
			for i, step := range l.steps() {
				reach(at+int32(step), at, cost, [...]float64{straight, diagonal}[i/4])
			}
		}
		waiting, due[cost] = waiting-len(due[cost]), nil
	}
	return nil
}
