#!/usr/bin/env bash
# Draws the gallery and the piece sheet again. It needs build/boardmark, ImageMagick and pdftoppm.
set -euo pipefail
images=$(cd "$(dirname "$0")" && pwd)
boardmark=$images/../../build/boardmark
examples=$images/../../resources/examples
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for theme in wood shaded book dark; do
    "$boardmark" render "$examples/go.txt" --diagram 1 --theme $theme --width 260 -o go-$theme.png
    "$boardmark" render "$examples/chess.txt" --diagram 1 --theme $theme --width 260 -o chess-$theme.png
done
montage {go,chess}-{wood,shaded,book,dark}.png -tile 4x2 -geometry +6+6 -strip PNG24:"$images/themes.png"

"$boardmark" render "$examples/go.txt" --diagram 1 --width 260 -o "$images/moves.gif"

"$boardmark" render "$images/problems.txt" --theme book --title "Problems" --grid 2x2 --name-line --answer-lines 1 \
    --solutions -o sheet.pdf
pdftoppm -r 200 -png -gray sheet.pdf page
montage page-1.png page-2.png -geometry 440x+6+6 -background '#ccc' -depth 8 -strip "$images/worksheet.png"

# sheet PIXELS OUT LETTER...: each piece twice in each colour, so that it stands on a light and on a dark square.
sheet() {
    local cells='' colour letter
    for colour in l l d d; do
        for letter in "${@:3}"; do cells+="|$letter$colour"; done
    done
    echo "{{Chess diagram 4x$(($# - 2))||$cells}}" | "$boardmark" render - --cell "$1" --coordinates off --no-source -o "$2"
}
pieces=(k q r b n p c a U Z G e t w z M f g m B s h N)
sheet 22 small.png "${pieces[@]}"
sheet 45 medium.png "${pieces[@]}"
for part in 0 1 2; do sheet 200 large$part.png "${pieces[@]:part*8:8}"; done
convert small.png medium.png large{0,1,2}.png -background white -append +dither -colors 96 -strip PNG8:"$images/pieces.png"
