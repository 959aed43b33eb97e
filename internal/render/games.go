package render

import _ "embed"

// Games is a PNG with an easy board of each game. It is drawn ahead, by TestThePictureOfTheGamesIsUpToDate.
//
//go:embed games.png
var Games []byte
