#compdef boardmark

local -a subcommands=(
    'check:list the errors and warnings in the files'
    'inspect:print the diagrams as JSON'
    'edit:edit diagrams, leaving the other text unchanged'
    'convert:print the diagrams in another format'
    'render:draw the diagrams as images, pages or an animation'
    'tiles:write the set of GIF tiles'
)
local -a help=('(-h --help)'{-h,--help}'[show help]')
local -a input=(
    $help '*:file:_files'
    '--encoding[read the file in this encoding instead of detecting it]:NAME:(UTF-8 UTF-16LE UTF-16BE windows-1252 GB18030 Big5 Shift_JIS EUC-KR)'
    '--prose[read the text between the diagrams in this markup]:NAME:(plain bbcode senseis wikitext markdown html latex)'
)
local -a output=('(-o --output)'{-o,--output}'[the file to write]:OUT:_files')
local -a record=(
    '--game[the game in a record of several]:N or all:(all)'
    '--rating[only the problems with such a rating]:A-B: '
    '--motif[only the problems with this theme]:NAME: '
    '--limit[at most this many games or problems]:N: '
    '--variation[the line of play; 1 is the main line]:N or all:(all)'
    '--at[the position after N moves or plies]:N or end:(end)'
    '--moves[these moves, numbered]:A-B: '
    '--split[start a new Go diagram every N moves]:N: '
    '--figures[make a captioned Go figure of every N moves]:N: '
    '--from-branch[start the variation where it branches]'
    '--from-one[number the Go moves from 1]'
    '--pages[the pages of a PDF to read diagrams from]:A-B: '
)
local -a specs

case $((CURRENT > 2)):$words[2] in
    1:check) specs=($input '--engine[have this UCI engine check each chess problem]:PROGRAM:_command_names -e') ;;
    1:inspect) specs=($input $record '--mentions[list the moves that the prose names]' '--exercises[list the problems]') ;;
    1:edit)
        specs=(
            $input $output
            '*--set[put a symbol on a point or square]:PLACE=CODE: '
            '*--tidy[give the diagram the standard layout]'
            '*--write-out[replace a list of moves by its position]'
            '*--delete[remove the diagram, but not its prose]'
            '*--duplicate[add a copy, which the next actions apply to]'
            '*--move-to[make it diagram N, and take its prose along]:N: '
            '*--to[convert the diagram in place]:FORMAT:(go sl sgf-post sgf-fence tiles goban igo psgo chess markdown chesser fen shortcode talkchess boardimage lichess-image pgn latex)'
            '*--turn[turn the board clockwise]:degrees:(90 180 270)'
            '*--mirror[mirror left and right]'
            '*--swap-colors[swap black and white]'
            '*--crop[crop between two points or squares]:corners or auto:(auto)'
            '--diagram[the diagram to edit, if not the first]:N or all:(all)'
            '--strict[fail if anything would be lost]'
            '--in-place[change the file itself]'
            '*--play[play moves, with follow-up diagrams as needed]:MOVES: '
            '*--branch[add a diagram of the position after move N]:N or end:(end)'
            '*--insert[insert Go moves before move N, and renumber the rest]:N and MOVES: '
            '*--remove[delete Go moves, and renumber the rest]:A-B: '
            '*--mark[draw chess arrows and highlights such as Rg1f3,Ge4, or take them away]:MARKS: '
            '*--replace[change a chess move and what follows from it]:move\:new:'
            '--keep-prose[leave the moves in the prose as they are]'
            '--carry[make each --set in all related diagrams as well]'
        ) ;;
    1:convert)
        specs=(
            $input $output $record
            '--to[the format to print]:FORMAT:(go sl sgf-post sgf-fence tiles goban igo psgo chess markdown chesser fen shortcode talkchess boardimage lichess-image pgn latex pgn-tree sgf sgf-tree)'
            '--diagram[only this diagram]:N: '
            '--strict[fail if the format cannot hold everything]'
            '--comments[write a record’s comments as prose between its diagrams]'
            '--crop[crop each Go game of a record to its stones]:auto:(auto)'
        ) ;;
    1:render)
        specs=(
            $input $output $record
            '--overwrite[replace other files that have the names of the pictures]'
            '--diagram[only this diagram]:N: '
            '--cell[the size of a point or square in pixels]:PX: '
            '--width[the width of the image in pixels]:PX: '
            '--mm[the width of the image in millimetres]:MM: '
            '--dpi[pixels per inch]:N: '
            '--theme[the colours and style]:NAME:(wood shaded book dark)'
            '--pieces[a folder of your own chess pieces]:DIR:_files -/'
            '--transparent[leave out the background]'
            '--no-caption[leave out captions]'
            '--coordinates[show or hide coordinates, whatever the diagram says]:on or off:(on off)'
            '--outlines[write the text in an SVG as outlines]'
            '--no-source[do not store the diagram’s markup in a PNG or SVG]'
            '--delay[milliseconds between the frames of a GIF]:MS: '
            '--with-text[make a PDF of the whole post, prose included]'
            '--layout[the pages of a whole post]:NAME:(article book magazine)'
            '--columns[columns of text on those pages]:N:(1 2)'
            '--font[the font of a whole post’s text]:NAME: '
            '--figurines[show pieces in place of their letters in chess moves]'
            '--playable[give a web page a board that steps through the moves]'
            '--short-numbers[show Go moves from 100 on as their last two digits]'
            '--worksheet[lay a PDF out as pages of numbered diagrams]'
            '--title[the worksheet’s title]:TEXT: '
            '--paper[the paper of a worksheet or a whole post]:paper:(a4 letter a5)'
            '--grid[columns and rows of diagrams on a page]:CxR: '
            '--no-failures[leave the failing lines out of the solutions]'
            '--name-line[add a line for a name]'
            '--answer-lines[add ruled lines under each problem]:N: '
            '--hide-moves[show only the problems]'
            '--solutions[show the problems, and their solutions at the end]'
            '--turn-black[show chess problems with Black to move from Black’s side]'
            '--turn-sign[show whose turn it is in chess]'
            '--piece-count[show the number of chess pieces, as problems do]'
            '--crop[show a part of the board, with its true coordinates]:A and B or auto:(auto)'
            '--cell-mm[the size of a point or square in millimetres]:MM: '
            '--caption-font[the font of captions]:NAME: '
            '--caption-pt[the size of captions in points]:PT: '
        ) ;;
    1:tiles) specs=($help '--overwrite[replace other files that have the names of the tiles]' '1:folder:_files -/') ;;
    *)
        ((CURRENT > 2)) || _describe command subcommands
        _arguments $help '--version[show the version]' '*:file:_files'
        return ;;
esac
shift words
((CURRENT--))
_arguments $specs
