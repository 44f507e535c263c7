package ui

import (
	"embed"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/shellgate/shellgate/cmd/internal/report"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
)

//go:embed page
var page embed.FS

// site is the page of one project.
type site struct {
	dir     string
	journal journal
}

func (s *site) routes(d *door) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		// The frame holds no data. Without a token it asks for one, or takes over a reloaded tab's key.
		if kind, _ := d.look(r.URL.Query().Get("token")); kind != tokenPass && kind != lastingToken {
			w.WriteHeader(http.StatusForbidden)
		}
		frame, _ := page.ReadFile("page/index.html") // It is embedded.
		_, _ = w.Write(frame)                        // The browser may have gone.
	})
	mux.Handle("GET /page/{name}", http.FileServerFS(page))
	mux.Handle("GET /look/{name}", http.FileServerFS(report.Look))
	mux.HandleFunc("POST /api/enter", d.enter)
	mux.HandleFunc("POST /api/leave", d.leave)
	add := func(name string, does reach, handler http.Handler) {
		mux.Handle("POST /api/"+name, d.admit(does, handler))
	}
	add("start", reads, job(s, s.start))
	add("activity", reads, job(s, s.activity))
	add("activity/live", watches, job(s, s.activity))
	add("activity/export", reads, job(s, s.export))
	add("activity/decision", reads, job(s, s.decision))
	add("activity/grant", changes, job(s, s.grant))
	add("undo", reads, job(s, snapshots))
	add("undo/plan", reads, job(s, planRestore))
	add("undo/restore", changes, job(s, restoreChosen))
	add("try", reads, job(s, s.try))
	add("try/example", reads, job(s, withExample))
	add("policy", reads, job(s, policyFiles))
	add("policy/new", reads, job(s, newPolicyFile))
	add("policy/check", reads, job(s, checkDraft))
	add("policy/flips", reads, job(s, flipsOf))
	add("policy/save", changes, job(s, saveDraft))
	add("rules", reads, job(s, rulesInForce))
	add("rules/explain", reads, job(s, explainRule))
	add("rules/mode", changes, job(s, setMode))
	add("trust", reads, job(s, reviewTrust))
	add("trust/give", changes, job(s, giveTrust))
	add("trust/revoke", changes, job(s, revokeTrust))
	add("status", reads, job(s, statusOf))
	add("status/savings", reads, job(s, savingsOf))
	add("status/approve", changes, job(s, approveWork))
	add("status/allow", changes, job(s, allowSuggested))
	return d.screen(mux)
}

// nothing is the question of a job that needs none.
type nothing struct{}

// job turns a function into a handler of JSON. The policy is read anew each time, as the hook would.
func job[Question, Answer any](s *site, do func(*hook.Guard, Question) (Answer, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var question Question
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit.EventBytes)).Decode(&question); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		switch answer, err := do(hook.Open(machine.New(), s.dir, ""), question); {
		case errors.Is(err, errChangedOnDisk):
			http.Error(w, err.Error(), http.StatusConflict)
		case err != nil:
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		default:
			reply(w, answer)
		}
	})
}

func reply[Answer any](w http.ResponseWriter, answer Answer) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // The browser may have gone.
}

// opening is what the page needs to choose its first view.
type opening struct {
	Project string `json:"project"`
	HasLog  bool   `json:"hasLog"`
}

func (s *site) start(g *hook.Guard, _ nothing) (opening, error) {
	records, _, _ := s.journal.read(g) // The Activity view tells of a log that can't be read.
	return opening{Project: g.Folders.Project, HasLog: len(records) > 0}, nil
}
