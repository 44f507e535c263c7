package proof

import (
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// ending is what a finished call shows of one run.
type ending struct {
	how      outcome
	obstacle string // what kept its summary from being read
}

type outcome uint8

const (
	unknown outcome = iota
	passed
	failed
	suspect // something failed, and it may have been this run
	empty   // it succeeded, and says that it ran no test
)

// witness is an exit status whose value is known.
type witness struct {
	model.Status
	zero bool
}

func (r Run) end(s *selector.Subject) ending {
	if s.Event.Command == nil && r.Command != nil && r.Command.Parent != nil {
		return ending{how: unknown} // A tool's success is not that of a command that it was given.
	}
	if r.Outer == nil || s.Event.Command == nil {
		return ending{how: endOfCall(s)}
	}
	shown := newScreen(s)
	byStatus := r.endByStatus(shown)
	report := r.readSummary(shown)
	switch {
	case byStatus == failed:
		return ending{how: failed}
	case byStatus == passed && report.overrules:
		return ending{how: report.how}
	case byStatus == passed && r.distrustsStatus() == "":
		return ending{how: passed}
	case report.how == failed:
		return ending{how: failed}
	case byStatus == suspect && report.how != passed && report.passedAbove:
		return ending{obstacle: report.obstacle} // What failed came after it.
	case byStatus == suspect && (report.how != passed || r.mayFailAfterSummary(s)):
		return ending{how: suspect}
	}
	return report.ending
}

func (r Run) endByStatus(shown *screen) (how outcome) {
	for _, w := range shown.witnesses() {
		known := w.Failed
		if w.zero {
			known = w.Succeeded
		}
		switch {
		case known.Proves(r.Outer, true):
			how = passed
		case known.Proves(r.Outer, false) && r.Outer == r.Command:
			return failed
		case how == unknown && !w.zero && w.Succeeded.Proves(r.Outer, true):
			how = suspect
		}
	}
	return how
}

// mayFailAfterSummary reports whether a failure may be the run's own, though its summary says that it passed.
func (r Run) mayFailAfterSummary(s *selector.Subject) bool {
	return r.Outer.Task != nil || r.isLastWork(s)
}

// isLastWork reports whether nothing that could fail starts after the run, so that a failure is its own.
func (r Run) isLastWork(s *selector.Subject) bool {
	after := false
	for _, cmd := range s.Script.Commands {
		if after && !cmd.IsProven() && !isRelated(cmd, r.Outer) {
			return false
		}
		after = after || cmd == r.Outer
	}
	return true
}

// endOfCall is for a recorder that chose a whole call, or one of a tool that is no shell.
func endOfCall(s *selector.Subject) outcome {
	status := s.Event.Result.Status
	switch {
	case status == event.Succeeded:
		return passed
	case status == event.Failed:
		return failed
	case s.Event.Command == nil && s.Event.Kind == event.PostTool:
		return passed
	case s.Event.Command == nil:
		return failed
	}
	switch marker := newScreen(s).marker(); {
	case marker == nil || marker.After == nil:
		return unknown
	case marker.After.Succeeded:
		return passed
	}
	return failed
}
