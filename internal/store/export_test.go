package store

import "context"

// ScrubAround is Scrub, with something happening between its survey and its clearing.
func (s *Store) ScrubAround(ctx context.Context, meanwhile func()) error {
	owed := scrubsOwed(s.read(ctx))
	pass, err := newScrubber(s.engine.(*sqlite).path, s.writing)
	if err != nil {
		return err
	}
	defer pass.close()
	if err := pass.survey(ctx); err != nil {
		return err
	}
	meanwhile()
	return pass.clearAll(ctx, owed)
}
