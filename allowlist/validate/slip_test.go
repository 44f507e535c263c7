package validate

import "testing"

func TestSlipsInPatterns(t *testing.T) {
	for pattern, isSlip := range map[string]bool{
		"git push.": true, "main.": true, "ｇｉｔ ｐｕｓｈ": true,
		"git add .": false, "go test ./...": false, "cd ..": false, "dig example.com.": false, "cat 資料１": false,
	} {
		var found flaws
		if found.slips([]string{pattern}); (len(found) > 0) != isSlip {
			t.Errorf("%q: got %v", pattern, found)
		}
	}
}
