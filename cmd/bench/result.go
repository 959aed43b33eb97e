package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A quantity is a number with its unit.
type quantity struct {
	value float64
	unit  string
}

func millis(d time.Duration) quantity { return quantity{d.Seconds() * 1e3, " ms"} }
func micros(d time.Duration) quantity { return quantity{d.Seconds() * 1e6, " µs"} }
func megabytes(n float64) quantity    { return quantity{n / 1e6, " MB"} }
func plain(n float64) quantity        { return quantity{value: n} }

// A figure is one reading for a cell of the table. The column may be unnamed.
type figure struct {
	row, column string
	quantity
}

// errWrong marks a reply that came, but is not the right one.
var errWrong = errors.New("wrong reply")

// A result is all that one bot did in the rounds of one scenario.
type result struct {
	bot        string
	limited    int
	violations []string

	mu                    sync.Mutex
	figures               []figure
	right, wrong, missing int
	firstFault            error
}

func (r *result) note(row, column string, q quantity) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.figures = append(r.figures, figure{row, column, q})
}

// judge counts a reply by the error of its check.
func (r *result) judge(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.firstFault = cmp.Or(r.firstFault, err)
	switch {
	case err == nil:
		r.right++
	case errors.Is(err, errWrong):
		r.wrong++
	default:
		r.missing++
	}
}

// percentile is by nearest rank, so it is always a value that was seen.
func percentile[T cmp.Ordered](values []T, percent int) T {
	rank := (len(values)*percent + 99) / 100
	return slices.Sorted(slices.Values(values))[max(rank, 1)-1]
}

// report lays the bots side by side, and then says how rightly each answered.
func report(results []*result, spread bool) string {
	results = slices.DeleteFunc(slices.Clone(results), func(r *result) bool { return r.right+r.wrong+r.missing == 0 })
	if len(results) == 0 {
		return "None of the bots has the commands that this needs.\n"
	}
	var rows, columns []string
	cells := map[[2]string][]quantity{}
	for _, r := range results {
		for _, f := range r.figures {
			column := f.column
			if column == "" || len(results) > 1 {
				column = strings.TrimSpace(r.bot + " " + column)
			}
			rows, columns = include(rows, f.row), include(columns, column)
			at := [2]string{f.row, column}
			cells[at] = append(cells[at], f.quantity)
		}
	}

	var b strings.Builder
	fmt.Fprintf(&b, "| | %s |\n|---|%s\n", strings.Join(columns, " | "), strings.Repeat("--:|", len(columns)))
	for _, row := range rows {
		b.WriteString("| " + row + " |")
		for _, column := range columns {
			b.WriteString(" " + cell(cells[[2]string{row, column}], spread) + " |")
		}
		b.WriteString("\n")
	}
	b.WriteString("\n")
	for _, r := range results {
		b.WriteString(r.verdict())
	}
	return b.String()
}

func include(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func cell(readings []quantity, spread bool) string {
	if len(readings) == 0 {
		return ""
	}
	var values []float64
	for _, q := range readings {
		values = append(values, q.value)
	}
	text := short(percentile(values, 50)) + readings[0].unit
	if spread && len(values) > 1 {
		text += fmt.Sprintf(" (%s–%s)", short(slices.Min(values)), short(slices.Max(values)))
	}
	return text
}

// short keeps three digits, or all of a larger whole number.
func short(value float64) string {
	if value >= 100 {
		return strconv.Itoa(int(math.Round(value)))
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// verdict sums over the rounds, where a median would hide a fault.
func (r *result) verdict() string {
	text := fmt.Sprintf("- %s, in all rounds: %d right, %d wrong, "+
		"%d missing or unfinished; %d answers of 429; %d violations.\n",
		r.bot, r.right, r.wrong, r.missing, r.limited, len(r.violations))
	if r.firstFault != nil {
		text += fmt.Sprintf("  - The first fault: %.300s\n", r.firstFault)
	}
	if len(r.violations) > 0 {
		text += fmt.Sprintf("  - The first violation: %.300s\n", r.violations[0])
	}
	return text
}

func (r *result) fault() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.firstFault
}
