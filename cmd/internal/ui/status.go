package ui

import (
	"os"
	"path/filepath"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/doctor"
	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/cmd/internal/suggest"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
)

type status struct {
	Doctor   doctor.Report `json:"doctor"`
	Switches []string      `json:"switches"`
	Gates    []gate        `json:"gates"`
}

type gate struct {
	ID     model.RuleID `json:"id"`
	Mode   policy.Mode  `json:"mode"`
	Closed bool         `json:"closed"`
	Why    string       `json:"why"`
}

func statusOf(g *hook.Guard, _ nothing) (status, error) {
	binary, err := install.Binary()
	if err != nil {
		return status{}, err
	}
	guard := filepath.FromSlash(settings.GuardProgram.Beside(binary))
	s := status{Doctor: doctor.Doctor{Binary: guard, Guard: g, Getenv: os.Getenv}.Examine("")}
	switches, standings := manage.Status(g, g.Conversation())
	s.Switches = switches
	for _, standing := range standings {
		s.Gates = append(s.Gates, gate{standing.Gate.ID, standing.Mode, standing.Closed, standing.Why})
	}
	return s, nil
}

type savings struct {
	Approves    bool                 `json:"approves"` // approve = "work" is set already
	Gain        replay.Gain          `json:"gain"`
	Suggestions []suggest.Suggestion `json:"suggestions"`
}

func savingsOf(g *hook.Guard, _ nothing) (savings, error) {
	history := suggest.NewHistory()
	_, err := audit.In(g.Folders.State).Read(history.Add)
	return savings{
		Approves: g.Policy.Approve == model.AllWork,
		Gain:     history.Gain(os.Environ()), Suggestions: history.Suggest(os.Environ(), suggest.Least),
	}, err
}

func approveWork(g *hook.Guard, _ nothing) (string, error) {
	file, err := suggest.Approve(g.Folders, policy.User)
	return file.Path, err
}

func allowSuggested(g *hook.Guard, chosen suggest.Suggestion) (string, error) {
	file, err := suggest.Apply(g.Folders, policy.User, []suggest.Suggestion{chosen})
	return file.Path, err
}
