#!/usr/bin/env bash
# Takes the pictures of the window again. It needs build/boardmark, Xvfb, xdotool, xclip and ImageMagick.
set -euo pipefail
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" --on-display
images=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work
mkdir "$work/boardmark"

# start APPEARANCE EXAMPLE. Without an example it starts a new document.
start() {
    printf '[window]\nappearance=%s\n' "$1" >"$work/boardmark/boardmark.ini"
    "$images/../../build/boardmark" ${2:+"$images/../../resources/examples/$2"} &
    local window
    window=$(xdotool search --sync --onlyvisible --pid $! --name Boardmark)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus "$window" mousemove 640 715 sleep 1
}

stop() {
    kill $!
    wait $! || true
    rm -rf "$work/boardmark/recovery"
}

# shoot OUT APPEARANCE EXAMPLE [xdotool commands]
shoot() {
    start "$2" "$3"
    (($# == 3)) || xdotool "${@:4}" sleep 1
    import -window root -strip -dither None -colors 255 PNG8:"$images/$1"
    stop
}

shoot window.png light go.txt
shoot chess.png light markdown.txt
shoot browser.png light sgf.txt key n
shoot handout.png light ../../docs/images/problems.txt key ctrl+alt+p
# The lesson of the user guide, on a corner of the board.
shoot page.png dark "" key F5 type --args 1 "## The 3-3 invasion" key Return type --args 1 "White takes " key ctrl+b \
    type --args 1 "the corner" key ctrl+b type --args 1 " at once." mousemove 895 272 click 1 mousemove 922 245 click 1 \
    mousemove 895 245 click 1 mousemove 922 272 click 1 mousemove 840 190 click 1 key ctrl+z ctrl+k Escape \
    type --args 1 "How does Black go on?" key Return ctrl+shift+h type --args 1 "With a hane." key ctrl+Return

# The README's animation: a frame after each step.
frames=()
step() {
    xdotool "${@:2}" sleep 0.7
    import -window root "$work/${#frames[@]}.png"
    frames+=(-delay "$1" "$work/${#frames[@]}.png")
}
start light ""
xclip -selection clipboard "$images/../../resources/examples/go.txt" >/dev/null 2>&1
step 100
step 180 key ctrl+v
step 60 mousemove 511 365
step 110 click 1
step 50 mousemove 730 190
step 160 click 1
step 300 mousemove 640 715 key F5
stop
convert "${frames[@]}" -resize 75% +dither -colors 96 +remap -layers optimize "$images/tour.gif"
