package model

import "testing"

func TestIsWithin(t *testing.T) {
	sudo := &Command{}
	shell := &Command{Parent: sudo}
	inner, other := &Command{Parent: shell}, &Command{Parent: sudo}
	for name, row := range map[string]struct {
		cmd, outer *Command
		want       bool
	}{
		"itself":        {inner, inner, true},
		"its parent":    {inner, shell, true},
		"further out":   {inner, sudo, true},
		"its child":     {shell, inner, false},
		"a neighbour":   {inner, other, false},
		"no command":    {nil, sudo, false},
		"nothing outer": {inner, nil, false},
	} {
		if got := row.cmd.IsWithin(row.outer); got != row.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestMayChangeFiles(t *testing.T) {
	for _, op := range Ops() {
		if cmd := (Command{Effects: []Effect{{Op: op}}}); cmd.MayChangeFiles() == op.Reads() {
			t.Errorf("a proven command with the effect %s: got %v", op, cmd.MayChangeFiles())
		}
	}
	if cmd := (Command{Doubt: Doubt{Level: Working}}); !cmd.MayChangeFiles() || cmd.ChangesNamedFiles() {
		t.Error("work with no effect may change files, but names none")
	}
}
