// Package recent is the bot's one sort of cache.
package recent

import lru "github.com/hashicorp/golang-lru/v2"

// A Cache drops what was used longest ago. Goroutines may share it.
type Cache[K comparable, V any] = lru.Cache[K, V]

// New makes a cache with room for so many.
func New[K comparable, V any](size int) *Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only for a size below 1
	return cache
}
