package undo

import (
	"errors"
	"testing"
)

func TestAWalkEndsWhenItsTimeIsSpent(t *testing.T) {
	survey, folder := &Survey{}, t.TempDir()
	if _, err := survey.walker(maxListed).list(folder); err != nil {
		t.Fatal(err)
	}
	survey.walkTime += maxWalkTime + 1
	if _, err := survey.walker(maxListed).list(folder); !errors.Is(err, errTooMany) {
		t.Errorf("got %v", err)
	}
}
