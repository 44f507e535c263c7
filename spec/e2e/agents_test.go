//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"strings"
)

// agent is how to drive one client offline.
type agent struct {
	name         string
	argv         []string // runs one prompt, in a mode where `touch` needs no approval
	settings     string   // the JSON file that install edits, below the home folder
	configure    func(*session)
	approveHooks func(*session)
	shell        func(command string) call
	write        func(path, content string) call
}

const (
	prompt  = "Run the script."
	mockKey = "dummy-key-for-the-mock"
)

func agents() []agent {
	return []agent{claude("acceptEdits"), codex(), gemini(), copilot(), openCode(), omp()}
}

// native is a program in a package for this processor, whose name is where ARCH stands.
func native(path string) string {
	arch := runtime.GOARCH
	if arch == "amd64" {
		arch = "x64"
	} else if strings.HasPrefix(path, "@oven/") {
		arch = "aarch64"
	}
	return clientFile(strings.ReplaceAll(path, "ARCH", arch))
}

func describedShell(tool string) func(string) call {
	return func(command string) call {
		return call{tool, map[string]string{"command": command, "description": "Scripted"}}
	}
}

func fileTool(tool, pathKey, contentKey string) func(path, content string) call {
	return func(path, content string) call {
		return call{tool, map[string]string{pathKey: path, contentKey: content}}
	}
}

func claude(mode string) agent {
	return agent{
		name: "claude",
		argv: []string{
			native("@anthropic-ai/claude-code-linux-ARCH/claude"), "-p", prompt,
			"--output-format", "stream-json", "--verbose", "--permission-mode", mode,
		},
		settings: ".claude/settings.json",
		configure: func(s *session) {
			s.env = append(s.env,
				"ANTHROPIC_BASE_URL="+s.url, "ANTHROPIC_API_KEY="+mockKey,
				"CLAUDE_CODE_TMPDIR="+s.home+"/../tmp",
				"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
				"DISABLE_TELEMETRY=1", "DISABLE_ERROR_REPORTING=1", "DISABLE_AUTOUPDATER=1")
		},
		shell: describedShell("Bash"),
		write: fileTool("Write", "file_path", "content"),
	}
}

func codex() agent {
	return agent{
		name:     "codex",
		argv:     []string{clientFile(".bin/codex"), "exec", "--json", "--sandbox", "workspace-write", prompt},
		settings: ".codex/hooks.json",
		configure: func(s *session) {
			s.env = append(s.env, "MOCK_KEY="+mockKey)
			s.write(".codex/config.toml", fmt.Sprintf(`model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
model_providers.mock = { name = "mock", base_url = "%s/v1", env_key = "MOCK_KEY", wire_api = "responses" }
projects.%q.trust_level = "trusted"
`, s.url, s.project))
		},
		approveHooks: approveCodexHooks,
		shell:        func(command string) call { return call{"exec_command", map[string]string{"cmd": command}} },
		write: func(path, content string) call {
			patch := "*** Begin Patch\n*** Add File: " + path + "\n+" + content + "\n*** End Patch\n"
			return call{"apply_patch", map[string]string{"input": patch}}
		},
	}
}

// approveCodexHooks records what Codex's review screen would, with hashes from Codex itself.
func approveCodexHooks(s *session) {
	s.t.Helper()
	server := s.command(clientFile(".bin/codex"), "app-server")
	requests, _ := server.StdinPipe()
	replies, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		s.t.Fatal(err)
	}
	defer func() { _, _ = requests.Close(), server.Wait() }()
	_, _ = io.WriteString(requests, `{"id":1,"method":"initialize","params":{"clientInfo":{"name":"e2e","version":"1"}}}
{"method":"initialized"}
{"id":2,"method":"hooks/list","params":{"cwds":[`+toJSON(s.project)+"]}}\n")
	var reply struct {
		ID     int
		Result struct {
			Data []struct {
				Hooks []struct{ Key, CurrentHash string }
			}
		}
	}
	for stream := json.NewDecoder(replies); reply.ID != 2; {
		if err := stream.Decode(&reply); err != nil {
			s.t.Fatalf("codex app-server: %v", err)
		}
	}
	config := s.read(".codex/config.toml")
	for _, folder := range reply.Result.Data {
		for _, hook := range folder.Hooks {
			config += fmt.Sprintf("[hooks.state.%q]\ntrusted_hash = %q\n", hook.Key, hook.CurrentHash)
		}
	}
	s.write(".codex/config.toml", config)
}

func gemini() agent {
	return agent{
		name:     "gemini",
		argv:     []string{clientFile(".bin/gemini"), "-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", prompt},
		settings: ".gemini/settings.json",
		configure: func(s *session) {
			s.env = append(s.env, "GEMINI_API_KEY="+mockKey, "GOOGLE_GEMINI_BASE_URL="+s.url)
			s.write(".gemini/trustedFolders.json", toJSON(map[string]string{s.project: "TRUST_FOLDER"}))
			s.write(".gemini/settings.json", `{
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
  "privacy": {"usageStatisticsEnabled": false}
}`)
		},
		shell: describedShell("run_shell_command"),
		write: fileTool("write_file", "file_path", "content"),
	}
}

func copilot() agent {
	return agent{
		name:     "copilot",
		argv:     []string{native("@github/copilot-linux-ARCH/copilot"), "-p", prompt, "--allow-all-tools"},
		settings: ".copilot/hooks/shellgate.json",
		configure: func(s *session) {
			s.env = append(s.env, "COPILOT_OFFLINE=true", "COPILOT_AUTO_UPDATE=false", "COPILOT_MODEL=mock",
				"COPILOT_PROVIDER_BASE_URL="+s.url+"/v1", "COPILOT_PROVIDER_API_KEY="+mockKey)
			s.write(".copilot/config.json", `{"trustedFolders":[`+toJSON(s.project)+`]}`)
		},
		shell: describedShell("bash"),
		write: fileTool("create", "path", "file_text"),
	}
}

func openCode() agent {
	return agent{
		name: "opencode",
		argv: []string{native("opencode-linux-ARCH/bin/opencode"), "run", prompt},
		configure: func(s *session) {
			s.env = append(s.env, "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_MODELS_FETCH=1",
				"OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "OPENCODE_DISABLE_LSP_DOWNLOAD=1", "npm_config_offline=true")
			s.write(".config/opencode/opencode.json", `{
  "autoupdate": false, "share": "disabled", "model": "mock/m", "provider": {"mock": {
  "npm": "@ai-sdk/openai-compatible", "models": {"m": {}},
  "options": {"baseURL": "`+s.url+`/v1", "apiKey": "`+mockKey+`"}}}}`)
		},
		shell: describedShell("bash"),
		write: fileTool("write", "filePath", "content"),
	}
}

func omp() agent {
	return agent{
		name: "omp",
		argv: []string{
			native("@oven/bun-linux-ARCH/bin/bun"), clientFile(".bin/omp"),
			"--model", "mock/m", "--no-lsp", "--no-title", "--auto-approve", "-p", prompt,
		},
		configure: func(s *session) {
			s.write(".omp/agent/models.yml", `providers:
  mock: {baseUrl: "`+s.url+`/v1", apiKey: `+mockKey+`, api: openai-completions, models: [{id: m}]}
`)
		},
		shell: func(command string) call { return call{"bash", map[string]string{"command": command}} },
		write: fileTool("write", "path", "content"),
	}
}
