package cli

import (
	"errors"
	"flag"
	"path/filepath"
	"strings"

	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// filterFlags declares the flags with which each reader of the log narrows it.
func filterFlags(flags *flag.FlagSet, filter *audit.Filter) {
	timeFlag(flags, &filter.Since, "since", sinceUsage)
	timeFlag(flags, &filter.Until, "until", "only before this `TIME`")
	flags.StringVar(&filter.Session, "session", "", "only the conversation whose `ID` starts so")
	flags.Func("project", "only this `PROJECT`: a path such as ., or its folder's name on any machine",
		func(text string) error { return setProject(filter, text) })
}

func setProject(filter *audit.Filter, text string) error {
	isPath := strings.ContainsAny(text, `/\`) || text == "." || text == ".."
	switch {
	case text == "":
		return errors.New("give a path or a name")
	case !isPath:
		filter.Project = text
		return nil
	}
	dir := model.CleanPath(text)
	if !model.IsAbs(dir) {
		absolute, err := filepath.Abs(text)
		if err != nil {
			return err
		}
		dir = model.CleanPath(absolute)
	}
	filter.Project = dir
	if m := machine.New(); m.Kind(dir) == model.Folder {
		folders := settings.Locate(m, dir, "")
		filter.Project, filter.Workspace = folders.Project, folders.Workspace
	}
	return nil
}
