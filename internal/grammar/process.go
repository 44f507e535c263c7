package grammar

import "strings"

// commonProcesses are names that many unrelated processes have.
const commonProcesses = `node nodejs node.js deno bun npm npx pnpm yarn python python? python?.? python?.?? ruby perl php java dotnet go cargo
	make sh bash zsh fish pwsh ssh sshd tmux screen git vim nvim shellgate claude codex cursor code electron chrome chromium google?chrome
	firefox safari terminal iterm2 docker dockerd containerd postgres mysqld mongod redis redis-server nginx systemd init launchd
	xorg loginwindow windowserver server dev app test ? ?? .??`

// IsCommonProcess reports whether a name, or a pattern such as "[n]ode|vite", picks many unrelated processes.
func IsCommonProcess(pattern string) bool {
	pattern = strings.NewReplacer("[", "", "]", "", `\b`, "", `\`, "").Replace(strings.ToLower(pattern))
	for name := range strings.SplitSeq(pattern, "|") {
		if FitsList(commonProcesses, strings.TrimSuffix(strings.Trim(name, "^$()"), ".exe")) {
			return true
		}
	}
	return false
}
