package colour

import "encoding/binary"

// tagsFit reports whether a profile's tags lie within it. The profile reader
// allocates what they claim, and running out of memory cannot be recovered from.
func tagsFit(profile []byte) bool {
	const header, entry = 132, 12
	if len(profile) < header {
		return false
	}
	count := uint64(binary.BigEndian.Uint32(profile[header-4:]))
	if header+count*entry > uint64(len(profile)) {
		return false
	}
	for i := range count {
		tag := profile[header+i*entry:]
		offset, size := uint64(binary.BigEndian.Uint32(tag[4:])), uint64(binary.BigEndian.Uint32(tag[8:]))
		if offset < header+count*entry || offset+size > uint64(len(profile)) {
			return false
		}
	}
	return true
}
