package tests

import (
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/drive"
)

// Each row takes 2 ms until the urgent update has shown, so the transition would take 8 s by itself.
const slowTransition = `let hurried = false;
	function Slow({ first }) {
		if (first && !hurried) log("rendering");
		for (const end = Date.now() + 2; !hurried && Date.now() < end; );
		return null;
	}
	const List = React.memo(({ rows }) => Array.from({ length: rows }, (_, i) => <Slow key={i} first={i === 0} />));
	function App() {
		const [rows, setRows] = useState(0);
		const [urgent, setUrgent] = useState(false);
		React.useLayoutEffect(() => { hurried = urgent; log("shown", urgent, rows); }, [urgent, rows]);
		return <>
			<Node hotkeys={["s"]} onHotkey={() => React.startTransition(() => setRows(4000))} />
			<Node hotkeys={["u"]} onHotkey={() => setUrgent(true)} />
			<List rows={rows} />
		</>;
	}`

func TestATransitionGivesWayToAnUrgentUpdate(t *testing.T) {
	t.Parallel()
	s := mount(t, slowTransition)
	s.Settle()
	s.scene().RealTime = true
	pressAndAwait := func(key, line string) {
		downs, ups := drive.ChordEvents(key)
		s.scene().Router.Feed(append(downs, ups...)...)
		for end := time.Now().Add(time.Minute); !strings.Contains(s.console.String(), line) && time.Now().Before(end); {
			s.App().Step(time.Millisecond)
			time.Sleep(time.Millisecond)
		}
	}
	pressAndAwait("s", "rendering")
	pressAndAwait("u", " 4000")
	s.logged("shown false 0", "rendering", "shown true 0", "shown true 4000")
}

func TestTheClockOfATestStandsStillWithinATurn(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		return <Button testID="wait" onClick={() => {
			const start = performance.now();
			for (const end = Date.now() + 10; Date.now() < end; );
			log(performance.now() - start);
		}} />;
	}`)
	s.Click("#wait")
	s.logged("0")
}
