//go:build !unix

package format

func reserve(size int) (memory []byte, release func(), err error) {
	return make([]byte, size), func() {}, nil
}
