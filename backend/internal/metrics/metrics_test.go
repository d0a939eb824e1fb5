package metrics_test

import (
	"encoding/json"
	"testing"

	"minesweeper/backend/internal/board/boardtest"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/metrics"
	"minesweeper/backend/internal/record"
)

func TestFiguresOfALostGameAndOfAnUnplayedOne(t *testing.T) {
	r := record.Record{Layout: boardtest.Layout(t, "..*. ..*."), Events: []input.Event{
		input.At(input.Open, 1000, 0, 0), input.At(input.Flag, 1500, 0, 2), input.At(input.Open, 3000, 1, 2),
	}}
	for events, want := range map[int]string{
		3: `{"result":"lost","time_ms":2000,"bbbv":3,"bbbv_solved":1,"openings":1,"islands":1,"left":2,"right":1,` +
			`"double":0,"bbbv_per_second":0.5,"efficiency":0.3333333333333333,"estimated_ms":6000}`,
		0: `{"result":"unfinished","time_ms":0,"bbbv":3,"bbbv_solved":0,"openings":1,"islands":1,"left":0,"right":0,` +
			`"double":0,"bbbv_per_second":null,"efficiency":null,"estimated_ms":null}`,
	} {
		if got, err := json.Marshal(metrics.At(r.Layout, r.PlayTo(events))); string(got) != want {
			t.Errorf("after %d events: %s, %v", events, got, err)
		}
	}
}
