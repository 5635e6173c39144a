package tests

import (
	"flag"
	"os/exec"
	"testing"
)

func TestTheGoAPIIsRecordedAndKeepsTheReleases(t *testing.T) {
	t.Parallel()
	checkAPI(t, "go", "-C", "tools/api", "run", ".")
}

func TestTheNpmAPIIsRecordedAndKeepsTheReleases(t *testing.T) {
	t.Parallel()
	checkAPI(t, "node", "--import", "tsx", "js/tools/api.ts")
}

func checkAPI(t *testing.T, program string, args ...string) {
	t.Helper()
	if flag.Lookup("koromo.update").Value.String() == "true" {
		args = append(args, "-update")
	}
	cmd := exec.Command(program, args...)
	cmd.Dir = ".."
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
