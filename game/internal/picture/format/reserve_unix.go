//go:build unix

package format

import "golang.org/x/sys/unix"

// reserve sets memory aside outside Go's heap, so that only what is used counts, and it goes back at once.
func reserve(size int) (memory []byte, release func(), err error) {
	memory, err = unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	return memory, func() { _ = unix.Munmap(memory) }, err // it fails only for memory that is not mapped
}
