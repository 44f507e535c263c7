package ui

import (
	"errors"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/undo/restore"
	"github.com/shellgate/shellgate/undo/store"
)

type timeline struct {
	Snapshots []restore.Listing `json:"snapshots"`
	Summary   string            `json:"summary"`
}

func snapshots(g *hook.Guard, q struct{ Everywhere bool }) (timeline, error) {
	history := g.History()
	if q.Everywhere {
		history.Workspace = ""
	}
	return timeline{history.List(), history.Store.Summary()}, nil
}

// choice is a snapshot, or some files of it.
type choice struct {
	ID    store.ID
	Whole bool // with its refs, stashes and index
	Paths []string
}

func (c choice) plan(g *hook.Guard) (*restore.Plan, error) {
	switch {
	case !c.ID.IsValid():
		return nil, errors.New("that is no snapshot's id")
	case c.Whole == (len(c.Paths) > 0):
		return nil, errors.New("choose some files, or the whole snapshot")
	}
	return g.History().Plan(c.ID, c.Paths...)
}

type planned struct {
	Snapshot restore.Listing    `json:"snapshot"`
	Steps    []restore.Step     `json:"steps"`
	Diffs    []restore.FileDiff `json:"diffs"`
}

// planRestore compares only files that are named, as a snapshot may hold thousands.
func planRestore(g *hook.Guard, c choice) (planned, error) {
	plan, err := c.plan(g)
	if err != nil {
		return planned{}, err
	}
	p := planned{Snapshot: restore.ListingOf(plan.Snapshot), Steps: plan.Steps}
	if !c.Whole {
		p.Diffs = plan.Diff(g.HideSecrets)
	}
	return p, nil
}

func restoreChosen(g *hook.Guard, c choice) (restore.Result, error) {
	plan, err := c.plan(g)
	if err != nil {
		return restore.Result{}, err
	}
	return plan.Apply()
}
