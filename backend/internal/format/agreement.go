package format

import (
	"slices"

	"minesweeper/backend/internal/game"
	"minesweeper/backend/internal/i18n"
	"minesweeper/backend/internal/input"
	"minesweeper/backend/internal/record"
)

// This file checks that the game which we play is the one that was recorded.

// A Claim is what a file says of its game's result.
type Claim string

// The claims. Some formats only tell a win from anything else.
const (
	claimWon        = Claim(game.Won)
	claimLost       = Claim(game.Lost)
	claimUnfinished = Claim(game.Unfinished)
	claimNotWon     = Claim("not_won")
)

// Words returns the claim as it stands in a sentence.
func (c Claim) Words() i18n.Message { return i18n.New("format.ending." + string(c)) }

func (c Claim) fits(result game.Result) bool {
	return c == Claim(result) || c == claimNotWon && result != game.Won
}

// claim notes a result that the file states. It may do so in several places.
func (r *recording) claim(c Claim) {
	if c != "" && !slices.Contains(r.claims, c) {
		r.claims = append(r.claims, c)
	}
}

func wonIf(won bool) Claim {
	if won {
		return claimWon
	}
	return claimNotWon
}

// falseClaim returns a claim that the events do not bear out, if there is one.
func (r *recording) falseClaim() Claim {
	if len(r.claims) == 0 {
		return ""
	}
	result := r.Play().Game.Result()
	for _, c := range r.claims {
		if !c.fits(result) {
			return c
		}
	}
	return ""
}

// checked makes an error of a replay that does not end as its file says.
func checked(file File, err error) (File, error) {
	switch {
	case err != nil:
		return File{}, err
	case file.Stated == "":
		return file, nil
	}
	played := Claim(file.Record.Play().Game.Result())
	return file, i18n.New("format.disagrees", "stated", file.Stated.Words(), "played", played.Words())
}

// A foreignRule is one that a game was played by, and that we do not have.
type foreignRule struct {
	refusal error
	idle    func(record.Record) bool // whether our rules play that game all the same
}

// playedBy notes a foreign rule. They all help the player.
func (r *recording) playedBy(rule foreignRule) {
	r.foreign, r.Origin.Assisted = append(r.foreign, rule), true
}

// refusal names the first foreign rule that may have changed the game.
func (r *recording) refusal() error {
	for _, rule := range r.foreign {
		if !rule.idle(r.Record) {
			return rule.refusal
		}
	}
	return nil
}

func never(record.Record) bool { return false }

func ends(r record.Record) bool { return r.Play().Game.Over() }

func hitsNoMine(r record.Record) bool { return r.Play().Game.Result() != game.Lost }

// needsNoFlags reports whether a game would go the same way with more of its
// mines flagged: such a flag only lets a chord work, or guards its mine.
func needsNoFlags(r record.Record) bool {
	p := r.Start()
	for _, e := range r.Events {
		if p.Apply(e).Action == input.ChordCell {
			return false
		}
	}
	return p.Game.Result() != game.Lost
}
