package client

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func TestDeliveryIsWhatTheAnswerCarries(t *testing.T) {
	for _, name := range Names() {
		for _, kind := range event.Kinds() {
			for _, verdict := range []model.Verdict{model.Pass, model.Deny} {
				ev := event.Event{Client: name, Kind: kind}
				carried := bytes.Contains(Encode(ev, event.Answer{Verdict: verdict, Context: "a hint"}),
					[]byte("a hint"))
				if claimed := abilitiesOf(&ev).TakesContext(verdict); claimed != carried {
					t.Errorf("%s %s with %s: takes context = %v, carried = %v", name, kind, verdict, claimed, carried)
				}
			}
		}
	}
}

func TestCodexWorkdirDoesNotChooseTheProject(t *testing.T) {
	t.Chdir(t.TempDir())
	conversation, _ := os.Getwd()
	if ev := mustDecode(t, event.Codex, preTool("PreToolUse", "Bash", `{"command":"ls"}`)); ev.Project != conversation {
		t.Errorf("project %q, want %q", ev.Project, conversation)
	}
}

func TestCursorsOtherRootsAreGivenFolders(t *testing.T) {
	ev := mustDecode(t, event.Cursor, `{"hook_event_name":"stop","cwd":"/b/x","workspace_roots":["/a","/b","/c:/d"]}`)
	if ev.Project != "/b" || !slices.Equal(ev.Folders, []string{"/a", "c:/d"}) {
		t.Errorf("project %q, folders %q", ev.Project, ev.Folders)
	}
}

func TestModeAndSubagentType(t *testing.T) {
	ev := mustDecode(t, event.Claude, `{"hook_event_name":"Stop","permission_mode":"plan","agent_type":"Explore"}`)
	if ev.Mode != event.PlanMode || ev.AgentType != "Explore" {
		t.Errorf("mode %q, subagent type %q", ev.Mode, ev.AgentType)
	}
}
