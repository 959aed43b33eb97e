// Package monitor serves /healthz and Prometheus's /metrics.
package monitor

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Probes look into a bot that is serving its shard.
type Probes struct {
	Discord       func() (gateway, api bool)
	Ping          func(context.Context) error
	Walks, Nights func() int
}

// A Monitor counts what a process does, and is the http.Handler that reports it.
type Monitor struct {
	http.Handler
	FirstResponse prometheus.Histogram
	RateLimited   prometheus.Counter

	errors  prometheus.Counter
	damaged atomic.Int64
	probes  atomic.Pointer[Probes]
	standby atomic.Bool
}

// New makes the monitor of a process that is starting.
func New() *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	m := &Monitor{
		FirstResponse: with.NewHistogram(prometheus.HistogramOpts{
			Name:    "puzzlebot_first_response_seconds",
			Help:    "Time from receiving an interaction until Discord has taken its first response.",
			Buckets: []float64{.001, .005, .025, .1, .25, .5, 1, 2, 3},
		}),
		errors: with.NewCounter(prometheus.CounterOpts{
			Name: "puzzlebot_errors_total", Help: "Faults that were logged as errors.",
		}),
		RateLimited: with.NewCounter(prometheus.CounterOpts{
			Name: "puzzlebot_rate_limited_total", Help: "Answers of 429 from Discord.",
		}),
	}
	with.NewCounterFunc(prometheus.CounterOpts{
		Name: "puzzlebot_damaged_rows_total", Help: "Times that a stored row could not be read.",
	},
		func() float64 { return float64(m.damaged.Load()) })
	gauge := func(name, help string, read func(*Probes) int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			if p := m.probes.Load(); p != nil {
				return float64(read(p))
			}
			return 0
		})
	}
	gauge("puzzlebot_walks", "Animations that are playing.", func(p *Probes) int { return p.Walks() })
	gauge("puzzlebot_nights", "Puzzle nights that are running.", func(p *Probes) int { return p.Nights() })

	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", m.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	m.Handler = mux
	return m
}

// StandingBy notes that another process serves the shard.
func (m *Monitor) StandingBy() { m.standby.Store(true) }

// Serving starts to use the probes, until the function that it returns is called.
func (m *Monitor) Serving(p Probes) (done func()) {
	m.probes.Store(&p)
	m.standby.Store(false)
	return func() { m.probes.Store(nil) }
}

// health keeps its status at 200 for a standby and for damaged rows, since a restart would mend neither.
func (m *Monitor) health(w http.ResponseWriter, r *http.Request) {
	p := m.probes.Load()
	switch {
	case p == nil && m.standby.Load():
		fmt.Fprintln(w, "standby")
		return
	case p == nil:
		http.Error(w, "starting", http.StatusServiceUnavailable)
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	gateway, api := p.Discord()
	database := p.Ping(ctx) == nil
	if !gateway || !database || !api {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	fmt.Fprintf(w, "gateway %s\ndatabase %s\napi %s\n", state(gateway), state(database), state(api))
	if n := m.damaged.Load(); n > 0 {
		fmt.Fprintf(w, "damaged rows met: %d\n", n)
	}
}

func state(up bool) string {
	if up {
		return "ok"
	}
	return "down"
}
