package slide

import (
	"strconv"
	"strings"

	"pintu/game"
)

// scan checks directions such as "RD2L", visits each capital letter with its count, and sums the counts.
func scan(move game.Move, visit func(letter byte, count int)) (steps int, err error) {
	if move == "" {
		return 0, game.NoMove(move)
	}
	for text := string(move); text != ""; {
		direction := strings.IndexByte("UDLRudlr", text[0])
		rest := strings.TrimLeft(text[1:], "0123456789")
		count, counted := game.ReadNumber(text[1 : len(text)-len(rest)])
		if !counted {
			count = 1
		}
		if direction < 0 || count == 0 {
			return 0, game.NoMove(move)
		}
		if steps += count; steps > game.MaxRequestSteps {
			return 0, game.TooManySteps()
		}
		visit("UDLR"[direction%4], count)
		text = rest
	}
	return steps, nil
}

// expand turns "RD2L" into "RDDL".
func expand(move game.Move) (string, error) {
	var letters []byte
	_, err := scan(move, func(letter byte, count int) {
		for range count {
			letters = append(letters, letter)
		}
	})
	return string(letters), err
}

// compress turns "RDDL" into "RD2L".
func compress(letters string) game.Move {
	var text []byte
	for letters != "" {
		rest := strings.TrimLeft(letters, letters[:1])
		text = append(text, letters[0])
		if count := len(letters) - len(rest); count > 1 {
			text = strconv.AppendInt(text, int64(count), 10)
		}
		letters = rest
	}
	return game.Move(text)
}

func split(letters string) []game.Move {
	moves := make([]game.Move, len(letters))
	for i := range moves {
		moves[i] = game.Move(letters[i : i+1])
	}
	return moves
}

// Join writes the single letters of a plan as one move, such as "RD2L".
func Join(moves []game.Move) game.Move {
	var letters strings.Builder
	for _, move := range moves {
		letters.WriteString(string(move))
	}
	return compress(letters.String())
}
