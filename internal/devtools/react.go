package devtools

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/toolname"
	"github.com/koromo-ui/koromo/reactbridge"
)

// reactLink carries messages between React DevTools and its backend, which js/src/tools/devtools.ts runs in the script.
type reactLink struct {
	marks *highlighter
	// port is the project's setting, or 0. The script has no say in it.
	port func() int
	// ready says that a script has loaded the backend.
	ready  bool
	socket *socket
	// connection is nil while DevTools is away. serial tells it from earlier ones, whose late messages are dropped.
	connection *connection
	serial     int

	opened   reactbridge.Event[int]
	received reactbridge.Event[string]
	closed   reactbridge.Event[struct{}]
}

// LinkReact connects the script to the standalone React DevTools, for as long as port returns other than 0.
func (t *Tools) LinkReact(app *ecs.App, port func() int) {
	bridge := reactbridge.From(app.World())
	const prefix = toolname.Prefix + "devtools:"
	link := &reactLink{
		marks: &t.highlighter, port: port,
		opened:   reactbridge.NewEvent[int](bridge, prefix+"opened"),
		received: reactbridge.NewEvent[string](bridge, prefix+"received"),
		closed:   reactbridge.NewEvent[struct{}](bridge, prefix+"closed"),
	}
	t.highlighter.onPick = reactbridge.NewEvent[mark](bridge, prefix+"picked").Emit
	reactbridge.Handle(bridge, prefix+"ready", link.start)
	reactbridge.Handle(bridge, prefix+"send", link.send)
	reactbridge.Handle(bridge, prefix+"highlight", func(marks []mark) { t.highlighter.chosen = marks })
	reactbridge.Handle(bridge, prefix+"trace", func(marks []mark) { t.highlighter.traced = marks })
	reactbridge.Handle(bridge, prefix+"pick", func(picking bool) { t.highlighter.picking = picking })
	app.AddSystems(ecs.PreUpdate, func(*ecs.World) { link.update() })
	app.OnClose(link.stop)
}

// start follows each new VM. DevTools forgets the old one's components only when its connection ends.
func (l *reactLink) start() {
	l.stop()
	l.ready = true
}

func (l *reactLink) stop() {
	if l.socket != nil {
		l.socket.close()
		l.socket = nil
	}
	l.disconnect()
}

func (l *reactLink) disconnect() {
	if l.connection != nil {
		l.connection = nil
		l.closed.Emit(struct{}{})
		l.marks.reset()
	}
}

type outgoingText struct {
	Connection int    `json:"connection"`
	Text       string `json:"text"`
}

func (l *reactLink) send(message outgoingText) {
	if l.connection != nil && message.Connection == l.serial {
		l.connection.send(message.Text)
	}
}

func (l *reactLink) update() {
	port := l.port()
	if l.socket != nil && l.socket.port != port {
		l.stop()
	}
	if port == 0 || !l.ready {
		return
	}
	if l.socket == nil {
		l.socket = openSocket(port)
	}
	for range len(l.socket.news) {
		switch news := <-l.socket.news; {
		case news.opened != nil:
			l.connection = news.opened
			l.serial++
			l.opened.Emit(l.serial)
		case news.text != "":
			l.received.Emit(news.text)
		default:
			l.disconnect()
		}
	}
}
