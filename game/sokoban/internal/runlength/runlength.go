// Package runlength reads the counts and nested groups that Sokoban's boards
// and moves share: "2(3(#-)#)" is "#-#-#-##-#-#-#".
package runlength

import "errors"

// MaxDepth limits how deeply groups nest.
const MaxDepth = 16

// endless is past every caller's limit. Lengths stop there, so that they cannot overflow.
const endless = 1 << 30

// Reasons why text cannot be expanded.
var (
	ErrSyntax  = errors.New("misplaced count or bracket")
	ErrTooDeep = errors.New("groups nested too deeply")
	ErrTooLong = errors.New("too long once expanded")
)

// A group is an open bracket: the length before it, and how often it repeats.
type group struct{ before, times int64 }

// Length measures the expanded text without expanding it. Every byte but a
// digit or a bracket is a symbol. A count of zero and an empty group are errors.
func Length(text string, limit int) (int, error) {
	length, _, err := measure(text)
	switch {
	case err != nil:
		return 0, err
	case length > int64(limit):
		return 0, ErrTooLong
	}
	return int(length), nil
}

// Misplaced finds the count or bracket for which [Length] gives [ErrSyntax], or else -1.
func Misplaced(text string) int {
	if _, at, err := measure(text); errors.Is(err, ErrSyntax) {
		return at
	}
	return -1
}

func measure(text string) (length int64, faultAt int, err error) {
	var (
		stack  [MaxDepth]group
		opened [MaxDepth]int
		depth  int
	)
	for at := 0; at < len(text); {
		times, symbol, rest := cut(text[at:])
		next := len(text) - len(rest)
		switch {
		case times == 0:
			return 0, at, ErrSyntax
		case symbol == '(':
			if depth == MaxDepth {
				return 0, at, ErrTooDeep
			}
			stack[depth], opened[depth] = group{length, times}, next-1
			depth, length = depth+1, 0
		case symbol == ')':
			if depth == 0 || length == 0 {
				return 0, at, ErrSyntax
			}
			depth--
			length = min(stack[depth].before+stack[depth].times*length, endless)
		default:
			length = min(length+times, endless)
		}
		at = next
	}
	if depth > 0 {
		return 0, opened[depth-1], ErrSyntax
	}
	return length, 0, nil
}

// Expand writes the text out in full, once [Length] has found it within the limit.
func Expand(text string, limit int) ([]byte, error) {
	length, err := Length(text, limit)
	if err != nil {
		return nil, err
	}
	expanded := make([]byte, 0, length)
	stack := make([]group, 0, MaxDepth)
	for text != "" {
		times, symbol, rest := cut(text)
		switch symbol {
		case '(':
			stack = append(stack, group{int64(len(expanded)), times})
		case ')':
			closed := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			body := expanded[closed.before:]
			for range closed.times - 1 {
				expanded = append(expanded, body...)
			}
		default:
			for range times {
				expanded = append(expanded, symbol)
			}
		}
		text = rest
	}
	return expanded, nil
}

// cut takes one symbol and its count off the text. A count of nothing gives zero times.
func cut(text string) (times int64, symbol byte, rest string) {
	digits := 0
	for ; digits < len(text) && '0' <= text[digits] && text[digits] <= '9'; digits++ {
		times = min(times*10+int64(text[digits]-'0'), endless)
	}
	switch {
	case digits == 0:
		times = 1
	case digits == len(text) || text[digits] == ')':
		return 0, 0, ""
	}
	return times, text[digits], text[digits+1:]
}
