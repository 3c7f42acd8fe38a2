#!/usr/bin/env bash
# Takes the pictures of the window again. It needs build/boardmark, Xvfb, xdotool and ImageMagick.
set -euo pipefail
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" --on-display
images=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work
mkdir "$work/boardmark"

# shoot OUT APPEARANCE EXAMPLE [xdotool commands]. Without an example it starts a new document.
shoot() {
    printf '[window]\nappearance=%s\n' "$2" >"$work/boardmark/boardmark.ini"
    "$images/../../build/boardmark" ${3:+"$images/../../resources/examples/$3"} &
    local window
    window=$(xdotool search --sync --onlyvisible --pid $! --name Boardmark)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus "$window" mousemove 640 715 sleep 1
    (($# == 3)) || xdotool "${@:4}" sleep 1
    import -window root -strip -dither None -colors 255 PNG8:"$images/$1"
    kill $!
    wait $! || true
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
