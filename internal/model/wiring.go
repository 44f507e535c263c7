package model

import (
	"math"
	"strings"
)

// Channel is a pipe, a file or the void. Commands that share one have the same pointer. Nil is the agent.
type Channel struct {
	File string // set when it is a file that starts empty, and its path is known
}

// Streams is what a command's standard streams are joined to.
type Streams struct{ In, Out, Err *Channel }

// AllLines is what a command relays that leaves nothing out.
const AllLines = math.MaxInt

// Wiring is what is known of the way from a command's output to the agent.
type Wiring struct {
	Streams
	Relays int   // it prints this many of its input's last lines, unchanged, and nothing else
	Prints *Word // all that it prints, when that is made of its own words
}

// Status is what each value of an exit status would prove.
type Status struct{ Succeeded, Failed *Outcome }

// StatusWord is a word that stands for exit statuses, as $? does.
func StatusWord(statuses ...Status) Word {
	word := Token()
	if len(statuses) > 0 {
		word.Flow = &Flow{Statuses: statuses}
	}
	return word
}

// Statuses gives what each of the word's holes stands for. It is nil unless all are exit statuses.
func (w Word) Statuses() (holes [][]Status) {
	const maxNodes = 64
	pending := []*Flow{w.Flow}
	for visited := 0; len(pending) > 0 && visited < maxNodes; visited++ {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case node == nil:
		case node.Statuses != nil:
			holes = append(holes, node.Statuses)
		default:
			pending = append(pending, node.From[1], node.From[0])
		}
	}
	if !w.Plain || len(pending) > 0 || len(holes) != strings.Count(w.Text, Hole) {
		return nil
	}
	return holes
}
