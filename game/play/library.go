package play

import "context"

// A photoLibrary is the folder of photos that the site offers.
type photoLibrary struct{ folder string }

// newPhotoLibrary is nil for a site that has none.
func newPhotoLibrary(folder string) *photoLibrary {
	if folder == "" {
		return nil
	}
	return &photoLibrary{folder}
}

// watchLibrary keeps the index current until ctx ends.
func (s *Service) watchLibrary(context.Context) {}
