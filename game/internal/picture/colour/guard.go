package colour

import (
	"bytes"
	"encoding/binary"
)

// maxCurvePoints is four times what real profiles use. The reader's time can grow with its square.
const maxCurvePoints = 1 << 14

// isModest reports whether the sizes that a profile claims are safe to act on. The profile
// reader allocates them unchecked, and running out of memory cannot be recovered from.
func isModest(profile []byte) bool {
	const header, entry, maxTags = 132, 12, 100
	if len(profile) < header {
		return false
	}
	count := uint64(binary.BigEndian.Uint32(profile[header-4:]))
	if count > maxTags || header+count*entry > uint64(len(profile)) {
		return false
	}
	for i := range count {
		tag := profile[header+i*entry:]
		offset, size := uint64(binary.BigEndian.Uint32(tag[4:])), uint64(binary.BigEndian.Uint32(tag[8:]))
		if offset < header+count*entry || offset+size > uint64(len(profile)) || !hasModestCurves(profile[offset:offset+size]) {
			return false
		}
	}
	return true
}

func hasModestCurves(tag []byte) bool {
	switch string(tag[:min(len(tag), 4)]) {
	case "mft2":
		return len(tag) >= 52 && max(binary.BigEndian.Uint16(tag[48:]), binary.BigEndian.Uint16(tag[50:])) <= maxCurvePoints
	case "curv", "mAB ", "mBA ":
		for found := true; found; {
			if _, tag, found = bytes.Cut(tag, []byte("curv")); len(tag) >= 8 && binary.BigEndian.Uint32(tag[4:]) > maxCurvePoints {
				return false
			}
		}
	}
	return true
}
