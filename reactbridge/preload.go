package reactbridge

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/assets"
)

// Preload starts to load images by the names that an Image's src takes. They stay in memory, whatever
// Limits.AssetBytes says, until the list's Release. Its Progress changes as the UI is updated.
func Preload(host Host, names ...string) *assets.Preload {
	return (*assets.Preload)(host.bridge().scene.Assets.Preload(names...))
}

// scriptPreload is the list of one usePreload.
type scriptPreload struct {
	*assets.Preload
	id uint64
	// callID waits for the progress to differ from told. It is zero while no call waits.
	callID uint64
	told   assets.Progress
}

// preloads holds images for the script.
type preloads struct{ *Bridge }

// ask starts a list if its id is new, and has a call answered once the list has come further.
func (b preloads) ask(id uint64, names gjson.Result, callID uint64) {
	if b.script == nil {
		return
	}
	list := b.find(id)
	if list == nil {
		var sources []string
		for _, name := range names.Array() {
			sources = append(sources, name.String())
		}
		list = &scriptPreload{Preload: Preload(b, sources...), id: id, told: assets.Progress{Total: len(sources)}}
		b.script.preloads = append(b.script.preloads, list)
	}
	list.callID = callID
}

func (b preloads) find(id uint64) *scriptPreload {
	if b.script != nil {
		for _, list := range b.script.preloads {
			if list.id == id {
				return list
			}
		}
	}
	return nil
}

// release answers a call that still waits with null.
func (b preloads) release(id uint64) {
	list := b.find(id)
	if list == nil {
		return
	}
	if list.callID != 0 {
		b.answer(b.script, list.callID, []byte("null"), nil)
	}
	list.Release()
	b.script.preloads = slices.DeleteFunc(b.script.preloads, func(other *scriptPreload) bool { return other == list })
}

// report answers for each list that has come further.
func (b preloads) report() {
	if b.script == nil {
		return
	}
	for _, list := range b.script.preloads {
		if list.callID == 0 || list.Progress() == list.told {
			continue
		}
		list.told = list.Progress()
		messages := []string{}
		if err := list.Err(); err != nil {
			messages = strings.Split(err.Error(), "\n")
		}
		data, err := json.Marshal(object{"loaded": list.told.Loaded, "failed": list.told.Failed, "errors": messages})
		b.answer(b.script, list.callID, data, err)
		list.callID = 0
	}
}
