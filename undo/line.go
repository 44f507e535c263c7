package undo

import (
	"maps"
	"path"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// maxLookBack bounds a search through the commands of a very long line.
const maxLookBack = 1000

// line is how a line's commands bear on each other. The disk shows only how things stand before the first.
type line struct {
	*Survey
	position map[*model.Command]int

	// Paths, with the position of the first command that acts there.
	landings      map[string]int // work is moved to it
	aboveLandings map[string]int // or to somewhere below it
	made          map[string]int
	linked        map[string]int // a program puts something there, which may be a link

	// Paths, with the position of the last command that acts there.
	destroyed      map[string]int
	aboveDestroyed map[string]int
	taken          map[string]int // it is read or moved on

	movedTo    map[string][]model.Path // the sources of the moves to one name
	changing   []*model.Command        // those that may write or remove a file
	unsettling []*model.Command
	ofGit      []*model.Command // those that switch, shelve or lose anything
	bySource   map[*model.Command]map[string][]model.Path
	followed   map[*model.Command]bool
}

func (s *Survey) lineOf() *line {
	if s.line != nil {
		return s.line
	}
	l := &line{
		Survey: s, position: map[*model.Command]int{}, landings: map[string]int{}, aboveLandings: map[string]int{},
		made: map[string]int{}, linked: map[string]int{}, destroyed: map[string]int{}, aboveDestroyed: map[string]int{},
		taken: map[string]int{}, movedTo: map[string][]model.Path{},
		bySource: map[*model.Command]map[string][]model.Path{}, followed: map[*model.Command]bool{},
	}
	s.line = l
	for i, cmd := range s.Script.Commands {
		l.position[cmd] = i
		if len(s.Script.Commands) > 1 || cmd.Repeats {
			l.read(i, cmd)
		}
	}
	return l
}

func setFirst(positions map[string]int, name string, i int) {
	if _, known := positions[name]; !known {
		positions[name] = i
	}
}

func (l *line) read(i int, cmd *model.Command) {
	moves := effectsOf(cmd, model.Move)
	movesWork := slices.ContainsFunc(moves, l.isWork)
	for _, effect := range cmd.Effects {
		if effect.Path.Remote {
			continue
		}
		name, op := l.place(effect.Path), effect.Op
		if op.Reads() || op == model.Move {
			l.taken[name] = i
		}
		if op.Deletes() && op != model.Move || op == model.Write {
			l.destroyed[name] = i
			for above := range upward(name) {
				l.aboveDestroyed[above] = i
			}
		}
		switch isTarget := effect.IsTarget(); {
		case isTarget && movesWork:
			setFirst(l.landings, name, i)
			for above := range upward(name) {
				setFirst(l.aboveLandings, above, i)
			}
			if len(moves) == 1 && isLiteral(effect.Path) && !effect.Fresh {
				l.movedTo[name] = append(l.movedTo[name], moves[0])
			}
		case isTarget:
			setFirst(l.linked, name, i)
		case op == model.Create || op.Writes():
			l.noteMade(name, i)
		}
	}
	// A wrapper's words are those of the command that it starts, which comes next and speaks for itself.
	isWrapper := i+1 < len(l.Script.Commands) && l.Script.Commands[i+1].Parent == cmd && cmd.Task == nil
	hasNoEffects := len(cmd.Runs) == 0 && len(cmd.Effects) == 0
	isKnownWork := cmd.Known && !cmd.IsProven()
	if isKnownWork && hasNoEffects && !isWrapper {
		for _, name := range l.mentioned(cmd) {
			l.noteMade(name, i)
		}
	}
	if cmd.MayChangeFiles() {
		l.changing = append(l.changing, cmd)
	}
	if unsettles(cmd) {
		l.unsettling = append(l.unsettling, cmd)
	}
	if switchesOrShelves(cmd) || cmd.Stages != nil || len(lossesOf(cmd)) > 0 {
		l.ofGit = append(l.ofGit, cmd)
	}
}

// noteMade also notes the folders on the way that are missing, as `mkdir -p` makes them.
func (l *line) noteMade(name string, i int) {
	for above := range upward(name) {
		if _, known := l.made[above]; known || l.Machine.Kind(above) != model.Missing {
			return
		}
		l.made[above] = i
	}
}

func effectsOf(cmd *model.Command, ops ...model.Op) (paths []model.Path) {
	for _, effect := range cmd.Effects {
		if slices.Contains(ops, effect.Op) {
			paths = append(paths, effect.Path)
		}
	}
	return paths
}

// isWork reports whether a path that is moved may hold the user's files.
func (l *line) isWork(p model.Path) bool {
	name := l.place(p)
	if _, holdsLanding := l.aboveLandings[name]; holdsLanding || l.finds(l.landings, name, len(l.Script.Commands)) {
		return true
	}
	if p.Unresolved() {
		return true
	}
	info := lstat(name)
	return info != nil && !l.isOwn(name, info) && !l.isIn(name, regenerated)
}

// lossesOf lists all that the catalogue says that a git command loses.
func lossesOf(cmd *model.Command) []model.Loss {
	losses := slices.Clip(cmd.Handling.Loses)
	for _, concern := range cmd.Concerns {
		losses = append(losses, concern.Loses...)
	}
	return losses
}

// unsettles reports whether a command may bring work into a later one's reach, with no effect to show it.
func unsettles(cmd *model.Command) bool {
	discards := slices.ContainsFunc(cmd.Concerns, func(c model.Concern) bool { return len(c.Loses) > 0 })
	isUnderstood := discards || switchesOrShelves(cmd) || cmd.Handling.Settled
	actsOnFiles := slices.ContainsFunc(cmd.Effects, func(e model.Effect) bool { return !e.Op.Reads() && !e.Redirect })
	mayDoMore := !cmd.IsProven() && (!actsOnFiles || len(cmd.Runs) > 0)
	return cmd.IsSuspect() || mayDoMore && !isUnderstood
}

func switchesOrShelves(cmd *model.Command) bool {
	return cmd.Switches != nil || len(cmd.Handling.Shelves) > 0
}

// horizon is the position before which commands may have run when cmd starts.
func (l *line) horizon(cmd *model.Command) int {
	if cmd.Repeats {
		return len(l.Script.Commands)
	}
	return l.position[cmd]
}

// before lists those of the commands that may have run when cmd starts, but for the ones that start it.
func (l *line) before(cmd *model.Command, among []*model.Command) (found []*model.Command) {
	for _, other := range atMost(maxLookBack, among) {
		if l.position[other] >= l.horizon(cmd) {
			break
		}
		if !cmd.IsWithin(other) {
			found = append(found, other)
		}
	}
	return found
}

// deepest is more than the commands that can start one.
const deepest = 64

// followsChange reports whether another command may have made files by the time that cmd starts.
func (l *line) followsChange(cmd *model.Command) bool {
	return len(l.before(cmd, atMost(deepest, l.changing))) > 0
}

func (l *line) isUnsettled(cmd *model.Command) bool {
	return len(l.ofGit) > maxLookBack || len(l.before(cmd, atMost(deepest, l.unsettling))) > 0
}

// finds reports whether a command before the horizon acts at a path or at a folder above it.
func (*line) finds(positions map[string]int, name string, horizon int) bool {
	for above := range upward(name) {
		if i, found := positions[above]; found && i < horizon {
			return true
		}
	}
	return false
}

// landsAt reports whether the line moves the user's files to a path, below it or above it, before cmd.
func (l *line) landsAt(cmd *model.Command, name string) bool {
	i, below := l.aboveLandings[name]
	return below && i < l.horizon(cmd) || l.finds(l.landings, name, l.horizon(cmd))
}

// leavesAbsent reports whether a path that is missing now still is when cmd starts.
func (l *line) leavesAbsent(cmd *model.Command, name string) bool {
	return isInSight(name) && !l.isUnsettled(cmd) && !l.finds(l.linked, name, l.horizon(cmd))
}

// makes reports whether a path that is missing now is made by the line before cmd, and leads nowhere else.
func (l *line) makes(cmd *model.Command, name string, p model.Path) bool {
	horizon := l.horizon(cmd)
	if !isInSight(name) {
		return false
	}
	if i, isLink := l.linked[name]; isLink && i < horizon {
		return isLiteral(p) && p.Route == ""
	}
	return l.finds(l.made, name, horizon) && !l.finds(l.linked, name, horizon)
}

// sources lists what a command copies or moves, by the last part of the path.
func (l *line) sources(cmd *model.Command) map[string][]model.Path {
	found, known := l.bySource[cmd]
	if !known {
		found = map[string][]model.Path{}
		for _, p := range effectsOf(cmd, model.Copy, model.Move) {
			found[path.Base(p.Name)] = append(found[path.Base(p.Name)], p)
		}
		l.bySource[cmd] = found
	}
	return found
}

// destroysWhatIsMoved reports whether a later command deletes or overwrites where a move puts its files.
func (l *line) destroysWhatIsMoved(cmd *model.Command) bool {
	if known, asked := l.followed[cmd]; asked {
		return known
	}
	isLater := func(positions map[string]int, name string) bool { return positions[name] > l.position[cmd] }
	l.followed[cmd] = slices.ContainsFunc(effectsOf(cmd, model.Write), func(p model.Path) bool {
		name := l.place(p)
		if !isLiteral(p) || p.Remote {
			return isLater(l.destroyed, name) && !cmd.Repeats
		}
		movedOn := isLater(l.taken, name) && !isLater(l.destroyed, name)
		for above := range upward(name) {
			if isLater(l.destroyed, above) {
				return !movedOn
			}
		}
		return isLater(l.aboveDestroyed, name)
	})
	return l.followed[cmd]
}

// collapses counts the files that are moved onto one name, if there are several, so that only the last survives.
func (l *line) collapses(cmd *model.Command, effect *model.Effect) int {
	name := l.place(effect.Path)
	_, isUsed := l.taken[name]
	_, isMade := l.made[name]
	mayBeFolder := isMade || l.Machine.Kind(name) == model.Folder
	isOneFile := isLiteral(effect.Path) && !effect.Path.Remote && !mayBeFolder
	if !isOneFile || isUsed || len(l.sources(cmd)) != 1 {
		return 0
	}
	sources := effectsOf(cmd, model.Move)
	if len(sources) == 0 || sources[0].Unresolved() {
		return 0
	}
	if len(l.movedTo[name]) > 1 {
		sources = l.movedTo[name]
	}
	moved := map[string]bool{}
	for _, source := range atMost(maxLookBack, sources) {
		for _, from := range l.reach(cmd, source) {
			if info := lstat(from); info != nil && !info.IsDir() {
				moved[from] = true
			}
		}
	}
	if len(moved) < 2 {
		return 0
	}
	l.later(func() { l.addSmall(slices.Sorted(maps.Keys(moved))...) })
	return len(moved)
}
