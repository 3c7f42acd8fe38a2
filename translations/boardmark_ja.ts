<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>%1 以上の整数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>two numbers, such as %1</source>
        <translation>2 つの数（例: %1）</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 が必要です。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 と %2 は同時に使えません。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>予期しない引数「%1」があります。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Expected: %3.</source>
        <translation>%1 に「%2」は指定できません。有効な値: %3。</translation>
    </message>
    <message>
        <source>Print the diagrams as JSON.</source>
        <translation>図を JSON で出力します。</translation>
    </message>
    <message>
        <source>Print the diagrams in another format.</source>
        <translation>図を別の形式で出力します。</translation>
    </message>
    <message>
        <source>Draw the diagrams as images, pages or an animation.</source>
        <translation>図を画像、ページ、アニメーションとして描画します。</translation>
    </message>
    <message>
        <source>Boardmark edits Go and chess diagrams.</source>
        <translation>Boardmark は囲碁とチェスの図のエディターです。</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>エディターを開きます。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Each command has its own --help. A FILE of - is standard input.</source>
        <translation>各コマンドに --help があります。FILE に - を指定すると標準入力を読みます。</translation>
    </message>
    <message>
        <source>“%1” is not a command, an option or a file. See boardmark --help.</source>
        <translation>「%1」はコマンド、オプション、ファイルのいずれでもありません。boardmark --help を参照してください。</translation>
    </message>
    <message>
        <source>The editor needs a display. See boardmark --help for what works without one.</source>
        <translation>エディターにはディスプレイが必要です。ディスプレイなしで使える機能は boardmark --help を参照してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>標準出力</translation>
    </message>
    <message>
        <source>Only this diagram.</source>
        <translation>この図のみ。</translation>
    </message>
    <message>
        <source>The size of a point or square in pixels.</source>
        <translation>交点またはマスの大きさ（ピクセル）。</translation>
    </message>
    <message>
        <source>The width of the image in pixels.</source>
        <translation>画像の幅（ピクセル）。</translation>
    </message>
    <message>
        <source>The width of the image in millimetres.</source>
        <translation>画像の幅（ミリメートル）。</translation>
    </message>
    <message>
        <source>A folder of your own chess pieces.</source>
        <translation>独自のチェスの駒を入れたフォルダー。</translation>
    </message>
    <message>
        <source>Leave out the background.</source>
        <translation>背景を省きます。</translation>
    </message>
    <message>
        <source>Leave out captions.</source>
        <translation>キャプションを省きます。</translation>
    </message>
    <message>
        <source>Show or hide coordinates, whatever the diagram says.</source>
        <translation>図の指定にかかわらず、座標を表示または非表示にします。</translation>
    </message>
    <message>
        <source>Write the text in an SVG as outlines.</source>
        <translation>SVG 内の文字をアウトライン化します。</translation>
    </message>
    <message>
        <source>Do not store the diagram&apos;s markup in a PNG or SVG.</source>
        <translation>PNG や SVG に図のコードを保存しません。</translation>
    </message>
    <message>
        <source>Milliseconds between the frames of a GIF.</source>
        <translation>GIF のフレーム間隔（ミリ秒）。</translation>
    </message>
    <message>
        <source>Lay a PDF out as pages of numbered diagrams.</source>
        <translation>番号付きの図を PDF のページに並べます。</translation>
    </message>
    <message>
        <source>The worksheet&apos;s title.</source>
        <translation>問題用紙のタイトル。</translation>
    </message>
    <message>
        <source>Columns and rows of diagrams on a page.</source>
        <translation>1 ページに並べる図の列数と行数。</translation>
    </message>
    <message>
        <source>%1 has no pieces named like wK.svg or Chess_klt45.svg.</source>
        <translation>%1 には wK.svg や Chess_klt45.svg のような名前の駒がありません。</translation>
    </message>
    <message>
        <source>%1 has several diagrams. Choose one with --diagram N, or put {n} in the output&apos;s name to write them all.</source>
        <translation>%1 には複数の図があります。--diagram N で 1 つ選ぶか、出力名に {n} を含めてすべて書き出してください。</translation>
    </message>
    <message>
        <source>Read the file in this encoding instead of detecting it.</source>
        <translation>自動判別せず、この文字コードでファイルを読みます。</translation>
    </message>
    <message>
        <source>The line of play; 1 is the main line.</source>
        <translation>変化の番号。1 は本譜です。</translation>
    </message>
    <message>
        <source>Start a new Go diagram every N moves.</source>
        <translation>N 手ごとに新しい囲碁の図にします。</translation>
    </message>
    <message>
        <source>--%1 is for game records, and %2 is not one.</source>
        <translation>--%1 は棋譜用ですが、%2 は棋譜ではありません。</translation>
    </message>
    <message>
        <source>%1 has no game %2; the last is %3.</source>
        <translation>%1 に第 %2 局はありません。最後は第 %3 局です。</translation>
    </message>
    <message>
        <source>%1 has no variation %2; the last is %3.</source>
        <translation>%1 に変化 %2 はありません。最後は %3 です。</translation>
    </message>
    <message>
        <source>%1 has no move %2; the last is %3.</source>
        <translation>%1 に %2 手目はありません。最後は %3 手目です。</translation>
    </message>
    <message>
        <source>%1 has no diagram %2; the last is %3.</source>
        <translation>%1 に図 %2 はありません。最後は図 %3 です。</translation>
    </message>
    <message>
        <source>There is no diagram in %1.</source>
        <translation>%1 に図がありません。</translation>
    </message>
    <message>
        <source>%1 is a game record or an image, and is never overwritten.</source>
        <translation>%1 は棋譜または画像のため、上書きしません。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>標準出力の代わりにこのファイルに書き込みます。</translation>
    </message>
    <message>
        <source>“%1” is not on this board.</source>
        <translation>「%1」はこの盤上にありません。</translation>
    </message>
    <message>
        <source>“%1” is not a diagram symbol.</source>
        <translation>「%1」は図の記号ではありません。</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and is left out.</source>
        <translation>この図は別のゲームのものなので省かれます。</translation>
    </message>
    <message>
        <source>Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated.</source>
        <translation>交点やマスに記号を置きます: Q16=X, 3:4=., e4=kl。複数回指定できます。</translation>
    </message>
    <message>
        <source>The diagram to edit, if not the first.</source>
        <translation>編集する図（省略時は最初の図）。</translation>
    </message>
    <message>
        <source>Change the file itself.</source>
        <translation>ファイルを直接変更します。</translation>
    </message>
    <message>
        <source>%1 is a game record. Convert it to a diagram first.</source>
        <translation>%1 は棋譜です。先に図に変換してください。</translation>
    </message>
    <message>
        <source>The text has characters that %1 cannot hold.</source>
        <translation>テキストに %1 で表せない文字があります。</translation>
    </message>
    <message>
        <source>Fail if the format cannot hold everything.</source>
        <translation>その形式で表せないものがあればエラーにします。</translation>
    </message>
    <message>
        <source>Write a record&apos;s comments as prose between its diagrams.</source>
        <translation>棋譜のコメントを図の間に本文として書き出します。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>It is not a writable file.</source>
        <translation>書き込み可能なファイルではありません。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Diagram %1: %2</source>
        <translation>図 %1: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>文字コード「%1」は不明です。</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>テキストファイルではありません。</translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation>%1 のテキストではありません。</translation>
    </message>
    <message>
        <source>SGF game record</source>
        <translation>SGF 棋譜</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Numbered move</source>
        <translation>番号付きの着手</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>切り抜き</translation>
    </message>
    <message>
        <source>Board edit</source>
        <translation>盤面の編集</translation>
    </message>
    <message>
        <source>The selection does not fit there.</source>
        <translation>選択範囲がそこには収まりません。</translation>
    </message>
    <message>
        <source>Move with the arrow keys, then press Space again. Escape cancels.</source>
        <translation>矢印キーで移動し、もう一度スペースキーを押してください。Esc で中止します。</translation>
    </message>
    <message>
        <source>The diagram was full, so the sequence goes on in a new one.</source>
        <translation>図がいっぱいになったため、手順は新しい図に続きます。</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>番号を振り直す</translation>
    </message>
    <message>
        <source>Move %1 is gone. Renumber the moves after it?</source>
        <translation>%1 手目がなくなりました。以降の手の番号を振り直しますか？</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Page or address (empty for no link):</source>
        <translation>ページまたはアドレス（空欄でリンクなし）:</translation>
    </message>
    <message>
        <source>New &amp;Go diagram</source>
        <translation>新しい囲碁の図(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>隅(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>辺(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>その他(&amp;O)…</translation>
    </message>
    <message>
        <source>New c&amp;hess diagram</source>
        <translation>新しいチェスの図(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Follow-up diagram</source>
        <translation>続きの図(&amp;F)</translation>
    </message>
    <message>
        <source>Add a diagram</source>
        <translation>図の追加</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Delete a diagram</source>
        <translation>図の削除</translation>
    </message>
    <message>
        <source>&amp;Previous diagram</source>
        <translation>前の図(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next diagram</source>
        <translation>次の図(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>前へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Move l&amp;ater</source>
        <translation>後ろへ移動(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Convert to</source>
        <translation>形式を変換(&amp;C)</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上へ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右へ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下へ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左へ(&amp;L)</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>盤はそこまでです。</translation>
    </message>
    <message>
        <source>To the &amp;whole board</source>
        <translation>盤全体へ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>切り抜き(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>時計回りに回転(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Only a square board can be rotated.</source>
        <translation>回転できるのは正方形の盤だけです。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation>上下反転(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>白黒を入れ替え(&amp;W)</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>白黒を入れ替え</translation>
    </message>
    <message>
        <source>&amp;Flip the view</source>
        <translation>視点を反転(&amp;F)</translation>
    </message>
    <message>
        <source>Flip the view</source>
        <translation>視点を反転</translation>
    </message>
    <message>
        <source>&amp;Start position</source>
        <translation>初期配置(&amp;S)</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>This board has no start position.</source>
        <translation>この盤には初期配置がありません。</translation>
    </message>
    <message>
        <source>C&amp;lear the board</source>
        <translation>盤面をクリア(&amp;L)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>一手戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>一手進む(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Edit the caption</source>
        <translation>キャプションを編集(&amp;E)</translation>
    </message>
    <message>
        <source>“%1” is not part of the diagram, and would be removed.</source>
        <translation>「%1」は図の一部ではないため、削除されます。</translation>
    </message>
    <message>
        <source>Convert anyway</source>
        <translation>このまま変換</translation>
    </message>
    <message>
        <source>Rewrite as a grid</source>
        <translation>格子状に書き直す</translation>
    </message>
    <message>
        <source>Reorder diagrams</source>
        <translation>図の並べ替え</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>図</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Copy &amp;markup</source>
        <translation>コードをコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Copy &amp;whole text</source>
        <translation>全文をコピー(&amp;W)</translation>
    </message>
    <message>
        <source>Copied the whole text.</source>
        <translation>全文をコピーしました。</translation>
    </message>
    <message>
        <source>Copy a&amp;s</source>
        <translation>形式を指定してコピー(&amp;S)</translation>
    </message>
    <message>
        <source>Link to the lichess editor</source>
        <translation>lichess エディターへのリンク</translation>
    </message>
    <message>
        <source>Inline tile of the selected point</source>
        <translation>選択した交点のインラインタイル</translation>
    </message>
    <message>
        <source>Copy &amp;description</source>
        <translation>説明をコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Copied a description of the position.</source>
        <translation>局面の説明をコピーしました。</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>検索と置換(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Copied the diagram&apos;s markup.</source>
        <translation>図のコードをコピーしました。</translation>
    </message>
    <message>
        <source>Copy anyway</source>
        <translation>このままコピー</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>%1 としてコピーしました。</translation>
    </message>
    <message>
        <source>The lichess editor has only the 8×8 board.</source>
        <translation>lichess エディターは 8×8 の盤にのみ対応しています。</translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation>先に交点を選択してください。</translation>
    </message>
    <message>
        <source>Copied the selection. It is pasted with its upper left corner at the pointer.</source>
        <translation>選択範囲をコピーしました。左上隅をポインターの位置に合わせて貼り付けられます。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>もう一度書き出し(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation>画像をコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Copied the image.</source>
        <translation>画像をコピーしました。</translation>
    </message>
    <message>
        <source>Copies the image. You can also drag this button into another program.</source>
        <translation>画像をコピーします。このボタンを他のプログラムにドラッグすることもできます。</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>プリンターを使用できませんでした。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>プリンターに送信しました。</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>このまま書き出す</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>別の書き出しを実行中です。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen in en&amp;coding</source>
        <translation>文字コードを指定して開き直す(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>履歴を消去</translation>
    </message>
    <message>
        <source>Save the changes first?</source>
        <translation>先に変更を保存しますか？</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>ディスク上のファイルが変更されました。</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>UTF-8 で保存</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Save to keep the text.</source>
        <translation>ファイルがディスク上にありません。テキストを残すには保存してください。</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded.</source>
        <translation>ディスク上のファイルが変更されたため、再読み込みしました。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select a rectangle</source>
        <translation>カーソルを移動。Shift を押しながらで矩形選択</translation>
    </message>
    <message>
        <source>Go tools</source>
        <translation>囲碁のツール</translation>
    </message>
    <message>
        <source>Chess tools</source>
        <translation>チェスのツール</translation>
    </message>
    <message>
        <source>Forum markup in [go] tags</source>
        <translation>[go] タグ付きのフォーラム記法</translation>
    </message>
    <message>
        <source>The header: White first, coordinates, size 13, first move 21, then the caption</source>
        <translation>ヘッダー: 白先、座標あり、13 路、21 手目から、続いてキャプション</translation>
    </message>
    <message>
        <source>Black: plain, circle, square, triangle, cross</source>
        <translation>黒: 印なし、丸、四角、三角、バツ</translation>
    </message>
    <message>
        <source>White, in the same order</source>
        <translation>白（同じ順）</translation>
    </message>
    <message>
        <source>An empty point, in the same order</source>
        <translation>空点（同じ順）</translation>
    </message>
    <message>
        <source>Ten moves of alternating colours</source>
        <translation>黒白交互の 10 手</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Half stones</source>
        <translation>半分の石</translation>
    </message>
    <message>
        <source>Star point</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>網掛け</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>盤端</translation>
    </message>
    <message>
        <source>An arrow; LN for a line; 3:5 counts from the upper left</source>
        <translation>矢印。線は LN。3:5 は左上から数えた位置</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>黒石と白石</translation>
    </message>
    <message>
        <source>The grid by compass point, the middle, a star point</source>
        <translation>方位で表した盤の線、中央、星</translation>
    </message>
    <message>
        <source>Triangle, square, circle, diamond; G is an empty point</source>
        <translation>三角、四角、丸、ひし形。G は空点</translation>
    </message>
    <message>
        <source>A letter or digit</source>
        <translation>英字または数字</translation>
    </message>
    <message>
        <source>12 in two halves</source>
        <translation>左右半分ずつで表した 12</translation>
    </message>
    <message>
        <source>Alignment, header, the squares from a8 to h1, footer</source>
        <translation>配置、ヘッダー、a8 から h1 までのマス、フッター</translation>
    </message>
    <message>
        <source>Box around a piece</source>
        <translation>駒を枠で囲む</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Ranks from the top; capitals are White, digits count empty squares</source>
        <translation>上のランクから順に記述。大文字は白、数字は空きマスの数</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>ショートカット(&amp;S)</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>&amp;Markup cheat sheet</source>
        <translation>記法早見表(&amp;M)</translation>
    </message>
    <message>
        <source>Markup cheat sheet</source>
        <translation>記法早見表</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>サンプル(&amp;E)</translation>
    </message>
    <message>
        <source>PGN game record</source>
        <translation>PGN 棋譜</translation>
    </message>
    <message>
        <source>&amp;About Boardmark</source>
        <translation>Boardmark について(&amp;A)</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>MIT ライセンスの自由ソフトウェアです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>A diagram after every move</source>
        <translation>1 手ごとに 1 図</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>手順をたどる</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>開始手数</translation>
    </message>
    <message>
        <source>Up to move</source>
        <translation>終了手数</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Diagrams to insert: %1</source>
        <translation>挿入する図の数: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>This text has a plain ASCII board.</source>
        <translation>このテキストには ASCII 文字の盤面があります。</translation>
    </message>
    <message>
        <source>Add it as a diagram</source>
        <translation>図として追加</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>図(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>盤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>+ Go</source>
        <translation>+ 囲碁</translation>
    </message>
    <message>
        <source>+ Chess</source>
        <translation>+ チェス</translation>
    </message>
    <message>
        <source>Boardmark did not close properly. This is the work that was not saved.</source>
        <translation>Boardmark が正常に終了しませんでした。これは保存されていなかった作業内容です。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Chess &amp;pieces</source>
        <translation>チェスの駒(&amp;P)</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Boardmark next starts.</source>
        <translation>言語は Boardmark の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>This diagram has no points yet. Type its rows, or choose a size below.</source>
        <translation>この図にはまだ交点がありません。行を入力するか、下でサイズを選んでください。</translation>
    </message>
    <message>
        <source>There is no diagram in this text. Paste one, or add one from the Diagram menu.</source>
        <translation>このテキストには図がありません。貼り付けるか、「図」メニューから追加してください。</translation>
    </message>
    <message>
        <source>king</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ルーク</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>ビショップ</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>ポーン</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>チャンセラー</translation>
    </message>
    <message>
        <source>archbishop</source>
        <translation>アークビショップ</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>ユニコーン</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>ゼブラ</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>ジラフ</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>エレファント</translation>
    </message>
    <message>
        <source>fool</source>
        <translation>フール</translation>
    </message>
    <message>
        <source>wizard</source>
        <translation>ウィザード</translation>
    </message>
    <message>
        <source>champion</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>mann</source>
        <translation>マン</translation>
    </message>
    <message>
        <source>inverted king</source>
        <translation>逆さのキング</translation>
    </message>
    <message>
        <source>inverted queen</source>
        <translation>逆さのクイーン</translation>
    </message>
    <message>
        <source>inverted rook</source>
        <translation>逆さのルーク</translation>
    </message>
    <message>
        <source>inverted bishop</source>
        <translation>逆さのビショップ</translation>
    </message>
    <message>
        <source>inverted knight</source>
        <translation>逆さのナイト</translation>
    </message>
    <message>
        <source>inverted pawn</source>
        <translation>逆さのポーン</translation>
    </message>
    <message>
        <source>nightrider</source>
        <translation>ナイトライダー</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>black cross</source>
        <translation>黒のバツ</translation>
    </message>
    <message>
        <source>white cross</source>
        <translation>白のバツ</translation>
    </message>
    <message>
        <source>black disc</source>
        <translation>黒丸</translation>
    </message>
    <message>
        <source>white disc</source>
        <translation>白丸</translation>
    </message>
    <message>
        <source>white dot</source>
        <translation>白い点</translation>
    </message>
    <message>
        <source>arrow up and left</source>
        <translation>左上矢印</translation>
    </message>
    <message>
        <source>arrow up</source>
        <translation>上矢印</translation>
    </message>
    <message>
        <source>arrow up and right</source>
        <translation>右上矢印</translation>
    </message>
    <message>
        <source>arrow left</source>
        <translation>左矢印</translation>
    </message>
    <message>
        <source>arrow right</source>
        <translation>右矢印</translation>
    </message>
    <message>
        <source>arrow down and left</source>
        <translation>左下矢印</translation>
    </message>
    <message>
        <source>arrow down</source>
        <translation>下矢印</translation>
    </message>
    <message>
        <source>arrow down and right</source>
        <translation>右下矢印</translation>
    </message>
    <message>
        <source>horizontal double arrow</source>
        <translation>左右の両矢印</translation>
    </message>
    <message>
        <source>vertical double arrow</source>
        <translation>上下の両矢印</translation>
    </message>
    <message>
        <source>rising double arrow</source>
        <translation>右上がりの両矢印</translation>
    </message>
    <message>
        <source>falling double arrow</source>
        <translation>右下がりの両矢印</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>unknown symbol %1</source>
        <translation>不明な記号 %1</translation>
    </message>
    <message>
        <source>white %1</source>
        <translation>白の%1</translation>
    </message>
    <message>
        <source>black %1</source>
        <translation>黒の%1</translation>
    </message>
    <message>
        <source>%1, boxed</source>
        <translation>%1、枠付き</translation>
    </message>
    <message>
        <source>Arrows run along a rank, a file or a diagonal.</source>
        <translation>矢印は縦、横、斜めにのみ引けます。</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>黒石</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>白石</translation>
    </message>
    <message>
        <source>half black, half white stone</source>
        <translation>黒白半々の石</translation>
    </message>
    <message>
        <source>half a black stone</source>
        <translation>半分の黒石</translation>
    </message>
    <message>
        <source>half a white stone</source>
        <translation>半分の白石</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>star point</source>
        <translation>星</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>網掛け</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>inner edge</source>
        <translation>内側の盤端</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1 手目</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>文字 %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>盤上には何もありません。</translation>
    </message>
    <message>
        <source>Go diagram, %1 by %2 points.</source>
        <translation>囲碁の図、%1×%2 路。</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>%1 から %2 への矢印。</translation>
    </message>
    <message>
        <source>Line from %1 to %2.</source>
        <translation>%1 から %2 への線。</translation>
    </message>
    <message>
        <source>Chess diagram, %1 by %2 squares.</source>
        <translation>チェスの図、%1×%2 マス。</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>%1 へのリンク</translation>
    </message>
    <message>
        <source>Go diagram</source>
        <translation>囲碁の図</translation>
    </message>
    <message>
        <source>Chess diagram</source>
        <translation>チェスの図</translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation>%1 にはすでに石があります。</translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberties.</source>
        <translation>%1 はダメがなくなる着手禁止点です。</translation>
    </message>
    <message>
        <source>The ko at %1 cannot be retaken at once.</source>
        <translation>%1 のコウはすぐには取り返せません。</translation>
    </message>
    <message>
        <source>All the letters are in use.</source>
        <translation>文字はすべて使用済みです。</translation>
    </message>
    <message>
        <source>The diagram is larger than %1 by %1 cells.</source>
        <translation>図が %1×%1 の大きさを超えています。</translation>
    </message>
    <message>
        <source>A FEN ends with fields such as “w KQkq - 0 1”.</source>
        <translation>FEN の末尾は「w KQkq - 0 1」のようなフィールドです。</translation>
    </message>
    <message>
        <source>The closing “%1” is missing.</source>
        <translation>閉じる「%1」がありません。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>「%1」を追加</translation>
    </message>
    <message>
        <source>FEN in a link</source>
        <translation>リンク内の FEN</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>FEN cannot put a box around a piece.</source>
        <translation>FEN では駒を枠で囲めません。</translation>
    </message>
    <message>
        <source>FEN holds pieces only, not marks.</source>
        <translation>FEN で表せるのは駒だけで、印は表せません。</translation>
    </message>
    <message>
        <source>FEN has no letter for this piece.</source>
        <translation>FEN にはこの駒を表す文字がありません。</translation>
    </message>
    <message>
        <source>FEN needs at least two ranks.</source>
        <translation>FEN には 2 つ以上のランクが必要です。</translation>
    </message>
    <message>
        <source>FEN holds one plain rectangular board.</source>
        <translation>FEN で表せるのは単純な長方形の盤 1 面だけです。</translation>
    </message>
    <message>
        <source>FEN has no captions.</source>
        <translation>FEN にはキャプションがありません。</translation>
    </message>
    <message>
        <source>FEN cannot show the board from Black&apos;s side.</source>
        <translation>FEN では盤を黒側から表示できません。</translation>
    </message>
    <message>
        <source>FEN does not set the size of a board or its labels.</source>
        <translation>FEN では盤の表示サイズや座標を指定できません。</translation>
    </message>
    <message>
        <source>The number of ranks is %1, but the board has %2.</source>
        <translation>ランクの数が %1 ですが、盤のランク数は %2 です。</translation>
    </message>
    <message>
        <source>Rank %1 has %2 squares instead of %3.</source>
        <translation>ランク %1 が %3 マスではなく %2 マスです。</translation>
    </message>
    <message>
        <source>“%1” is not a piece.</source>
        <translation>「%1」は駒ではありません。</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>「%1」に直す</translation>
    </message>
    <message>
        <source>$$ markup has no diamonds or arrow marks.</source>
        <translation>$$ 記法にはひし形や矢印の印がありません。</translation>
    </message>
    <message>
        <source>$$ markup has only the letters a to z as labels.</source>
        <translation>$$ 記法でラベルに使えるのは a から z の文字だけです。</translation>
    </message>
    <message>
        <source>$$ markup cannot put a letter on a stone or mark.</source>
        <translation>$$ 記法では石や印の上に文字を置けません。</translation>
    </message>
    <message>
        <source>$$ markup cannot mark a numbered stone or a half stone.</source>
        <translation>$$ 記法では番号付きの石や半分の石に印を付けられません。</translation>
    </message>
    <message>
        <source>$$ markup holds ten moves of alternating colours.</source>
        <translation>$$ 記法で表せるのは黒白交互の 10 手までです。</translation>
    </message>
    <message>
        <source>$$ markup has numbers on stones only.</source>
        <translation>$$ 記法では数字は石の上にしか置けません。</translation>
    </message>
    <message>
        <source>$$ markup has one symbol for each point.</source>
        <translation>$$ 記法では 1 つの交点に記号は 1 つだけです。</translation>
    </message>
    <message>
        <source>$$ markup cannot stop the grid lines here.</source>
        <translation>$$ 記法ではここで盤の線を止められません。</translation>
    </message>
    <message>
        <source>$$ markup cannot link this point.</source>
        <translation>$$ 記法ではこの交点にリンクを付けられません。</translation>
    </message>
    <message>
        <source>Bare $$ markup</source>
        <translation>タグなしの $$ 記法</translation>
    </message>
    <message>
        <source>There is no space before the caption, so “%1” is read as options.</source>
        <translation>キャプションの前に空白がないため、「%1」はオプションとして読まれます。</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>空白を追加</translation>
    </message>
    <message>
        <source>This row lacks its left edge.</source>
        <translation>この行には左の盤端がありません。</translation>
    </message>
    <message>
        <source>This row lacks its right edge.</source>
        <translation>この行には右の盤端がありません。</translation>
    </message>
    <message>
        <source>Add the edge</source>
        <translation>盤端を追加</translation>
    </message>
    <message>
        <source>Fill the row</source>
        <translation>行を埋める</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the others are %2.</source>
        <translation>この行の幅は %1 ですが、他の行は %2 です。</translation>
    </message>
    <message>
        <source>An arrow is written {AR 1:1 3:3} and a line {LN A1 C3}.</source>
        <translation>矢印は {AR 1:1 3:3}、線は {LN A1 C3} と書きます。</translation>
    </message>
    <message>
        <source>“%1” needs a corner in the diagram. Write X:Y instead.</source>
        <translation>「%1」を使うには図に隅が必要です。代わりに X:Y と書いてください。</translation>
    </message>
    <message>
        <source>A link is written [a|target].</source>
        <translation>リンクは [a|target] と書きます。</translation>
    </message>
    <message>
        <source>There is no header line, so sites will show this line as the caption.</source>
        <translation>ヘッダー行がないため、サイトではこの行がキャプションとして表示されます。</translation>
    </message>
    <message>
        <source>Add a header line</source>
        <translation>ヘッダー行を追加</translation>
    </message>
    <message>
        <source>Coordinates need one horizontal and one vertical edge.</source>
        <translation>座標の表示には横と縦の盤端が 1 つずつ必要です。</translation>
    </message>
    <message>
        <source>The forum shows at most %1 rows.</source>
        <translation>フォーラムで表示されるのは %1 行までです。</translation>
    </message>
    <message>
        <source>This line does not start with $$, so it is left out.</source>
        <translation>この行は $$ で始まっていないため省かれます。</translation>
    </message>
    <message>
        <source>The mark “%1” is not shown.</source>
        <translation>印「%1」は表示されません。</translation>
    </message>
    <message>
        <source>Only chess and Chess960 can be read, not “%1”.</source>
        <translation>読み込めるのはチェスと Chess960 だけで、「%1」は読み込めません。</translation>
    </message>
    <message>
        <source>The FEN tag is not a chess position.</source>
        <translation>FEN タグがチェスの局面になっていません。</translation>
    </message>
    <message>
        <source>%1 is not a legal move.</source>
        <translation>%1 は合法手ではありません。</translation>
    </message>
    <message>
        <source>%1 could be more than one move.</source>
        <translation>%1 に当てはまる手が複数あります。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a move.</source>
        <translation>%1 は指し手として読み取れません。</translation>
    </message>
    <message>
        <source>Position after %1</source>
        <translation>%1 までの局面</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白番</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>本譜</translation>
    </message>
    <message>
        <source>The record is cut off before the first move.</source>
        <translation>棋譜が初手の前で途切れています。</translation>
    </message>
    <message>
        <source>The record is cut off after %1.</source>
        <translation>棋譜が %1 の後で途切れています。</translation>
    </message>
    <message>
        <source>The diagrams stop here: there are too many.</source>
        <translation>図が多すぎるため、ここで打ち切ります。</translation>
    </message>
    <message>
        <source>The marks on the start position are not shown.</source>
        <translation>開始局面の印は表示されません。</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>The record has no game %1.</source>
        <translation>棋譜に第 %1 局はありません。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 手目</translation>
    </message>
    <message>
        <source>Marks are shown only where a diagram ends.</source>
        <translation>印は図の最終手のものだけが表示されます。</translation>
    </message>
    <message>
        <source>Territory and selected points are not shown.</source>
        <translation>地と選択された交点は表示されません。</translation>
    </message>
    <message>
        <source>“%1” is not on the board and is skipped.</source>
        <translation>「%1」は盤上にないため無視されます。</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1（黒）</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1（白）</translation>
    </message>
    <message>
        <source>The caption cannot show that move %1 is out of turn.</source>
        <translation>%1 手目が手番どおりでないことはキャプションに示せません。</translation>
    </message>
    <message>
        <source>The label “%1” is not shown.</source>
        <translation>ラベル「%1」は表示されません。</translation>
    </message>
    <message>
        <source>Move %1 is outside the view.</source>
        <translation>%1 手目は表示範囲の外です。</translation>
    </message>
    <message>
        <source>A line that leaves the view is not shown.</source>
        <translation>表示範囲の外に出る線は表示されません。</translation>
    </message>
    <message>
        <source>This is a record of a game other than Go (GM[%1]).</source>
        <translation>これは囲碁以外のゲームの棋譜です（GM[%1]）。</translation>
    </message>
    <message>
        <source>The board size “%1” is not between 1 and 52.</source>
        <translation>盤のサイズ「%1」が 1 から 52 の範囲にありません。</translation>
    </message>
    <message>
        <source>Move %1 is at “%2”, which is not on the board.</source>
        <translation>%1 手目の「%2」は盤上にありません。</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>%1 手目まで</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Move %1: Black %2</source>
        <translation>%1 手目: 黒 %2</translation>
    </message>
    <message>
        <source>Move %1: White %2</source>
        <translation>%1 手目: 白 %2</translation>
    </message>
    <message>
        <source>SGF boards have at most 52 lines; the rest is cut off.</source>
        <translation>SGF の盤は 52 路までです。残りは切り捨てられます。</translation>
    </message>
    <message>
        <source>SGF has no links.</source>
        <translation>SGF にはリンクがありません。</translation>
    </message>
    <message>
        <source>SGF has no gaps or edges inside the board.</source>
        <translation>SGF では盤の内側に空白や盤端を置けません。</translation>
    </message>
    <message>
        <source>SGF has no such symbol.</source>
        <translation>SGF にはこの記号がありません。</translation>
    </message>
    <message>
        <source>SGF has no half stones.</source>
        <translation>SGF には半分の石がありません。</translation>
    </message>
    <message>
        <source>An SGF line joins two points of the board.</source>
        <translation>SGF の線は盤上の 2 つの交点を結ぶものです。</translation>
    </message>
    <message>
        <source>Move %1 is left out: the stone there has not been captured.</source>
        <translation>%1 手目は省かれます。その位置の石が取られていません。</translation>
    </message>
    <message>
        <source>“%1” is not SGF and is skipped.</source>
        <translation>「%1」は SGF ではないため無視されます。</translation>
    </message>
    <message>
        <source>The record is cut off after move %1.</source>
        <translation>棋譜が %1 手目の後で途切れています。</translation>
    </message>
    <message>
        <source>Tiles have no shading.</source>
        <translation>タイルには網掛けがありません。</translation>
    </message>
    <message>
        <source>Tiles have no half stones.</source>
        <translation>タイルには半分の石がありません。</translation>
    </message>
    <message>
        <source>Tiles have no crosses.</source>
        <translation>タイルにはバツ印がありません。</translation>
    </message>
    <message>
        <source>Tiles have arrows on empty points only.</source>
        <translation>タイルでは矢印は空点にしか置けません。</translation>
    </message>
    <message>
        <source>Tiles have only the letters A to Z as labels.</source>
        <translation>タイルでラベルに使えるのは A から Z の文字だけです。</translation>
    </message>
    <message>
        <source>Tiles have numbers up to 120 on stones and up to 99 on empty points.</source>
        <translation>タイルの数字は、石の上では 120 まで、空点では 99 までです。</translation>
    </message>
    <message>
        <source>A tile shows one number, letter or mark.</source>
        <translation>1 枚のタイルに表示できるのは、数字、文字、印のどれか 1 つです。</translation>
    </message>
    <message>
        <source>There is no tile for this symbol.</source>
        <translation>この記号のタイルはありません。</translation>
    </message>
    <message>
        <source>Tiles show an inner edge as a blank.</source>
        <translation>タイルでは内側の盤端は空白になります。</translation>
    </message>
    <message>
        <source>The tiles cannot show where the grid stops here.</source>
        <translation>タイルではここで盤の線が止まることを表せません。</translation>
    </message>
    <message>
        <source>Tiles have no lines or arrows between points.</source>
        <translation>タイルには交点を結ぶ線や矢印がありません。</translation>
    </message>
    <message>
        <source>Tiles have no links.</source>
        <translation>タイルにはリンクがありません。</translation>
    </message>
    <message>
        <source>Tiles have no coordinates.</source>
        <translation>タイルには座標がありません。</translation>
    </message>
    <message>
        <source>Tiles do not record the size of the whole board.</source>
        <translation>タイルには盤全体のサイズが記録されません。</translation>
    </message>
    <message>
        <source>“%1” is not in the original tile set, so older sites will lack it.</source>
        <translation>「%1」は元のタイル一式に含まれないため、古いサイトにはありません。</translation>
    </message>
    <message>
        <source>There are no tiles here.</source>
        <translation>ここにはタイルがありません。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a tile.</source>
        <translation>「%1」はタイルの名前ではありません。</translation>
    </message>
    <message>
        <source>Add the other half</source>
        <translation>残りの半分を追加</translation>
    </message>
    <message>
        <source>“%1” is half a point, and its other half is missing.</source>
        <translation>「%1」は交点の半分で、残りの半分がありません。</translation>
    </message>
    <message>
        <source>HTML with GIF tiles</source>
        <translation>GIF タイルの HTML</translation>
    </message>
    <message>
        <source>“%1” is not closed.</source>
        <translation>「%1」が閉じられていません。</translation>
    </message>
    <message>
        <source>Show “%1” as text</source>
        <translation>「%1」を文字として表示</translation>
    </message>
    <message>
        <source>Templates and links are nested more than %L1 deep.</source>
        <translation>テンプレートやリンクの入れ子が %L1 段を超えています。</translation>
    </message>
    <message>
        <source>Add the empty squares</source>
        <translation>空きマスを追加</translation>
    </message>
    <message>
        <source>This follows the %1 squares and the footer, so it is not shown.</source>
        <translation>これは %1 個のマスとフッターの後にあるため、表示されません。</translation>
    </message>
    <message>
        <source>This “=” hides the header and shifts every square by one.</source>
        <translation>この「=」のためにヘッダーが消え、すべてのマスが 1 つずれます。</translation>
    </message>
    <message>
        <source>This “=” hides the footer.</source>
        <translation>この「=」のためにフッターが消えます。</translation>
    </message>
    <message>
        <source>“%1” is not a piece or mark.</source>
        <translation>「%1」は駒でも印でもありません。</translation>
    </message>
    <message>
        <source>“%1” cannot have this value, so it is ignored.</source>
        <translation>「%1」にこの値は指定できないため、無視されます。</translation>
    </message>
    <message>
        <source>Wiki template</source>
        <translation>ウィキテンプレート</translation>
    </message>
    <message>
        <source>A square is from 1 to %L1 pixels wide.</source>
        <translation>マスの幅は 1 から %L1 ピクセルです。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Standard board</source>
        <translation>標準の盤</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>小さい盤</translation>
    </message>
    <message>
        <source>Chaturanga</source>
        <translation>チャトランガ</translation>
    </message>
    <message>
        <source>Mutation chess</source>
        <translation>変異チェス</translation>
    </message>
    <message>
        <source>Omega chess</source>
        <translation>オメガチェス</translation>
    </message>
    <message>
        <source>Raumschach</source>
        <translation>ラウムシャッハ</translation>
    </message>
    <message>
        <source>Alice chess</source>
        <translation>アリスチェス</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>フッター</translation>
    </message>
    <message>
        <source>The position does not fit on that board.</source>
        <translation>この局面はその盤に収まりません。</translation>
    </message>
    <message>
        <source>In the text</source>
        <translation>本文中</translation>
    </message>
    <message>
        <source>File letters</source>
        <translation>ファイルの文字</translation>
    </message>
    <message>
        <source>Rank numbers</source>
        <translation>ランクの番号</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size of a square on the wiki</source>
        <translation>ウィキ上でのマスの大きさ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>アニメーション GIF</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>問題用紙（PDF）</translation>
    </message>
    <message>
        <source>All diagrams</source>
        <translation>すべての図</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>1 手あたりの時間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>As in the diagram</source>
        <translation>図の指定どおり</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>キャプション</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>背景を透明にする</translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation>文字をアウトライン化</translation>
    </message>
    <message>
        <source>Include the markup, to edit it later</source>
        <translation>後で編集できるようにコードを埋め込む</translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Drag the picture into another program.</source>
        <translation>%1 × %2 ピクセル。画像は他のプログラムにドラッグできます。</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字小文字を区別</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>置換: %1 件</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>キャプション</translation>
    </message>
    <message>
        <source>\n starts a new line.</source>
        <translation>\n で改行します。</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>全手順</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>初手</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>開始番号</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上の盤端</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右の盤端</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下の盤端</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左の盤端</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>New Go diagram</source>
        <translation>新しい囲碁の図</translation>
    </message>
    <message>
        <source>New chess diagram</source>
        <translation>新しいチェスの図</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>盤全体</translation>
    </message>
    <message>
        <source>Upper left corner</source>
        <translation>左上隅</translation>
    </message>
    <message>
        <source>Upper right corner</source>
        <translation>右上隅</translation>
    </message>
    <message>
        <source>Lower left corner</source>
        <translation>左下隅</translation>
    </message>
    <message>
        <source>Lower right corner</source>
        <translation>右下隅</translation>
    </message>
    <message>
        <source>Top side</source>
        <translation>上辺</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation>下辺</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左辺</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右辺</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>This image does not carry a diagram&apos;s source.</source>
        <translation>この画像には図のコードが含まれていません。</translation>
    </message>
    <message>
        <source>This image was made by a newer version of Boardmark.</source>
        <translation>この画像は新しいバージョンの Boardmark で作成されています。</translation>
    </message>
    <message>
        <source>The source in this image is damaged.</source>
        <translation>この画像内のコードは壊れています。</translation>
    </message>
    <message>
        <source>The image would be %1 by %2 pixels; the limit is %3 a side.</source>
        <translation>画像が %1×%2 ピクセルになります。上限は 1 辺 %3 ピクセルです。</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>この大きさの画像を作るにはメモリが足りません。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation>%1: 解答</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木目</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>書籍</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>黒石</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>白石</translation>
    </message>
    <message>
        <source>Half black, half white</source>
        <translation>黒白半々</translation>
    </message>
    <message>
        <source>Black half</source>
        <translation>半分の黒石</translation>
    </message>
    <message>
        <source>White half</source>
        <translation>半分の白石</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>印</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>Arrow: drag from point to point</source>
        <translation>矢印: 交点から交点へドラッグ</translation>
    </message>
    <message>
        <source>Line: drag from point to point</source>
        <translation>線: 交点から交点へドラッグ</translation>
    </message>
    <message>
        <source>Number on an empty point</source>
        <translation>空点の数字</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>上矢印</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>下矢印</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>左矢印</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>右矢印</translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation>内側の盤端</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation>ドラッグで移動</translation>
    </message>
    <message>
        <source>Select a rectangle</source>
        <translation>矩形選択</translation>
    </message>
    <message>
        <source>Crop by dragging</source>
        <translation>ドラッグで切り抜き</translation>
    </message>
    <message>
        <source>Fairy pieces</source>
        <translation>フェアリー駒</translation>
    </message>
    <message>
        <source>Arrow: drag along a line, with the right button for a double arrow</source>
        <translation>矢印: 直線に沿ってドラッグ（右ボタンで両矢印）</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Remove the diagram. Its prose stays.</source>
        <translation>図を削除します。本文は残ります。</translation>
    </message>
    <message>
        <source>Add a copy, which the next actions apply to.</source>
        <translation>複製を追加します。以降の操作は複製に適用されます。</translation>
    </message>
    <message>
        <source>Turn the board clockwise.</source>
        <translation>盤を時計回りに回転します。</translation>
    </message>
    <message>
        <source>Mirror left and right.</source>
        <translation>左右を反転します。</translation>
    </message>
    <message>
        <source>Swap black and white.</source>
        <translation>黒と白を入れ替えます。</translation>
    </message>
    <message>
        <source>Crop between two points or squares, or round what is on the board.</source>
        <translation>2 つの交点またはマスの間、あるいは盤上の内容に合わせて切り抜きます。</translation>
    </message>
    <message>
        <source>%1 is required, or another action.</source>
        <translation>%1 またはほかの操作が必要です。</translation>
    </message>
    <message>
        <source>Fail if anything would be lost.</source>
        <translation>失われるものがあれば失敗にします。</translation>
    </message>
    <message>
        <source>There is no diagram %1; the last is %2.</source>
        <translation>図 %1 はありません。最後は %2 です。</translation>
    </message>
    <message>
        <source>Not everything can be kept:</source>
        <translation>保持できないものがあります:</translation>
    </message>
    <message>
        <source>Crops to the selection, or else to what is on the board.</source>
        <translation>選択範囲、なければ盤上の内容に合わせて切り抜きます。</translation>
    </message>
    <message>
        <source>Moves the diagram together with its prose.</source>
        <translation>図を本文とともに移動します。</translation>
    </message>
    <message>
        <source>Move earlier &amp;without its prose</source>
        <translation>本文を残して前へ移動(&amp;W)</translation>
    </message>
    <message>
        <source>Move later w&amp;ithout its prose</source>
        <translation>本文を残して後ろへ移動(&amp;I)</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>%1 としてエクスポート…</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>このまま実行</translation>
    </message>
    <message>
        <source>Move the diagram alone</source>
        <translation>図だけを移動</translation>
    </message>
    <message>
        <source>Only a plain rectangular board can be cropped.</source>
        <translation>切り抜けるのは単純な長方形の盤だけです。</translation>
    </message>
    <message>
        <source>The squares get new names: %1 becomes a1.</source>
        <translation>マスの名前が変わります: %1 が a1 になります。</translation>
    </message>
    <message>
        <source>The line from %1 to %2 loses an end, and is removed.</source>
        <translation>%1 から %2 への線は端が失われるため削除されます。</translation>
    </message>
    <message>
        <source>Diagram %1 cannot leave the template, link or comment that it shares with another.</source>
        <translation>図 %1 は、ほかの図と共有しているテンプレート、リンク、コメントの外へは移動できません。</translation>
    </message>
    <message>
        <source>That place is inside the template, link or comment that holds diagram %1.</source>
        <translation>その位置は、図 %1 を含むテンプレート、リンク、コメントの中です。</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and stays as it is.</source>
        <translation>この図は別のゲームのものなので、そのままにします。</translation>
    </message>
    <message>
        <source>This diagram is the address of a link, so it cannot be converted.</source>
        <translation>この図はリンクのアドレスなので変換できません。</translation>
    </message>
    <message>
        <source>This change would disturb the diagram in line %1.</source>
        <translation>この変更は %1 行目の図を壊してしまいます。</translation>
    </message>
    <message>
        <source>This change would turn the text in line %1 into a diagram.</source>
        <translation>この変更で %1 行目のテキストが図になってしまいます。</translation>
    </message>
    <message>
        <source>This change would break the quotation, link, template, table or heading in line %1.</source>
        <translation>この変更は %1 行目の引用、リンク、テンプレート、表、または見出しを壊してしまいます。</translation>
    </message>
    <message>
        <source>“%1” in a caption or link would end the diagram.</source>
        <translation>キャプションやリンクに「%1」があると、そこで図が終わってしまいます。</translation>
    </message>
    <message>
        <source>Plain ASCII board</source>
        <translation>ASCII テキストの盤</translation>
    </message>
    <message>
        <source>If that is wrong, name the right one with --encoding.</source>
        <translation>誤りの場合は --encoding で指定してください。</translation>
    </message>
    <message>
        <source>%1 gives “%2”.</source>
        <translation>%1 では「%2」になります。</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>上限の %1 MiB を超えるため、再び開けなくなります。</translation>
    </message>
    <message>
        <source>%1. Its old content is kept in %2.</source>
        <translation>%1。元の内容は %2 に残っています。</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>エクスポートがまだ実行中です。</translation>
    </message>
    <message>
        <source>Close when it is done</source>
        <translation>完了したら閉じる</translation>
    </message>
    <message>
        <source>Stop it and close</source>
        <translation>中止して閉じる</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 か所)</translation>
    </message>
    <message>
        <source>It has more than %L1 faulty diagrams.</source>
        <translation>誤りのある図が %L1 個を超えています。</translation>
    </message>
    <message>
        <source>The encoding is a guess. As %1 it reads “%2”.</source>
        <translation>文字コードは推測です。%1 では「%2」と読めます。</translation>
    </message>
    <message>
        <source>A text that starts as an SVG image could not be opened again.</source>
        <translation>SVG 画像として始まるテキストは、再び開けなくなります。</translation>
    </message>
    <message>
        <source>With its NUL characters, shown as ␀, the text could not be opened again.</source>
        <translation>NUL 文字 (␀) があるため、このテキストは再び開けなくなります。</translation>
    </message>
    <message>
        <source>These are read as the pieces in hand of crazyhouse, not as a ninth rank.</source>
        <translation>これは 9 番目のランクではなく、クレイジーハウスの持ち駒として読みます。</translation>
    </message>
    <message>
        <source>Make them a rank</source>
        <translation>ランクにする</translation>
    </message>
    <message>
        <source>The forum draws arrows and lines only if AR or LN is in capitals.</source>
        <translation>フォーラムは AR や LN が大文字のときだけ矢印や線を描きます。</translation>
    </message>
    <message>
        <source>Without a left edge, the forum draws this one column too far right.</source>
        <translation>左辺がないと、フォーラムはこれを 1 列右にずらして描きます。</translation>
    </message>
    <message>
        <source>The forum ignores a link on plain stones or empty points.</source>
        <translation>フォーラムは、印のない石や空点へのリンクを無視します。</translation>
    </message>
    <message>
        <source>The forum reads “%1” as the number of a move.</source>
        <translation>フォーラムは「%1」を手の番号として読みます。</translation>
    </message>
    <message>
        <source>The diagram has a header, but no rows.</source>
        <translation>図にヘッダーはありますが、行がありません。</translation>
    </message>
    <message>
        <source>The moves do not end in a result, so the record may be cut off.</source>
        <translation>指し手の最後に結果がないため、棋譜が途切れている可能性があります。</translation>
    </message>
    <message>
        <source>The moves are read with the German piece letters K, D, T, L and S.</source>
        <translation>ドイツ語の駒記号 K, D, T, L, S で読みます。</translation>
    </message>
    <message>
        <source>The moves are read with the French piece letters R, D, T, F and C.</source>
        <translation>フランス語の駒記号 R, D, T, F, C で読みます。</translation>
    </message>
    <message>
        <source>The moves are read with the Spanish piece letters R, D, T, A and C.</source>
        <translation>スペイン語の駒記号 R, D, T, A, C で読みます。</translation>
    </message>
    <message>
        <source>The moves are read with the Dutch piece letters K, D, T, L and P.</source>
        <translation>オランダ語の駒記号 K, D, T, L, P で読みます。</translation>
    </message>
    <message>
        <source>The moves are read with the Portuguese piece letters R, D, T, B and C.</source>
        <translation>ポルトガル語の駒記号 R, D, T, B, C で読みます。</translation>
    </message>
    <message>
        <source>The moves are read with the Polish piece letters K, H, W, G and S.</source>
        <translation>ポーランド語の駒記号 K, H, W, G, S で読みます。</translation>
    </message>
    <message>
        <source>Move %1 is at %2, and replaces the stone that is there.</source>
        <translation>%1 手目は %2 で、そこにある石を置き換えます。</translation>
    </message>
    <message>
        <source>The handicap is %1, but the record does not place its stones, so they are missing.</source>
        <translation>%1 子局ですが、棋譜に置き石がないため表示されません。</translation>
    </message>
    <message>
        <source>Make a PDF of the whole post, prose included.</source>
        <translation>本文を含む投稿全体の PDF を作ります。</translation>
    </message>
    <message>
        <source>The paper of a worksheet or a whole post.</source>
        <translation>ワークシートや投稿全体の用紙。</translation>
    </message>
    <message>
        <source>--%1 is not for a whole post.</source>
        <translation>--%1 は投稿全体には使えません。</translation>
    </message>
    <message>
        <source>Show or hide coordi&amp;nates</source>
        <translation>座標の表示を切り替え(&amp;N)</translation>
    </message>
    <message>
        <source>Copied the markup of the selected diagrams.</source>
        <translation>選択した図のコードをコピーしました。</translation>
    </message>
    <message>
        <source>Copies the prose with pictures of the diagrams, for mail and word processors.</source>
        <translation>メールやワープロ向けに、本文を図の画像とともにコピーします。</translation>
    </message>
    <message>
        <source>Copied the post as rich text.</source>
        <translation>投稿をリッチテキストとしてコピーしました。</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>コマンドを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>ページ(&amp;G)</translation>
    </message>
    <message>
        <source>Shows the current diagram alone. F5 switches.</source>
        <translation>現在の図だけを表示します。F5 で切り替えます。</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>アウトライン(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>This markup cannot hold that.</source>
        <translation>この記法では表せません。</translation>
    </message>
    <message>
        <source>Convert to: %1</source>
        <translation>変換先: %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Copy markup</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>That goes on empty points only. Erase %1 first.</source>
        <translation>空点にしか置けません。先に %1 を消してください。</translation>
    </message>
    <message>
        <source>%1 wrote:</source>
        <translation>%1 さんの発言:</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>From Black&apos;s side</source>
        <translation>黒側から</translation>
    </message>
    <message>
        <source>Right of the text</source>
        <translation>本文の右</translation>
    </message>
    <message>
        <source>Left of the text</source>
        <translation>本文の左</translation>
    </message>
    <message>
        <source>Files: top and bottom</source>
        <translation>ファイル: 上下</translation>
    </message>
    <message>
        <source>Files: top</source>
        <translation>ファイル: 上</translation>
    </message>
    <message>
        <source>Files: bottom</source>
        <translation>ファイル: 下</translation>
    </message>
    <message>
        <source>Ranks: left and right</source>
        <translation>ランク: 左右</translation>
    </message>
    <message>
        <source>Ranks: left</source>
        <translation>ランク: 左</translation>
    </message>
    <message>
        <source>Ranks: right</source>
        <translation>ランク: 右</translation>
    </message>
    <message>
        <source>Squares:</source>
        <translation>マス:</translation>
    </message>
    <message>
        <source>More marks</source>
        <translation>その他の印</translation>
    </message>
    <message>
        <source>numbered</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>盤の大きさ</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Whole post as a web page</source>
        <translation>投稿全体をウェブページに</translation>
    </message>
    <message>
        <source>Whole post as Markdown</source>
        <translation>投稿全体を Markdown に</translation>
    </message>
    <message>
        <source>Whole post as PDF</source>
        <translation>投稿全体を PDF に</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>選択した図</translation>
    </message>
    <message>
        <source>The prose, with a picture of each diagram beside it.</source>
        <translation>本文と、図ごとの画像ファイル。</translation>
    </message>
    <message>
        <source>The prose and all diagrams, in one file.</source>
        <translation>本文とすべての図を 1 つのファイルに。</translation>
    </message>
    <message>
        <source>Add a diagram of the position after move N, which the next actions apply to.</source>
        <translation>N 手目の後の局面の図を追加し、以降の操作の対象にします。</translation>
    </message>
    <message>
        <source>Draw chess arrows and highlights, or take away those that are there.</source>
        <translation>チェスの矢印と強調を描きます。すでにあれば消します。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 には %2 が必要です。</translation>
    </message>
    <message>
        <source>Show whose turn it is in chess.</source>
        <translation>チェスの手番を示します。</translation>
    </message>
    <message>
        <source>Show the number of chess pieces, as problems do.</source>
        <translation>プロブレムのように駒の数を示します。</translation>
    </message>
    <message>
        <source>Show a part of the board, with its true coordinates.</source>
        <translation>盤の一部を本来の座標で示します。</translation>
    </message>
    <message>
        <source>That is for chess diagrams only.</source>
        <translation>チェスの図でのみ使えます。</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>手を指す</translation>
    </message>
    <message>
        <source>Arrows and highlights are for the 8×8 board.</source>
        <translation>矢印と強調は 8×8 の盤用です。</translation>
    </message>
    <message>
        <source>That is for Go diagrams only.</source>
        <translation>囲碁の図でのみ使えます。</translation>
    </message>
    <message>
        <source>Insert moves</source>
        <translation>手の挿入</translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation>手の削除</translation>
    </message>
    <message>
        <source>No move comes after this one.</source>
        <translation>この後に手はありません。</translation>
    </message>
    <message>
        <source>Split the diagram</source>
        <translation>図の分割</translation>
    </message>
    <message>
        <source>Join diagrams</source>
        <translation>図の結合</translation>
    </message>
    <message>
        <source>This diagram has no follow-up.</source>
        <translation>この図に続きの図はありません。</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>手順(&amp;M)</translation>
    </message>
    <message>
        <source>Clear m&amp;arks</source>
        <translation>印を消す(&amp;A)</translation>
    </message>
    <message>
        <source>Export the post as one %1…</source>
        <translation>投稿を 1 つの %1 として書き出す…</translation>
    </message>
    <message>
        <source>Remove &amp;numbers</source>
        <translation>番号を消す(&amp;N)</translation>
    </message>
    <message>
        <source>Number &amp;variations from 1</source>
        <translation>変化図の番号を 1 から振る(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Highlight the last chess move</source>
        <translation>チェスの最終手を強調(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Write chess moves into the caption</source>
        <translation>チェスの手をキャプションに書く(&amp;W)</translation>
    </message>
    <message>
        <source>Step to a move first, or point at its stone.</source>
        <translation>先にその手まで進めるか、石を指してください。</translation>
    </message>
    <message>
        <source>&amp;Delete this move</source>
        <translation>この手を削除(&amp;D)</translation>
    </message>
    <message>
        <source>Click another point to start a variation at move %1. Escape cancels.</source>
        <translation>別の点をクリックすると %1 手目からの変化図になります。Esc で中止します。</translation>
    </message>
    <message>
        <source>Start a variation</source>
        <translation>変化図の作成</translation>
    </message>
    <message>
        <source>The variation is a new diagram.</source>
        <translation>変化は新しい図になりました。</translation>
    </message>
    <message>
        <source>Click the two moves to insert. Escape cancels.</source>
        <translation>挿入する 2 手をクリックしてください。Esc で中止します。</translation>
    </message>
    <message>
        <source>Click the reply, so that the colours go on alternating.</source>
        <translation>黒白が交互になるよう、応手をクリックしてください。</translation>
    </message>
    <message>
        <source>Insert this move alone</source>
        <translation>この手だけ挿入</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>%1～%2 手</translation>
    </message>
    <message>
        <source>A follow-up of diagram %1.</source>
        <translation>図 %1 の続きです。</translation>
    </message>
    <message>
        <source>A variation of diagram %1 at move %2.</source>
        <translation>図 %1 の %2 手目からの変化です。</translation>
    </message>
    <message>
        <source>Moves %1 are gone. Renumber the moves after them?</source>
        <translation>%1 手目がなくなりました。後の手の番号を振り直しますか？</translation>
    </message>
    <message>
        <source>Change both the picture and its link</source>
        <translation>画像とリンクの両方を変更</translation>
    </message>
    <message>
        <source>Black is in check, so it cannot be White&apos;s turn.</source>
        <translation>黒がチェックされているので、白番ではありえません。</translation>
    </message>
    <message>
        <source>White is in check, so it cannot be Black&apos;s turn.</source>
        <translation>白がチェックされているので、黒番ではありえません。</translation>
    </message>
    <message>
        <source>last move from %1 to %2</source>
        <translation>%1 から %2 への最終手</translation>
    </message>
    <message>
        <source>green arrow from %1 to %2</source>
        <translation>%1 から %2 への緑の矢印</translation>
    </message>
    <message>
        <source>red arrow from %1 to %2</source>
        <translation>%1 から %2 への赤の矢印</translation>
    </message>
    <message>
        <source>blue arrow from %1 to %2</source>
        <translation>%1 から %2 への青の矢印</translation>
    </message>
    <message>
        <source>yellow arrow from %1 to %2</source>
        <translation>%1 から %2 への黄の矢印</translation>
    </message>
    <message>
        <source>green highlight on %1</source>
        <translation>%1 の緑の強調</translation>
    </message>
    <message>
        <source>red highlight on %1</source>
        <translation>%1 の赤の強調</translation>
    </message>
    <message>
        <source>blue highlight on %1</source>
        <translation>%1 の青の強調</translation>
    </message>
    <message>
        <source>yellow highlight on %1</source>
        <translation>%1 の黄の強調</translation>
    </message>
    <message>
        <source>Moves are played on the 8×8 board, with the usual pieces.</source>
        <translation>手を指せるのは、通常の駒を使う 8×8 の盤だけです。</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>黒の手番です。</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>白の手番です。</translation>
    </message>
    <message>
        <source>Promote to:</source>
        <translation>昇格先:</translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation>その駒は %1 へ動けません。</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>表示されません: %1。</translation>
    </message>
    <message>
        <source>The mark at %1 is removed, since that point changes.</source>
        <translation>%1 が変わるため、その印は消えます。</translation>
    </message>
    <message>
        <source>Move %1 at %2 would have no liberties.</source>
        <translation>%2 の %1 手目にダメがなくなります。</translation>
    </message>
    <message>
        <source>Move %1 at %2 would retake the ko at once.</source>
        <translation>%2 の %1 手目がコウをすぐ取り返すことになります。</translation>
    </message>
    <message>
        <source>No colour encloses %1. If stones there are dead, click one of them.</source>
        <translation>%1 はどちらにも囲まれていません。死に石があれば、それをクリックしてください。</translation>
    </message>
    <message>
        <source>Diagram %1 has two moves numbered %2.</source>
        <translation>図 %1 に番号 %2 の手が 2 つあります。</translation>
    </message>
    <message>
        <source>Diagram %1 shows too little of the board for its new moves.</source>
        <translation>図 %1 は範囲が狭く、新しい手が入りません。</translation>
    </message>
    <message>
        <source>This follows from diagram %1, so its first move would be %2.</source>
        <translation>図 %1 の続きなので、最初の手は %2 のはずです。</translation>
    </message>
    <message>
        <source>This would follow from diagram %1, but differs from it at %2.</source>
        <translation>図 %1 の続きのようですが、%2 が異なります。</translation>
    </message>
    <message>
        <source>Markdown chessboard fence</source>
        <translation>Markdown の chessboard ブロック</translation>
    </message>
    <message>
        <source>Markdown chesser fence</source>
        <translation>Markdown の chesser ブロック</translation>
    </message>
    <message>
        <source>Arrows and highlights, in green, red, blue or yellow</source>
        <translation>緑・赤・青・黄の矢印と強調</translation>
    </message>
    <message>
        <source>Address of a lichess image</source>
        <translation>lichess 画像のアドレス</translation>
    </message>
    <message>
        <source>Address of a web-boardimage picture</source>
        <translation>web-boardimage 画像のアドレス</translation>
    </message>
    <message>
        <source>FEN after [d]</source>
        <translation>[d] に続く FEN</translation>
    </message>
    <message>
        <source>[fen] shortcode</source>
        <translation>[fen] ショートコード</translation>
    </message>
    <message>
        <source>This markup cannot show the %1.</source>
        <translation>この記法では%1を表せません。</translation>
    </message>
    <message>
        <source>This markup shows only the usual pieces on the 8×8 board.</source>
        <translation>この記法で表せるのは 8×8 の盤と通常の駒だけです。</translation>
    </message>
    <message>
        <source>PGN with a FEN tag</source>
        <translation>FEN タグ付きの PGN</translation>
    </message>
    <message>
        <source>Arrows and highlights become the template&apos;s own marks, without colours.</source>
        <translation>矢印と強調は、色のないテンプレートの印になります。</translation>
    </message>
    <message>
        <source>The template does not hold the side to move, castling, en passant or the move number: “%1”.</source>
        <translation>テンプレートには手番、キャスリング、アンパッサン、手数を保持できません:「%1」。</translation>
    </message>
    <message>
        <source>%1 is out of turn: %2 comes next.</source>
        <translation>%1 は順番が違います。次は %2 です。</translation>
    </message>
    <message>
        <source>There are no chess moves in that.</source>
        <translation>チェスの手が含まれていません。</translation>
    </message>
    <message>
        <source>These moves need a position to start from, on the 8×8 board with the usual pieces.</source>
        <translation>この手順には、8×8 の盤と通常の駒による開始局面が必要です。</translation>
    </message>
    <message>
        <source>Variation from move %1</source>
        <translation>%1 手目からの変化</translation>
    </message>
    <message>
        <source>Whole post as one SGF with variations</source>
        <translation>投稿全体を変化付きの 1 つの SGF に</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Arrows and highlights</source>
        <translation>矢印と強調</translation>
    </message>
    <message>
        <source>Green: drag or click, also with the right button</source>
        <translation>緑: ドラッグかクリック（右ボタンでも可）</translation>
    </message>
    <message>
        <source>Red: also the right button with Shift</source>
        <translation>赤: Shift + 右ボタンでも可</translation>
    </message>
    <message>
        <source>Blue: also the right button with Alt</source>
        <translation>青: Alt + 右ボタンでも可</translation>
    </message>
    <message>
        <source>Yellow: also the right button with Shift and Alt</source>
        <translation>黄: Shift + Alt + 右ボタンでも可</translation>
    </message>
    <message>
        <source>Wiki marks</source>
        <translation>Wiki の印</translation>
    </message>
    <message>
        <source>Play moves by the rules</source>
        <translation>ルールに従って指す</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>手番不明</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>White may castle short</source>
        <translation>白はキングサイドにキャスリング可</translation>
    </message>
    <message>
        <source>White may castle long</source>
        <translation>白はクイーンサイドにキャスリング可</translation>
    </message>
    <message>
        <source>Black may castle short</source>
        <translation>黒はキングサイドにキャスリング可</translation>
    </message>
    <message>
        <source>Black may castle long</source>
        <translation>黒はクイーンサイドにキャスリング可</translation>
    </message>
    <message>
        <source>e.p.</source>
        <translation>e.p.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>アンパッサン</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Territory: click an enclosed area or a dead stone</source>
        <translation>地: 囲まれた場所か死に石をクリック</translation>
    </message>
    <message>
        <source>The selected squares</source>
        <translation>選択したマス</translation>
    </message>
    <message>
        <source>Piece count</source>
        <translation>駒の数</translation>
    </message>
    <message>
        <source>The size of a point or square in millimetres.</source>
        <translation>交点またはマスの大きさ（ミリメートル）。</translation>
    </message>
    <message>
        <source>Pixels per inch: 96, or 300 with --mm or --cell-mm.</source>
        <translation>1インチあたりのピクセル数：96（--mm または --cell-mm では 300）。</translation>
    </message>
    <message>
        <source>The font of captions.</source>
        <translation>キャプションのフォント。</translation>
    </message>
    <message>
        <source>The size of captions in points.</source>
        <translation>キャプションの大きさ（ポイント）。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>大きさの基準</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅（ピクセル）</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>幅（ミリメートル）</translation>
    </message>
    <message>
        <source>Point or square in pixels</source>
        <translation>交点・マス（ピクセル）</translation>
    </message>
    <message>
        <source>Point or square in millimetres</source>
        <translation>交点・マス（ミリメートル）</translation>
    </message>
    <message>
        <source>Point or square</source>
        <translation>交点・マス</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Caption font</source>
        <translation>キャプションのフォント</translation>
    </message>
    <message>
        <source>Caption size</source>
        <translation>キャプションの大きさ</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
    <message>
        <source>No diagram shows a solution, so there are no pages of solutions.</source>
        <translation>解答を示す図がないため、解答のページはありません。</translation>
    </message>
    <message>
        <source>Diagram %1 is larger than the page. It fits with points or squares of %2 mm.</source>
        <translation>図 %1 はページより大きくなります。交点・マスを %2 mm にすると収まります。</translation>
    </message>
    <message>
        <source>Show only the problems, without what gives their answers away.</source>
        <translation>答えが分かるものを除き、問題だけを表示します。</translation>
    </message>
    <message>
        <source>Show the problems, and their solutions on pages at the end.</source>
        <translation>問題を表示し、解答を末尾のページに載せます。</translation>
    </message>
    <message>
        <source>Show chess problems with Black to move from Black&apos;s side.</source>
        <translation>黒番のチェス問題を黒側から表示します。</translation>
    </message>
    <message>
        <source>--figures is for Go records.</source>
        <translation>--figures は囲碁の棋譜用です。</translation>
    </message>
    <message>
        <source>Make a captioned Go figure of every N moves.</source>
        <translation>N 手ごとに見出し付きの譜を作ります。</translation>
    </message>
    <message>
        <source>Start the variation where it branches.</source>
        <translation>変化を分岐点から始めます。</translation>
    </message>
    <message>
        <source>Number the Go moves from 1.</source>
        <translation>囲碁の手順を 1 から数えます。</translation>
    </message>
    <message>
        <source>Game browser</source>
        <translation>棋譜ブラウザー</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>対局中の局面</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>対局を検索</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>このファイルを閉じる</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最終手</translation>
    </message>
    <message>
        <source>Next comment</source>
        <translation>次のコメント</translation>
    </message>
    <message>
        <source>There is no further comment in this variation.</source>
        <translation>この変化にはこれ以上コメントがありません。</translation>
    </message>
    <message>
        <source>Previous comment</source>
        <translation>前のコメント</translation>
    </message>
    <message>
        <source>Inserts what the preview shows at the caret (Enter).</source>
        <translation>プレビューの内容をカーソル位置に挿入します (Enter)。</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>問題用紙…</translation>
    </message>
    <message>
        <source>Prints the listed games as problems, with their solutions.</source>
        <translation>一覧の対局を解答付きの問題として印刷します。</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>手順と変化</translation>
    </message>
    <message>
        <source>Moves in a figure</source>
        <translation>1 譜の手数</translation>
    </message>
    <message>
        <source>With comments</source>
        <translation>コメント付き</translation>
    </message>
    <message>
        <source>Number from 1</source>
        <translation>1 から数える</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>石の範囲に切り詰める</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手</translation>
    </message>
    <message>
        <source>This variation (V)</source>
        <translation>この変化 (V)</translation>
    </message>
    <message>
        <source>This position (P)</source>
        <translation>この局面 (P)</translation>
    </message>
    <message>
        <source>The selected moves (M)</source>
        <translation>選択した手順 (M)</translation>
    </message>
    <message>
        <source>The ticked positions (T)</source>
        <translation>チェックした局面 (T)</translation>
    </message>
    <message>
        <source>All variations</source>
        <translation>すべての変化</translation>
    </message>
    <message>
        <source>The game as figures</source>
        <translation>対局を譜に分ける</translation>
    </message>
    <message>
        <source>All listed games</source>
        <translation>一覧のすべての対局</translation>
    </message>
    <message>
        <source>The start of each listed game</source>
        <translation>一覧の各対局の初期局面</translation>
    </message>
    <message>
        <source>Open or paste an SGF or PGN game to browse it.</source>
        <translation>SGF または PGN の棋譜を開くか貼り付けてください。</translation>
    </message>
    <message>
        <source>Only SGF and PGN diagrams have moves to browse.</source>
        <translation>手順を閲覧できるのは SGF と PGN の図だけです。</translation>
    </message>
    <message>
        <source>White to play</source>
        <translation>白先</translation>
    </message>
    <message>
        <source>Black to play</source>
        <translation>黒先</translation>
    </message>
    <message>
        <source>Black&apos;s territory</source>
        <translation>黒地</translation>
    </message>
    <message>
        <source>White&apos;s territory</source>
        <translation>白地</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 は不可</translation>
    </message>
    <message>
        <source>Mate in %1</source>
        <translation>%1 手でメイト</translation>
    </message>
    <message>
        <source>SGF shows an edge wherever the board ends.</source>
        <translation>SGF では盤の終わりは必ず辺になります。</translation>
    </message>
    <message>
        <source>SGF has only the usual star points.</source>
        <translation>SGF には通常の星しかありません。</translation>
    </message>
    <message>
        <source>The caption of an SGF figure is one line.</source>
        <translation>SGF の譜の見出しは 1 行です。</translation>
    </message>
    <message>
        <source>SGF in a Markdown fence</source>
        <translation>Markdown コードブロック内の SGF</translation>
    </message>
    <message>
        <source>SGF in [sgf] tags</source>
        <translation>[sgf] タグ内の SGF</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Black and white stones; the column and then the row, from the upper left</source>
        <translation>黒石と白石。左上から列、行の順</translation>
    </message>
    <message>
        <source>Any number of moves; MN[51] sets the number</source>
        <translation>手数は無制限。MN[51] で番号を指定</translation>
    </message>
    <message>
        <source>Marks, in the last node</source>
        <translation>記号 (最後のノード)</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>地</translation>
    </message>
    <message>
        <source>The part that is shown</source>
        <translation>表示する範囲</translation>
    </message>
    <message>
        <source>Variations this deep are left out.</source>
        <translation>これほど深い変化は省略されます。</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>第%1譜</translation>
    </message>
    <message>
        <source>%1 Black %2</source>
        <translation>%1 黒 %2</translation>
    </message>
    <message>
        <source>%1 White %2</source>
        <translation>%1 白 %2</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The diagrams as they are</source>
        <translation>図をそのまま</translation>
    </message>
    <message>
        <source>Problems, with solutions at the end</source>
        <translation>問題と末尾の解答</translation>
    </message>
    <message>
        <source>Select from this move</source>
        <translation>この手から選択</translation>
    </message>
    <message>
        <source>Tick this position</source>
        <translation>この局面にチェック</translation>
    </message>
    <message>
        <source>Insert this position, the selected moves, this variation or the ticked positions</source>
        <translation>この局面、選択した手順、この変化、チェックした局面を挿入</translation>
    </message>
    <message>
        <source>Show the w&amp;hole board</source>
        <translation>盤全体を表示(&amp;H)</translation>
    </message>
    <message>
        <source>No square of this diagram is hidden.</source>
        <translation>この図に隠れたマスはありません。</translation>
    </message>
    <message>
        <source>frame from %1 to %2</source>
        <translation>%1 から %2 の枠</translation>
    </message>
    <message>
        <source>black arrow from %1 to %2</source>
        <translation>%1 から %2 への黒い矢印</translation>
    </message>
    <message>
        <source>black highlight on %1</source>
        <translation>%1 の黒い強調</translation>
    </message>
    <message>
        <source>This markup shows the whole board.</source>
        <translation>この記法は盤全体を表示します。</translation>
    </message>
    <message>
        <source>“%1” is not a known code.</source>
        <translation>「%1」は不明なコードです。</translation>
    </message>
    <message>
        <source>The wiki leaves out the edge of the board here.</source>
        <translation>ウィキではここの盤端が描かれません。</translation>
    </message>
    <message>
        <source>A blank after a code breaks its picture on the wiki.</source>
        <translation>コードの後ろに空白があると、ウィキで画像が表示されません。</translation>
    </message>
    <message>
        <source>The wiki has no pictures for this edge.</source>
        <translation>ウィキにこの辺の画像はありません。</translation>
    </message>
    <message>
        <source>Only a size in pixels may follow the %1 points.</source>
        <translation>%1 個の点の後ろに置けるのはピクセル数だけです。</translation>
    </message>
    <message>
        <source>The Goban template has no shading.</source>
        <translation>Goban テンプレートに網掛けはありません。</translation>
    </message>
    <message>
        <source>The Goban template has no gaps in the board.</source>
        <translation>Goban テンプレートの盤に隙間は作れません。</translation>
    </message>
    <message>
        <source>The Goban template has no half stones.</source>
        <translation>Goban テンプレートに半分の石はありません。</translation>
    </message>
    <message>
        <source>The Goban template numbers stones up to 100, and from 11 on only Black&apos;s odd and White&apos;s even.</source>
        <translation>Goban テンプレートの番号は 100 までで、11 以降は黒が奇数、白が偶数に限られます。</translation>
    </message>
    <message>
        <source>The Goban template has the letters A to I, on empty points.</source>
        <translation>Goban テンプレートの文字は空点上の A～I だけです。</translation>
    </message>
    <message>
        <source>The Goban template has triangles and squares on plain stones, and circles and crosses on empty points.</source>
        <translation>Goban テンプレートの記号は、石の上の三角と四角、空点上の丸とバツだけです。</translation>
    </message>
    <message>
        <source>The wiki has no picture for this symbol.</source>
        <translation>ウィキにこの記号の画像はありません。</translation>
    </message>
    <message>
        <source>The Goban template of 19 by 19 lines has all four edges.</source>
        <translation>19 路の Goban テンプレートには必ず四辺があります。</translation>
    </message>
    <message>
        <source>The Goban template has no caption: “%1”.</source>
        <translation>Goban テンプレートに説明文は付けられません:「%1」。</translation>
    </message>
    <message>
        <source>The Goban template has no lines or arrows.</source>
        <translation>Goban テンプレートに線や矢印はありません。</translation>
    </message>
    <message>
        <source>The Goban template has no links.</source>
        <translation>Goban テンプレートにリンクはありません。</translation>
    </message>
    <message>
        <source>The Goban template has no coordinates.</source>
        <translation>Goban テンプレートに座標はありません。</translation>
    </message>
    <message>
        <source>The Goban template does not record the size of the whole board.</source>
        <translation>Goban テンプレートは盤全体の大きさを記録しません。</translation>
    </message>
    <message>
        <source>Wikipedia has no template “%1”. Its sizes are 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 and 11x7.</source>
        <translation>ウィキペディアにテンプレート「%1」はありません。大きさは 5x5、7x7、9x9、11x11、15x15、19x19、7x11、11x7 です。</translation>
    </message>
    <message>
        <source>Goban wiki template</source>
        <translation>Goban ウィキテンプレート</translation>
    </message>
    <message>
        <source>Columns and rows; then the points, row by row, and their size in pixels</source>
        <translation>列数と行数。続けて各点を行ごとに並べ、最後にピクセル数</translation>
    </message>
    <message>
        <source>The top, bottom, left and right edges</source>
        <translation>上辺、下辺、左辺、右辺</translation>
    </message>
    <message>
        <source>Numbered stones; of two digits, odd is black</source>
        <translation>番号付きの石。2 桁では奇数が黒</translation>
    </message>
    <message>
        <source>A triangle or square on a stone</source>
        <translation>石の上の三角または四角</translation>
    </message>
    <message>
        <source>Letters, a circle, a cross, a star point</source>
        <translation>文字、丸、バツ、星</translation>
    </message>
    <message>
        <source>The same on an edge or in a corner</source>
        <translation>辺や隅での同じ記号</translation>
    </message>
    <message>
        <source>LaTeX has arrows and highlights in place of the wiki&apos;s marks.</source>
        <translation>LaTeX ではウィキの記号の代わりに矢印と強調を使います。</translation>
    </message>
    <message>
        <source>LaTeX has only the usual pieces, on one board.</source>
        <translation>LaTeX で使えるのは 1 つの盤と通常の駒だけです。</translation>
    </message>
    <message>
        <source>\fenboard holds only a position on the 8×8 board.</source>
        <translation>\fenboard が持てるのは 8×8 の盤の局面だけです。</translation>
    </message>
    <message>
        <source>LaTeX has one plain board of up to 26 files.</source>
        <translation>LaTeX の盤は 26 列までの通常の盤 1 つです。</translation>
    </message>
    <message>
        <source>A LaTeX board has no caption of its own.</source>
        <translation>LaTeX の盤自体には説明文がありません。</translation>
    </message>
    <message>
        <source>Draw it with \chessboard</source>
        <translation>\chessboard で描く</translation>
    </message>
    <message>
        <source>The same as lists of pieces</source>
        <translation>同じものを駒の一覧で</translation>
    </message>
    <message>
        <source>Arrows, in the style and color= before them</source>
        <translation>矢印。直前のスタイルと color= に従う</translation>
    </message>
    <message>
        <source>Highlights; also circle, border and cross with markfields</source>
        <translation>強調。markfields では circle、border、cross も可</translation>
    </message>
    <message>
        <source>The position comes from a macro, so it cannot be shown.</source>
        <translation>局面がマクロで与えられているため表示できません。</translation>
    </message>
    <message>
        <source>The picture here leaves out the effect of “%1”.</source>
        <translation>ここでの図には「%1」の効果が反映されません。</translation>
    </message>
    <message>
        <source>This lies outside the board.</source>
        <translation>これは盤の外です。</translation>
    </message>
    <message>
        <source>\fenboard needs all six fields of a FEN.</source>
        <translation>\fenboard には FEN の 6 項目すべてが必要です。</translation>
    </message>
    <message>
        <source>“%1” is not a piece on a square, such as “Pe4”.</source>
        <translation>「%1」は「Pe4」のような駒とマスの指定ではありません。</translation>
    </message>
    <message>
        <source>The game that this board shows stops early.</source>
        <translation>この盤が示す対局は途中で止まっています。</translation>
    </message>
    <message>
        <source>Bughouse</source>
        <translation>バグハウス</translation>
    </message>
    <message>
        <source>Today&apos;s Wikipedia draws this code as a boat.</source>
        <translation>現在のウィキペディアではこのコードは船として描かれます。</translation>
    </message>
    <message>
        <source>The pages of a PDF to read diagrams from.</source>
        <translation>図を読み取る PDF のページ。</translation>
    </message>
    <message>
        <source>--pages is for pictures and PDFs, and %1 is not one.</source>
        <translation>--pages は画像と PDF 用ですが、%1 はどちらでもありません。</translation>
    </message>
    <message>
        <source>%1 has no page %2; the last is %3.</source>
        <translation>%1 に %2 ページはありません。最後は %3 ページです。</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>画像が上限の %1 メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>Qt&apos;s image plugin for %1 is not installed.</source>
        <translation>%1 用の Qt 画像プラグインがインストールされていません。</translation>
    </message>
    <message>
        <source>The PDF is damaged or needs a password.</source>
        <translation>PDF が壊れているか、パスワードが必要です。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>画像が壊れています。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>%1 ページ: %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Number or letter…</source>
        <translation>数字または文字…</translation>
    </message>
    <message>
        <source>Number or letter:</source>
        <translation>数字または文字:</translation>
    </message>
    <message>
        <source>Diagrams in a picture</source>
        <translation>画像内の図</translation>
    </message>
    <message>
        <source>Diagrams found</source>
        <translation>見つかった図</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>囲碁</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>チェス</translation>
    </message>
    <message>
        <source>Insert this one</source>
        <translation>この図を挿入</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>%1 ページ</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board.</source>
        <translation>四隅を盤の角までドラッグしてください。</translation>
    </message>
    <message>
        <source>No board fits these corners yet.</source>
        <translation>この四隅に合う盤はまだありません。</translation>
    </message>
    <message>
        <source>Insert all %1</source>
        <translation>%1 個すべて挿入</translation>
    </message>
    <message>
        <source>No diagram was found on these pages.</source>
        <translation>これらのページに図は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No diagram was found in this picture.</source>
        <translation>この画像に図は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Diagram %1 is inserted.</source>
        <translation>図 %1 を挿入しました。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>画像全体</translation>
    </message>
    <message>
        <source>Black is at the bottom</source>
        <translation>黒が手前</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Also change those that look the same (%1)</source>
        <translation>同じに見える箇所も変更 (%1)</translation>
    </message>
    <message>
        <source>Paste or drop a post, wiki article, FEN, game record, screenshot or PDF.</source>
        <translation>投稿、ウィキ記事、FEN、棋譜、スクリーンショット、PDF を貼り付けるかドロップしてください。</translation>
    </message>
    <message>
        <source>A text that starts as a picture or PDF could not be opened again.</source>
        <translation>画像や PDF と同じ始まり方のテキストは、再び開けなくなります。</translation>
    </message>
    <message>
        <source>List the errors and warnings in the files.</source>
        <translation>ファイル内のエラーと警告を一覧表示します。</translation>
    </message>
    <message>
        <source>Edit diagrams, leaving the other text unchanged.</source>
        <translation>ほかのテキストは変えずに図を編集します。</translation>
    </message>
    <message>
        <source>Write the GIF tiles for Go diagrams on web pages.</source>
        <translation>ウェブページの囲碁の図に使う GIF タイルを書き出します。</translation>
    </message>
    <message>
        <source>Rewrite the diagram&apos;s markup in the standard layout.</source>
        <translation>図のコードを標準の書式で書き直します。</translation>
    </message>
    <message>
        <source>Replace a list of moves by the position that it leads to.</source>
        <translation>手順を、その結果の局面に置き換えます。</translation>
    </message>
    <message>
        <source>Move the diagram, with its prose, to position N.</source>
        <translation>図を本文とともに N 番目に移動します。</translation>
    </message>
    <message>
        <source>Convert the diagram to another format within the file.</source>
        <translation>ファイル内で図を別の形式に変換します。</translation>
    </message>
    <message>
        <source>Add moves: &quot;Q16 D4 pass&quot;, with follow-up diagrams as needed, or &quot;1.e4 e5&quot;.</source>
        <translation>手を追加します: &quot;Q16 D4 pass&quot;（必要なら続きの図を追加）、または &quot;1.e4 e5&quot;。</translation>
    </message>
    <message>
        <source>Insert Go moves before move N, and renumber the rest.</source>
        <translation>囲碁の N 手目の前に手を挿入し、以降の番号を振り直します。</translation>
    </message>
    <message>
        <source>Delete Go moves A to B, and renumber the rest.</source>
        <translation>囲碁の A 手目から B 手目までを削除し、以降の番号を振り直します。</translation>
    </message>
    <message>
        <source>Also apply each --set to related diagrams, such as follow-ups.</source>
        <translation>各 --set を、続きの図などの関連する図にも適用します。</translation>
    </message>
    <message>
        <source>Overwrite existing files that have the same names as the images.</source>
        <translation>画像と同じ名前の既存のファイルを上書きします。</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf, .jpg or .gif file. With {n} in its name, one file per diagram.</source>
        <translation>.png、.svg、.pdf、.jpg、.gif のいずれかのファイル。名前に {n} を含めると図ごとに 1 ファイルになります。</translation>
    </message>
    <message>
        <source>Read the text between the diagrams in this markup: %1.</source>
        <translation>図の間のテキストをこの記法で読み込みます: %1。</translation>
    </message>
    <message>
        <source>Which game to use, if the record has several.</source>
        <translation>棋譜に複数の対局がある場合に使う対局。</translation>
    </message>
    <message>
        <source>The position after N moves (plies in chess), without move numbers.</source>
        <translation>N 手（チェスではプライ）後の局面。手の番号は付けません。</translation>
    </message>
    <message>
        <source>Show moves A to B, numbered.</source>
        <translation>A 手目から B 手目までを番号付きで表示します。</translation>
    </message>
    <message>
        <source>The picture may be misread at %1.</source>
        <translation>画像の %1 を読み違えている可能性があります。</translation>
    </message>
    <message>
        <source>Crop each Go game of a record to the area with stones.</source>
        <translation>棋譜の囲碁の各対局を石のある範囲に切り詰めます。</translation>
    </message>
    <message>
        <source>%1 has no diagram that can be written as “%2”.</source>
        <translation>%1 には「%2」として書き出せる図がありません。</translation>
    </message>
    <message>
        <source>%1 has text besides these diagrams, which would be lost. To convert them within the file, use: %2</source>
        <translation>%1 には図のほかにテキストがあり、失われてしまいます。ファイル内で変換するには: %2</translation>
    </message>
    <message>
        <source>The quoted diagram is unchanged. The move is in a new diagram.</source>
        <translation>引用された図は変更されていません。この手は新しい図に入りました。</translation>
    </message>
    <message>
        <source>Only the first %L1 games are used. Search to choose others.</source>
        <translation>最初の %L1 局だけを使います。ほかの対局は検索で選んでください。</translation>
    </message>
    <message>
        <source>Update related diagrams</source>
        <translation>関連する図を更新</translation>
    </message>
    <message>
        <source>Use the closest match</source>
        <translation>最も近いものを使う</translation>
    </message>
    <message>
        <source>Convert to an editable position</source>
        <translation>編集できる局面に変換</translation>
    </message>
    <message>
        <source>There is no move %1 in this line of play.</source>
        <translation>この手順に %1 手目はありません。</translation>
    </message>
    <message>
        <source>Diagram %1 no longer follows from this line of play.</source>
        <translation>図 %1 はこの手順から続かなくなります。</translation>
    </message>
    <message>
        <source>A diagram can only be split between two of its moves.</source>
        <translation>図は手と手の間でしか分割できません。</translation>
    </message>
    <message>
        <source>A diagram in this markup holds at most %1 moves, of alternating colours.</source>
        <translation>この記法の図には黒白交互の %1 手までしか入りません。</translation>
    </message>
    <message>
        <source>Also change the related diagram</source>
        <translation>関連する図も変更</translation>
    </message>
    <message>
        <source>Also change the %1 related diagrams</source>
        <translation>関連する %1 図も変更</translation>
    </message>
    <message>
        <source>A backup cannot be written to %1.</source>
        <translation>バックアップを %1 に書き込めません。</translation>
    </message>
    <message>
        <source>Saving %1 was interrupted, so it may be damaged. A backup is in %2.</source>
        <translation>%1 の保存が中断されたため、破損している可能性があります。バックアップは %2 にあります。</translation>
    </message>
    <message>
        <source>The file has been changed since.</source>
        <translation>ファイルはその後変更されています。</translation>
    </message>
    <message>
        <source>That file is an input. Choose another name.</source>
        <translation>それは入力ファイルです。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Another file has that name. Choose another name, or use --overwrite.</source>
        <translation>同じ名前の別のファイルがあります。別の名前を選ぶか、--overwrite を使ってください。</translation>
    </message>
    <message>
        <source>Copy that over the file, or delete it to keep the file as it is.</source>
        <translation>バックアップをファイルに上書きコピーするか、ファイルをそのまま使う場合はバックアップを削除してください。</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>手の範囲</translation>
    </message>
    <message>
        <source>Per figure</source>
        <translation>1 譜あたり</translation>
    </message>
    <message>
        <source>Same as the document</source>
        <translation>文書と同じ</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>There is nothing to insert. Press Space to tick a position.</source>
        <translation>挿入するものがありません。スペースキーで局面にチェックを付けてください。</translation>
    </message>
    <message>
        <source>&amp;Tidy the markup</source>
        <translation>コードを整形(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xtend the diagram</source>
        <translation>図を広げる(&amp;X)</translation>
    </message>
    <message>
        <source>Export as &amp;web page with GIF tiles…</source>
        <translation>GIF タイルのウェブページとして書き出す(&amp;W)…</translation>
    </message>
    <message>
        <source>Export the GIF &amp;tile set…</source>
        <translation>GIF タイル一式を書き出す(&amp;T)…</translation>
    </message>
    <message>
        <source>These files would be overwritten with a different diagram:</source>
        <translation>次のファイルは別の図で上書きされます:</translation>
    </message>
    <message>
        <source>The folder already has different files with these names:</source>
        <translation>フォルダーには同じ名前の別のファイルがすでにあります:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>バックアップを開く</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>バックアップを削除</translation>
    </message>
    <message>
        <source>This window has the work that was not saved.</source>
        <translation>保存されなかった作業内容はこのウィンドウにあります。</translation>
    </message>
    <message>
        <source>Remove the NUL characters</source>
        <translation>NUL 文字を削除</translation>
    </message>
    <message>
        <source>Extend the diagram</source>
        <translation>図を広げる</translation>
    </message>
    <message>
        <source>“This move” is the one that you have stepped to, or the stone under the pointer.</source>
        <translation>「この手」は表示中の手、またはポインターの下の石です。</translation>
    </message>
    <message>
        <source>&amp;Insert moves after this move</source>
        <translation>この手の後に手を挿入(&amp;I)</translation>
    </message>
    <message>
        <source>Delete everything &amp;after this move</source>
        <translation>この手より後をすべて削除(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Split the diagram after this move</source>
        <translation>この手の後で図を分割(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join with the follow-up diagram</source>
        <translation>続きの図と結合(&amp;J)</translation>
    </message>
    <message>
        <source>Use the tool; to drag, press it at the start and at the end</source>
        <translation>ツールを使用。ドラッグするには始点と終点で押す</translation>
    </message>
    <message>
        <source>Use the other colour, like a right click</source>
        <translation>反対の色を使用（右クリックと同じ）</translation>
    </message>
    <message>
        <source>In Go, place the move with that number, even if illegal</source>
        <translation>囲碁で、反則でもその番号の手を置く</translation>
    </message>
    <message>
        <source>The shortcut for “%1” is off while you are typing. Use the menu.</source>
        <translation>入力中は「%1」のショートカットは無効です。メニューを使ってください。</translation>
    </message>
    <message>
        <source>&amp;Switch between board and page</source>
        <translation>盤とページを切り替え(&amp;S)</translation>
    </message>
    <message>
        <source>Read the te&amp;xt as</source>
        <translation>テキストの記法(&amp;X)</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>ズームをリセット(&amp;Z)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>Focus the &amp;next pane</source>
        <translation>次のペインに移動(&amp;N)</translation>
    </message>
    <message>
        <source>continues %1</source>
        <translation>%1 の続き</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>%1 手目から</translation>
    </message>
    <message>
        <source>Correct the diagram</source>
        <translation>図を修正</translation>
    </message>
    <message>
        <source>Recognised diagram</source>
        <translation>読み取った図</translation>
    </message>
    <message>
        <source>Add a board manually</source>
        <translation>盤を手動で追加</translation>
    </message>
    <message>
        <source>%1 uncertain</source>
        <translation>不確か %1 か所</translation>
    </message>
    <message>
        <source>Looking for diagrams…</source>
        <translation>図を探しています…</translation>
    </message>
    <message>
        <source>Click a point or square to correct it, or drag the board&apos;s corners.</source>
        <translation>交点やマスをクリックして修正するか、盤の四隅をドラッグしてください。</translation>
    </message>
    <message>
        <source>The circled places may be misread. Click one to correct it.</source>
        <translation>丸で囲んだ箇所は読み違えている可能性があります。クリックで修正できます。</translation>
    </message>
    <message>
        <source>Insert anyway</source>
        <translation>このまま挿入</translation>
    </message>
    <message>
        <source>The markup that the text between the diagrams is read in</source>
        <translation>図の間のテキストを読み込むときの記法</translation>
    </message>
    <message>
        <source>Text markup</source>
        <translation>テキストの記法</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>エラーと警告</translation>
    </message>
    <message>
        <source>Space shows the place in the text; Enter applies the fix.</source>
        <translation>スペースキーでテキスト内の箇所を表示し、Enter で修正を適用します。</translation>
    </message>
    <message>
        <source>The castling rights “%1” are impossible: a king or rook is not on its starting square.</source>
        <translation>キャスリング権「%1」はありえません。キングかルークが初期位置にありません。</translation>
    </message>
    <message>
        <source>En passant on %1 is impossible: no pawn can have just passed it.</source>
        <translation>%1 でのアンパッサンはありえません。そこを通過した直後のポーンがありません。</translation>
    </message>
    <message>
        <source>The castling rights “%1” are lost.</source>
        <translation>キャスリング権「%1」は失われます。</translation>
    </message>
    <message>
        <source>The en passant square %1 is lost.</source>
        <translation>アンパッサンのマス %1 は失われます。</translation>
    </message>
    <message>
        <source>An exported picture can show part of the board with its original coordinates.</source>
        <translation>書き出す画像なら、盤の一部を元の座標のまま示せます。</translation>
    </message>
    <message>
        <source>The link to “%1” is removed.</source>
        <translation>「%1」へのリンクは削除されます。</translation>
    </message>
    <message>
        <source>The caption “%1” would be misread as a note about moves.</source>
        <translation>キャプション「%1」が手についての注記と誤って読まれてしまいます。</translation>
    </message>
    <message>
        <source>Move %1 at %2 would be on an occupied point.</source>
        <translation>%2 の %1 手目が、すでに石のある交点になります。</translation>
    </message>
    <message>
        <source>Left unchanged. %1</source>
        <translation>変更されません。%1</translation>
    </message>
    <message>
        <source>This position is given by a list of moves, so its squares cannot be edited directly.</source>
        <translation>この局面は手順で与えられているため、マスを直接編集できません。</translation>
    </message>
    <message>
        <source>This markup cannot dim stones or marks.</source>
        <translation>この記法では石や印を薄く表示できません。</translation>
    </message>
    <message>
        <source>The move numbers restart from 1, since this markup cannot show some of the original numbers.</source>
        <translation>この記法では元の番号の一部を表示できないため、手の番号を 1 から振り直します。</translation>
    </message>
    <message>
        <source>“%1” in the diagram&apos;s text could not be updated for this change.</source>
        <translation>図のテキスト中の「%1」を、この変更に合わせて更新できませんでした。</translation>
    </message>
    <message>
        <source>After this change: %1</source>
        <translation>この変更の後: %1</translation>
    </message>
    <message>
        <source>That markup cannot be placed in inline code or in a one-line table row.</source>
        <translation>その記法は、インラインコードや 1 行で書く表の行には置けません。</translation>
    </message>
    <message>
        <source>Correct the stones</source>
        <translation>石を修正</translation>
    </message>
    <message>
        <source>That markup is a fenced code block, and cannot be placed inside another.</source>
        <translation>その記法はフェンス付きコードブロックなので、別のコードブロックの中には置けません。</translation>
    </message>
    <message>
        <source>This change cannot be written here: the resulting text would show a different diagram.</source>
        <translation>この変更はここには書き込めません。変更後のテキストが別の図を表してしまいます。</translation>
    </message>
    <message>
        <source>Obsidian chessboard draws only one king of each colour.</source>
        <translation>Obsidian chessboard はキングを各色 1 つしか描きません。</translation>
    </message>
    <message>
        <source>Obsidian chessboard needs the FEN on the first line, after “fen: ” and without quotation marks.</source>
        <translation>Obsidian chessboard では、FEN を 1 行目の「fen: 」の後に引用符なしで書く必要があります。</translation>
    </message>
    <message>
        <source>Rewrite the line</source>
        <translation>行を書き直す</translation>
    </message>
    <message>
        <source>%1 ignores “%2”.</source>
        <translation>%1 は「%2」を無視します。</translation>
    </message>
    <message>
        <source>Chesser needs the side to move.</source>
        <translation>Chesser には手番の指定が必要です。</translation>
    </message>
    <message>
        <source>%1 refuses “%2”.</source>
        <translation>%1 は「%2」を受け付けません。</translation>
    </message>
    <message>
        <source>Chesser shows the game of “pgn:” in place of this.</source>
        <translation>Chesser はこの代わりに「pgn:」の対局を表示します。</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>「%1」を削除</translation>
    </message>
    <message>
        <source>%1 refuses a position without one king of each colour, or with a pawn on the first or last rank.</source>
        <translation>%1 は、キングが各色 1 つずつでない局面や、最初または最後のランクにポーンがある局面を受け付けません。</translation>
    </message>
    <message>
        <source>RPB Chessboard shows only the usual pieces on the 8×8 board.</source>
        <translation>RPB Chessboard で表せるのは 8×8 の盤と通常の駒だけです。</translation>
    </message>
    <message>
        <source>RPB Chessboard needs exactly the six fields of a FEN.</source>
        <translation>RPB Chessboard には FEN の 6 つのフィールドが過不足なく必要です。</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 points. The rest are empty.</source>
        <translation>テンプレートには %2 個の交点のうち %1 個しかありません。残りは空点になります。</translation>
    </message>
    <message>
        <source>LaTeX uses its own board size, square colours and label positions.</source>
        <translation>LaTeX は独自の盤の大きさ、マスの色、座標の位置を使います。</translation>
    </message>
    <message>
        <source>A position; if left out, that of the game so far</source>
        <translation>局面。省略するとそこまでの対局の局面</translation>
    </message>
    <message>
        <source>The board depends on “%1”, which Boardmark cannot evaluate, so it is read-only.</source>
        <translation>この盤は Boardmark が評価できない「%1」に依存しているため、読み取り専用です。</translation>
    </message>
    <message>
        <source>This draws nothing without a suitable “pgfstyle” before it.</source>
        <translation>前に適切な「pgfstyle」がないと何も描かれません。</translation>
    </message>
    <message>
        <source>%1 is not mate.</source>
        <translation>%1 はチェックメイトではありません。</translation>
    </message>
    <message>
        <source>Stones are set up after move %1, so this cannot be edited as one diagram.</source>
        <translation>%1 手目の後に石が配置されているため、1 つの図として編集できません。</translation>
    </message>
    <message>
        <source>The later moves</source>
        <translation>以降の手</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer will open before the first move, and show no numbers.</source>
        <translation>サイトの SGF ビューアーは初手の前の局面で開き、番号を表示しません。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws no arrows or lines.</source>
        <translation>サイトの SGF ビューアーは矢印や線を描きません。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows the whole board.</source>
        <translation>サイトの SGF ビューアーは盤全体を表示します。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws any board but 7×7, 9×9 and 13×13 as 19×19.</source>
        <translation>サイトの SGF ビューアーは 7×7、9×9、13×13 以外の盤を 19×19 として描きます。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws only square boards.</source>
        <translation>サイトの SGF ビューアーは正方形の盤しか描きません。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows no shading or territory.</source>
        <translation>サイトの SGF ビューアーは網掛けや地を表示しません。</translation>
    </message>
    <message>
        <source>The forum may take this point for a tag, and pair it with the [/go] further down. Put the SGF after those diagrams, or in a post of its own.</source>
        <translation>フォーラムがこの交点をタグとみなし、後ろの [/go] と対にする可能性があります。SGF はそれらの図の後か、別の投稿に置いてください。</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 squares. The rest are empty.</source>
        <translation>テンプレートには %2 マス中 %1 マスしかありません。残りは空きマスになります。</translation>
    </message>
    <message>
        <source>The template cannot show this symbol on this square.</source>
        <translation>テンプレートでは、このマスにこの記号を表示できません。</translation>
    </message>
    <message>
        <source>The bughouse template cannot flip the view.</source>
        <translation>バグハウスのテンプレートでは表示を反転できません。</translation>
    </message>
    <message>
        <source>This markup has one colour for arrows and highlights.</source>
        <translation>この記法では矢印と強調の色は 1 色だけです。</translation>
    </message>
    <message>
        <source>FEN cannot swap the light and dark squares.</source>
        <translation>FEN では白マスと黒マスを入れ替えられません。</translation>
    </message>
    <message>
        <source>The side to move is not known, and this markup needs one: “%1” is written.</source>
        <translation>手番が不明ですが、この記法には必要なため「%1」と書き込みます。</translation>
    </message>
    <message>
        <source>This is a position of xiangqi, not of chess.</source>
        <translation>これはチェスではなくシャンチーの局面です。</translation>
    </message>
    <message>
        <source>This is a position of shogi, not of chess.</source>
        <translation>これはチェスではなく将棋の局面です。</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>The template has far more arguments than any board has squares.</source>
        <translation>テンプレートの引数が、どの盤のマス数よりもはるかに多くなっています。</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>ウィキテキスト</translation>
    </message>
    <message>
        <source>The move numbers cannot restart from %1 within one diagram.</source>
        <translation>1 つの図の中で手の番号を %1 から振り直すことはできません。</translation>
    </message>
    <message>
        <source>This markup has no place for the comments and moves between the diagrams.</source>
        <translation>この記法には、図の間のコメントや手を書く場所がありません。</translation>
    </message>
    <message>
        <source>Files: no labels</source>
        <translation>ファイル: なし</translation>
    </message>
    <message>
        <source>Ranks: no labels</source>
        <translation>ランク: なし</translation>
    </message>
    <message>
        <source>Number of white and black pieces</source>
        <translation>白と黒の駒の数</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>問題のみ</translation>
    </message>
    <message>
        <source>Area around the pieces</source>
        <translation>駒の周りの範囲</translation>
    </message>
    <message>
        <source>Board area</source>
        <translation>盤の範囲</translation>
    </message>
    <message>
        <source>Flip the board when Black is to move</source>
        <translation>黒番では盤を反転する</translation>
    </message>
    <message>
        <source>Side-to-move indicator</source>
        <translation>手番の印</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>展開済み</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>折りたたみ済み</translation>
    </message>
    <message>
        <source>Markdown counts lists in numbers only.</source>
        <translation>Markdown のリストの番号には数字しか使えません。</translation>
    </message>
    <message>
        <source>These templates or macros hold no words, and are left out: %1</source>
        <translation>次のテンプレートやマクロは文章を含まないため省かれます: %1</translation>
    </message>
    <message>
        <source>These pictures are not in the document&apos;s folder, and are only named: %1</source>
        <translation>次の画像は文書のフォルダーにないため、名前だけを示します: %1</translation>
    </message>
    <message>
        <source>Change a chess move and all that follows from it: &quot;3.Bc4:Bb5&quot;.</source>
        <translation>チェスの手と、それに続くすべてを変更します: &quot;3.Bc4:Bb5&quot;。</translation>
    </message>
    <message>
        <source>Leave the moves that the prose names as they are.</source>
        <translation>本文で言及されている手を変更しません。</translation>
    </message>
    <message>
        <source>Also list the moves that the prose and the captions name.</source>
        <translation>本文とキャプションで言及されている手も一覧にします。</translation>
    </message>
    <message>
        <source>This is the first of %1 games. For all of them, add --game all.</source>
        <translation>これは %1 局のうち最初の対局です。すべてを対象にするには --game all を付けてください。</translation>
    </message>
    <message>
        <source>Replace a move</source>
        <translation>手を置き換え</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the move is to be written.</source>
        <translation>本文の、手を書き込む位置にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Replace %1 instead</source>
        <translation>代わりに %1 を置き換える</translation>
    </message>
    <message>
        <source>Click a move in the text first, or step to it.</source>
        <translation>先にテキスト内の手をクリックするか、その手まで進めてください。</translation>
    </message>
    <message>
        <source>Play the move that replaces %1. Escape cancels.</source>
        <translation>%1 の代わりの手を指してください。Esc で中止します。</translation>
    </message>
    <message>
        <source>These sentences change too. Untick any that should stay.</source>
        <translation>次の文も変更されます。そのままにする文はチェックを外してください。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Re&amp;place this chess move</source>
        <translation>このチェスの手を置き換え(&amp;P)</translation>
    </message>
    <message>
        <source>The later moves, captions and diagrams follow.</source>
        <translation>以降の手、キャプション、図も合わせて変わります。</translation>
    </message>
    <message>
        <source>From the chess &amp;moves in the text</source>
        <translation>テキスト内のチェスの手順から(&amp;M)</translation>
    </message>
    <message>
        <source>Put the caret after a move in the text, or select moves.</source>
        <translation>テキスト内の手の後ろにカーソルを置くか、手順を選択してください。</translation>
    </message>
    <message>
        <source>Copy the post as rich te&amp;xt</source>
        <translation>投稿をリッチテキストとしてコピー(&amp;X)</translation>
    </message>
    <message>
        <source>Delete this move and its repl&amp;y</source>
        <translation>この手と応手を削除(&amp;Y)</translation>
    </message>
    <message>
        <source>Left and Right step through this line. Escape ends that.</source>
        <translation>左右の矢印キーでこの手順をたどります。Esc で終了します。</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the stone is to be named.</source>
        <translation>本文の、石に言及する位置にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>The moves are read with the Russian piece letters Кр, Ф, Л, С and К.</source>
        <translation>ロシア語の駒記号 Кр, Ф, Л, С, К で読みます。</translation>
    </message>
    <message>
        <source>%1 can be played only as %2.</source>
        <translation>%1 は %2 としてしか指せません。</translation>
    </message>
    <message>
        <source>A move is missing before %1.</source>
        <translation>%1 の前の手が 1 つ抜けています。</translation>
    </message>
    <message>
        <source>After %1, %2 cannot be played.</source>
        <translation>%1 の後では %2 は指せません。</translation>
    </message>
    <message>
        <source>Diagram %1 has no letter “%2”.</source>
        <translation>図 %1 に文字「%2」はありません。</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is Black&apos;s.</source>
        <translation>図 %2 の %1 手目は黒の手です。</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is White&apos;s.</source>
        <translation>図 %2 の %1 手目は白の手です。</translation>
    </message>
    <message>
        <source>“%1” names something that is removed.</source>
        <translation>「%1」は削除されるものを指しています。</translation>
    </message>
    <message>
        <source>“%1” may need to change, and is left as it is.</source>
        <translation>「%1」は変更が必要かもしれませんが、そのまま残します。</translation>
    </message>
    <message>
        <source>“%1” names a move that is now in diagram %2.</source>
        <translation>「%1」が指す手は、図 %2 に移っています。</translation>
    </message>
    <message>
        <source>“%1” would no longer mean what it means now.</source>
        <translation>「%1」の意味が今とは変わってしまいます。</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”</source>
        <translation>「%1」は「%2」になります</translation>
    </message>
    <message>
        <source>After this change, %1 in line %2 would not be a legal move.</source>
        <translation>この変更で %2 行目の %1 が合法手でなくなってしまいます。</translation>
    </message>
    <message>
        <source>The %1 stays, though the piece there changes.</source>
        <translation>その位置の駒は変わりますが、%1は残ります。</translation>
    </message>
    <message>
        <source>This diagram is a whole game, and stays as it is.</source>
        <translation>この図は一局全体なので、そのまま残ります。</translation>
    </message>
    <message>
        <source>“%1” should change, but its markup is in the way.</source>
        <translation>「%1」は変更が必要ですが、記法が妨げになっています。</translation>
    </message>
    <message>
        <source>Written here, this move would be read as a move of another line.</source>
        <translation>ここに書くと、この手は別の変化の手として読まれてしまいます。</translation>
    </message>
    <message>
        <source>This position comes from the moves of a game. Play on in it, or add a diagram of it to edit.</source>
        <translation>この局面は対局の手順から生じたものです。続きを指すか、この局面の図を追加して編集してください。</translation>
    </message>
    <message>
        <source>A move cannot be added after a comment that starts with “;”.</source>
        <translation>「;」で始まるコメントの後には手を追加できません。</translation>
    </message>
    <message>
        <source>It differs from the position after its moves, which is written instead.</source>
        <translation>手順どおりに進めた局面と異なるため、代わりにその局面を書き出します。</translation>
    </message>
    <message>
        <source>PGN has only arrows and highlights, so its other marks are left out.</source>
        <translation>PGN には矢印と強調しかないため、ほかの印は省かれます。</translation>
    </message>
    <message>
        <source>PGN of the whole post</source>
        <translation>投稿全体の PGN</translation>
    </message>
    <message>
        <source>This differs from the position after %1 at %2.</source>
        <translation>%1 までの局面とは %2 が異なります。</translation>
    </message>
    <message>
        <source>Correct the pieces</source>
        <translation>駒を修正</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>These pictures stand inside a line, and are only named: %1</source>
        <translation>次の画像は行の途中にあるため、名前だけを示します: %1</translation>
    </message>
    <message>
        <source>The move was written as a variation. Should it take the place of the old one?</source>
        <translation>この手は変化として書かれました。元の手と置き換えますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>画像をエンコードできませんでした。</translation>
    </message>
    <message>
        <source>Diagram &amp;here</source>
        <translation>ここに図を追加(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Insert the moves up to here</source>
        <translation>ここまでの手を挿入(&amp;I)</translation>
    </message>
    <message>
        <source>Insert this &amp;variation</source>
        <translation>この変化を挿入(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tick this position</source>
        <translation>この局面にチェック(&amp;T)</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>挿入…</translation>
    </message>
    <message>
        <source>Chooses a part of the game for the post. Enter inserts at once.</source>
        <translation>投稿に入れる棋譜の範囲を選びます。Enter ですぐに挿入します。</translation>
    </message>
    <message>
        <source>GIF…</source>
        <translation>GIF…</translation>
    </message>
    <message>
        <source>Saves this line of the game as an animation.</source>
        <translation>この手順をアニメーションとして保存します。</translation>
    </message>
    <message>
        <source>Inserted. F7 shows the post. Diagrams in it: %1</source>
        <translation>挿入しました。F7 で投稿を表示します。図の数: %1</translation>
    </message>
    <message>
        <source>It is in the post, with these warnings:</source>
        <translation>投稿に挿入しました。次の警告があります:</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>書式(&amp;O)</translation>
    </message>
    <message>
        <source>This diagram holds variations that the board does not show.</source>
        <translation>この図には、盤に表示されない変化が含まれています。</translation>
    </message>
    <message>
        <source>Open it as a game</source>
        <translation>棋譜として開く</translation>
    </message>
    <message>
        <source>Show the &amp;game</source>
        <translation>棋譜を表示(&amp;G)</translation>
    </message>
    <message>
        <source>Shows the game that you have opened. F7 switches.</source>
        <translation>開いた棋譜を表示します。F7 で切り替えます。</translation>
    </message>
    <message>
        <source>Open this diagram as a ga&amp;me</source>
        <translation>この図を棋譜として開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Branch: play another move instead</source>
        <translation>分岐: 代わりに別の手を打つ(&amp;B)</translation>
    </message>
    <message>
        <source>Play the variation&apos;s first move. Escape cancels.</source>
        <translation>変化の最初の手を入力してください。Esc で取り消します。</translation>
    </message>
    <message>
        <source>Play the moves on the board.</source>
        <translation>盤上で手を指してください。</translation>
    </message>
    <message>
        <source>&amp;Delete this move and those written with it</source>
        <translation>この手と続けて書かれた手を削除(&amp;D)</translation>
    </message>
    <message>
        <source>These moves are inside a diagram. Delete them in its caption or in the text pane.</source>
        <translation>これらの手は図の中にあります。キャプションかテキスト欄で削除してください。</translation>
    </message>
    <message>
        <source>This markup cannot show a part of a board with its own coordinates, but a picture can.</source>
        <translation>このマークアップでは盤の一部を元の座標のまま表示できませんが、画像なら可能です。</translation>
    </message>
    <message>
        <source>Export that part…</source>
        <translation>その部分をエクスポート…</translation>
    </message>
    <message>
        <source>Make the board smaller</source>
        <translation>盤を小さくする</translation>
    </message>
    <message>
        <source>There is no diagram in what was pasted. Plain text goes on the page or in the text pane.</source>
        <translation>貼り付けた内容に図がありません。通常のテキストはページかテキスト欄に貼り付けてください。</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>太字(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>Lin&amp;k…</source>
        <translation>リンク(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>箇条書き(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Numbered list</source>
        <translation>番号付きリスト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>引用(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隠す(&amp;H)</translation>
    </message>
    <message>
        <source>Hides the selected words and diagrams until a reader opens them, as for a solution.</source>
        <translation>解答などのために、選択した文と図を読者が開くまで隠します。</translation>
    </message>
    <message>
        <source>Heading &amp;1</source>
        <translation>見出し &amp;1</translation>
    </message>
    <message>
        <source>Heading &amp;2</source>
        <translation>見出し &amp;2</translation>
    </message>
    <message>
        <source>Heading &amp;3</source>
        <translation>見出し &amp;3</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>&amp;Paragraph</source>
        <translation>段落(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>列数: %1</translation>
    </message>
    <message>
        <source>%1 is on for what you type next.</source>
        <translation>次に入力する文字に%1を適用します。</translation>
    </message>
    <message>
        <source>Address, or nothing to remove the link</source>
        <translation>アドレス（空にするとリンクを削除）</translation>
    </message>
    <message>
        <source>Shows the whole text as readers will see it, to write on. F5 switches.</source>
        <translation>読者に見える形で全文を表示し、そのまま書き込めます。F5 で切り替えます。</translation>
    </message>
    <message>
        <source>Text pan&amp;e</source>
        <translation>テキスト欄(&amp;E)</translation>
    </message>
    <message>
        <source>Moves of the post</source>
        <translation>投稿の手順</translation>
    </message>
    <message>
        <source>This post is for</source>
        <translation>投稿先</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>The picture will be kept beside the post, which has to be saved first.</source>
        <translation>画像は投稿と同じ場所に保存されます。先に投稿を保存してください。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The picture holds no board, and is saved as %1. Upload it with the post.</source>
        <translation>画像に盤がないため、%1 として保存しました。投稿と一緒にアップロードしてください。</translation>
    </message>
    <message>
        <source>Black has %1 (territory %2, dead stones %3).</source>
        <translation>黒は %1 目（地 %2、死に石 %3）。</translation>
    </message>
    <message>
        <source>White has %1 (territory %2, dead stones %3).</source>
        <translation>白は %1 目（地 %2、死に石 %3）。</translation>
    </message>
    <message>
        <source>%1 cannot express that here. The text pane shows the markup.</source>
        <translation>%1 ではここでそれを表現できません。マークアップはテキスト欄で確認できます。</translation>
    </message>
    <message>
        <source>%1 has no markup for that.</source>
        <translation>%1 にはそのマークアップがありません。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Part of that is hidden, and %1 cannot hide text. Copy what is inside it.</source>
        <translation>一部が隠されていますが、%1 では文を隠せません。その中身をコピーしてください。</translation>
    </message>
    <message>
        <source>A forum</source>
        <translation>掲示板</translation>
    </message>
    <message>
        <source>Sensei&apos;s Library</source>
        <translation>Sensei&apos;s Library</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>ウィキペディア</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>白のキャスリング</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>黒のキャスリング</translation>
    </message>
    <message>
        <source>short</source>
        <translation>キング側</translation>
    </message>
    <message>
        <source>long</source>
        <translation>クイーン側</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>ここに入力</translation>
    </message>
    <message>
        <source>Leave the failing lines out of the solutions.</source>
        <translation>解答から失敗の手順を省きます。</translation>
    </message>
    <message>
        <source>Add a line for a name.</source>
        <translation>名前の記入欄を付けます。</translation>
    </message>
    <message>
        <source>Add this many ruled lines under each problem.</source>
        <translation>各問題の下にこの本数の罫線を付けます。</translation>
    </message>
    <message>
        <source>Also list the problems, as a handout would print them.</source>
        <translation>問題用紙に印刷されるとおりに問題も一覧にします。</translation>
    </message>
    <message>
        <source>Only the problems with a rating from A to B.</source>
        <translation>レーティングが A から B の問題のみ。</translation>
    </message>
    <message>
        <source>Only the problems with this theme, such as fork.</source>
        <translation>このテーマ（fork など）の問題のみ。</translation>
    </message>
    <message>
        <source>At most this many games or problems.</source>
        <translation>対局または問題の最大数。</translation>
    </message>
    <message>
        <source>%1 has no problem with that rating and theme.</source>
        <translation>%1 にはそのレーティングとテーマの問題がありません。</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>問題 %1：%2</translation>
    </message>
    <message>
        <source>Have this UCI engine, such as stockfish, check each chess problem.</source>
        <translation>この UCI エンジン（stockfish など）でチェスの各問題を検証します。</translation>
    </message>
    <message>
        <source>That cannot be marked here. Change the words round it in the text.</source>
        <translation>ここでは指定できません。テキストで前後の言葉を変更してください。</translation>
    </message>
    <message>
        <source>In a game record, only a line of moves can be marked, as the solution or a failure.</source>
        <translation>棋譜では、手順を正解か失敗として指定することだけができます。</translation>
    </message>
    <message>
        <source>Mark a problem</source>
        <translation>問題の指定</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>問題文を編集</translation>
    </message>
    <message>
        <source>The solution %1 does not draw (%2).</source>
        <translation>解答の %1 ではドローになりません（%2）。</translation>
    </message>
    <message>
        <source>The solution %1 does not win (%2).</source>
        <translation>解答の %1 では勝てません（%2）。</translation>
    </message>
    <message>
        <source>%1 does.</source>
        <translation>%1 なら可能です。</translation>
    </message>
    <message>
        <source>The mate is shorter than stated: %1 mates in %2, not in %3.</source>
        <translation>メイトは記載より短手数です：%1 は %3 手ではなく %2 手でメイトです。</translation>
    </message>
    <message>
        <source>The mate is longer than stated: %1 mates in %2, not in %3.</source>
        <translation>メイトは記載より長手数です：%1 は %3 手ではなく %2 手でメイトです。</translation>
    </message>
    <message>
        <source>The engine finds no mate in %1 after %2.</source>
        <translation>エンジンは %2 の後に %1 手のメイトを見つけられません。</translation>
    </message>
    <message>
        <source>Another first move is as good as %1 (%2): %3 (%4).</source>
        <translation>%1（%2）と同じくらい良い初手があります：%3（%4）。</translation>
    </message>
    <message>
        <source>The solution does not draw after %1 (%2).</source>
        <translation>解答は %1 の後ではドローになりません（%2）。</translation>
    </message>
    <message>
        <source>The solution does not win after %1 (%2).</source>
        <translation>解答は %1 の後では勝てません（%2）。</translation>
    </message>
    <message>
        <source>The position is impossible. %1</source>
        <translation>ありえない局面です。%1</translation>
    </message>
    <message>
        <source>The side to move has no legal move.</source>
        <translation>手番の側に合法手がありません。</translation>
    </message>
    <message>
        <source>No chess engine was found. Install Stockfish, or choose another UCI engine.</source>
        <translation>チェスエンジンが見つかりません。Stockfish をインストールするか、別の UCI エンジンを選んでください。</translation>
    </message>
    <message>
        <source>The engine %1 was not found.</source>
        <translation>エンジン %1 が見つかりません。</translation>
    </message>
    <message>
        <source>It cannot be started.</source>
        <translation>起動できません。</translation>
    </message>
    <message>
        <source>The engine %1 failed: %2</source>
        <translation>エンジン %1 でエラーが起きました：%2</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine should.</source>
        <translation>UCI エンジンとしての応答がありません。</translation>
    </message>
    <message>
        <source>It has stopped.</source>
        <translation>終了してしまいました。</translation>
    </message>
    <message>
        <source>It gave no legal move with a score.</source>
        <translation>評価値の付いた合法手を返しませんでした。</translation>
    </message>
    <message>
        <source>Save its first 100,000 rows as a file of their own.</source>
        <translation>最初の 100,000 行を別のファイルに保存してください。</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>検証済み</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>最低レーティング</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>最高レーティング</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>モチーフ</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>This starts a &amp;problem</source>
        <translation>ここから問題(&amp;P)</translation>
    </message>
    <message>
        <source>This is its &amp;solution</source>
        <translation>これが解答(&amp;S)</translation>
    </message>
    <message>
        <source>This is a &amp;failure</source>
        <translation>これは失敗(&amp;F)</translation>
    </message>
    <message>
        <source>Edit the &amp;question…</source>
        <translation>問題文を編集(&amp;Q)…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>In their own order</source>
        <translation>元の順</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>易しい順</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>前へ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後へ(&amp;L)</translation>
    </message>
    <message>
        <source>Check &amp;this one</source>
        <translation>これを検証(&amp;T)</translation>
    </message>
    <message>
        <source>Has a chess engine check that the solution works, and is the only one.</source>
        <translation>解答が成立し、唯一であることをチェスエンジンで検証します。</translation>
    </message>
    <message>
        <source>Check &amp;all</source>
        <translation>すべて検証(&amp;A)</translation>
    </message>
    <message>
        <source>En&amp;gine…</source>
        <translation>エンジン(&amp;G)…</translation>
    </message>
    <message>
        <source>Problems: %1. Doubtful: %2.</source>
        <translation>問題：%1。要確認：%2。</translation>
    </message>
    <message>
        <source>There are more than these.</source>
        <translation>ほかにもあります。</translation>
    </message>
    <message>
        <source>The engine is checking the problems.</source>
        <translation>エンジンが問題を検証しています。</translation>
    </message>
    <message>
        <source>Checked: %1. Faulty: %2.</source>
        <translation>検証済み：%1。不備あり：%2。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題文</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>UCI エンジンを選択</translation>
    </message>
    <message>
        <source>In a &amp;handout</source>
        <translation>問題用紙での扱い(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;engine&apos;s best lines</source>
        <translation>エンジンの最善手順を表示(&amp;E)</translation>
    </message>
    <message>
        <source>Asks a chess engine about the position on the board.</source>
        <translation>盤上の局面をチェスエンジンに尋ねます。</translation>
    </message>
    <message>
        <source>Choose the chess en&amp;gine…</source>
        <translation>チェスエンジンを選択(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose an engine…</source>
        <translation>エンジンを選択…</translation>
    </message>
    <message>
        <source>The engine needs a position of orthodox chess on the board.</source>
        <translation>エンジンには通常のチェスの局面が必要です。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 を書く</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines. Enter writes the first into the text.</source>
        <translation>エンジンの最善手順です。Enter で最初の手順をテキストに書きます。</translation>
    </message>
    <message>
        <source>The text has this line already.</source>
        <translation>この手順はすでにテキストにあります。</translation>
    </message>
    <message>
        <source>Write a line</source>
        <translation>手順を書く</translation>
    </message>
    <message>
        <source>&amp;Handout…</source>
        <translation>問題用紙(&amp;H)…</translation>
    </message>
    <message>
        <source>Prints the diagrams as problems, with their solutions.</source>
        <translation>図を問題として、解答とともに印刷します。</translation>
    </message>
    <message>
        <source>None of the listed games can be shown.</source>
        <translation>一覧の対局はどれも表示できません。</translation>
    </message>
    <message>
        <source>A handout prints it as a problem.</source>
        <translation>問題用紙には問題として印刷されます。</translation>
    </message>
    <message>
        <source>A handout prints it as the solution.</source>
        <translation>問題用紙には解答として印刷されます。</translation>
    </message>
    <message>
        <source>A handout prints it as a failure.</source>
        <translation>問題用紙には失敗として印刷されます。</translation>
    </message>
    <message>
        <source>A pawn stands on %1.</source>
        <translation>ポーンが %1 にあります。</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>双方にキングがちょうど 1 つ必要です。</translation>
    </message>
    <message>
        <source>White has more pieces than its pawns could have become.</source>
        <translation>白の駒が、ポーンの昇格で可能な数より多くあります。</translation>
    </message>
    <message>
        <source>Black has more pieces than its pawns could have become.</source>
        <translation>黒の駒が、ポーンの昇格で可能な数より多くあります。</translation>
    </message>
    <message>
        <source>No move can give check with three pieces.</source>
        <translation>3 つの駒で同時にチェックする手はありません。</translation>
    </message>
    <message>
        <source>The question names a move, which may give the answer away.</source>
        <translation>問題文に手が書かれており、答えが分かるかもしれません。</translation>
    </message>
    <message>
        <source>Nothing says who is to play.</source>
        <translation>どちらの手番か分かりません。</translation>
    </message>
    <message>
        <source>The question and the solution differ on who is to play.</source>
        <translation>問題文と解答で手番が異なります。</translation>
    </message>
    <message>
        <source>The diagram has the other side to play.</source>
        <translation>図では相手側の手番になっています。</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>解答がありません。</translation>
    </message>
    <message>
        <source>Every line is marked as failing.</source>
        <translation>すべての手順が失敗とされています。</translation>
    </message>
    <message>
        <source>Its solution may not be meant as one.</source>
        <translation>この解答は解答として書かれたものではないかもしれません。</translation>
    </message>
    <message>
        <source>Nothing says which of its lines is the solution.</source>
        <translation>どの手順が解答か分かりません。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>There is no problem before this diagram.</source>
        <translation>この図の前に問題がありません。</translation>
    </message>
    <message>
        <source>These words would not be read as this problem&apos;s question. Write them in the text instead.</source>
        <translation>この言葉はこの問題の問題文として読まれません。テキストに直接書いてください。</translation>
    </message>
    <message>
        <source>Only its first %1 lines are read.</source>
        <translation>最初の %1 手順だけを読みます。</translation>
    </message>
    <message>
        <source>“%1” is not a chess position.</source>
        <translation>「%1」はチェスの局面ではありません。</translation>
    </message>
    <message>
        <source>Spreadsheet of chess problems</source>
        <translation>チェスの問題の表</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>問題用紙</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>列と行</translation>
    </message>
    <message>
        <source>Lines for answers</source>
        <translation>解答欄の行数</translation>
    </message>
    <message>
        <source>Line for a name</source>
        <translation>名前の記入欄</translation>
    </message>
    <message>
        <source>Show failing lines</source>
        <translation>失敗の手順を表示</translation>
    </message>
    <message>
        <source>Crop to the area with stones</source>
        <translation>石のある範囲に切り抜く</translation>
    </message>
    <message>
        <source>No problem is chosen.</source>
        <translation>問題が選ばれていません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Nothing says where the question ends.</source>
        <translation>問題文がどこで終わるのか分かりません。</translation>
    </message>
    <message>
        <source>A .html, .docx, .epub or .md file holds the whole post.</source>
        <translation>.html、.docx、.epub、.md ファイルには投稿全体が入ります。</translation>
    </message>
    <message>
        <source>The pages of a whole post.</source>
        <translation>投稿全体のページレイアウト。</translation>
    </message>
    <message>
        <source>Columns of text on those pages.</source>
        <translation>そのページの段数。</translation>
    </message>
    <message>
        <source>The font of a whole post&apos;s text.</source>
        <translation>投稿全体の本文フォント。</translation>
    </message>
    <message>
        <source>Show pieces in place of their letters in chess moves.</source>
        <translation>チェスの指し手で文字の代わりに駒を表示します。</translation>
    </message>
    <message>
        <source>Give a web page a board that steps through the moves.</source>
        <translation>ウェブページに手順を再生する盤を付けます。</translation>
    </message>
    <message>
        <source>Show Go moves from 100 on as their last two digits.</source>
        <translation>100 手目以降を下 2 桁で表示します。</translation>
    </message>
    <message>
        <source>--%1 is for these files: %2</source>
        <translation>--%1 は次のファイル用です: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed, so the text is set in %2.</source>
        <translation>フォント「%1」がインストールされていないため、%2 で組みます。</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>出版…</translation>
    </message>
    <message>
        <source>Makes an article of the game: PDF, Word, e-book or web page.</source>
        <translation>対局を記事にします: PDF、Word、電子書籍、ウェブページ。</translation>
    </message>
    <message>
        <source>&amp;All %1 listed games</source>
        <translation>一覧の %1 局すべて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;This game</source>
        <translation>この対局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Label this point…</source>
        <translation>この点にラベルを付ける(&amp;L)…</translation>
    </message>
    <message>
        <source>Point at the board first, or move its cursor there.</source>
        <translation>先に盤を指すか、盤のカーソルをそこへ動かしてください。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Up to three characters:</source>
        <translation>3 文字まで:</translation>
    </message>
    <message>
        <source>A label has up to three characters.</source>
        <translation>ラベルは 3 文字までです。</translation>
    </message>
    <message>
        <source>Moves %1 to %2, Black first: %3.</source>
        <translation>%1 手目から %2 手目、黒から: %3。</translation>
    </message>
    <message>
        <source>Moves %1 to %2, White first: %3.</source>
        <translation>%1 手目から %2 手目、白から: %3。</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>黒 %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>白 %1</translation>
    </message>
    <message>
        <source>FEN in an element or shortcode</source>
        <translation>要素やショートコード内の FEN</translation>
    </message>
    <message>
        <source>Black and white stones, without spaces in the list</source>
        <translation>黒石と白石。リストに空白は入れません</translation>
    </message>
    <message>
        <source>Moves, from that number and colour</source>
        <translation>その番号と色から始まる着手</translation>
    </message>
    <message>
        <source>Marked stones</source>
        <translation>印の付いた石</translation>
    </message>
    <message>
        <source>Empties the board, which otherwise runs on from the last diagram</source>
        <translation>盤を空にします。しなければ前の図を引き継ぎます</translation>
    </message>
    <message>
        <source>Go board in plain text</source>
        <translation>プレーンテキストの碁盤</translation>
    </message>
    <message>
        <source>Chess board in plain text</source>
        <translation>プレーンテキストのチェス盤</translation>
    </message>
    <message>
        <source>A psgo board has a size of up to 19, and corners such as “{(1,1)(9,6)}”.</source>
        <translation>psgo の盤は 19 路までで、角は「{(1,1)(9,6)}」のように書きます。</translation>
    </message>
    <message>
        <source>An argument of “%1” is missing.</source>
        <translation>「%1」の引数が足りません。</translation>
    </message>
    <message>
        <source>A stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>The next move; \setcounter{gomove}{0} makes it move 1</source>
        <translation>次の着手。\setcounter{gomove}{0} で 1 手目になります</translation>
    </message>
    <message>
        <source>SGF in a viewer&apos;s element</source>
        <translation>ビューアーの要素内の SGF</translation>
    </message>
    <message>
        <source>SGF in an element cannot hold “&lt;” or the element&apos;s quotation marks.</source>
        <translation>要素内の SGF には「&lt;」やその要素の引用符を入れられません。</translation>
    </message>
    <message>
        <source>commentary by %1</source>
        <translation>解説: %1</translation>
    </message>
    <message>
        <source>%1 has boards of at most %2 lines; the rest is cut off.</source>
        <translation>%1 の盤は %2 路までです。残りは切り捨てられます。</translation>
    </message>
    <message>
        <source>%1 has only square boards, and shows an edge wherever the board ends.</source>
        <translation>%1 の盤は正方形のみで、盤の端には必ず辺が表示されます。</translation>
    </message>
    <message>
        <source>%1 has no such symbol.</source>
        <translation>%1 にはその記号がありません。</translation>
    </message>
    <message>
        <source>%1 has no such lines or links.</source>
        <translation>%1 にはそのような線やリンクがありません。</translation>
    </message>
    <message>
        <source>%1 shows no coordinates.</source>
        <translation>%1 は座標を表示しません。</translation>
    </message>
    <message>
        <source>%1 has no caption: “%2”.</source>
        <translation>%1 にはキャプションがありません:「%2」。</translation>
    </message>
    <message>
        <source>The board comes from \%1, whose arguments cannot hold this change.</source>
        <translation>この盤は \%1 によるもので、その引数ではこの変更を表せません。</translation>
    </message>
    <message>
        <source>Tygem game record</source>
        <translation>Tygem の棋譜</translation>
    </message>
    <message>
        <source>WBaduk game record</source>
        <translation>WBaduk の棋譜</translation>
    </message>
    <message>
        <source>Dia. %1</source>
        <translation>参考図 %1</translation>
    </message>
    <message>
        <source>instead of %1 in %2</source>
        <translation>%2 の %1 に代えて</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>%1 に代えて</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>%1 を参照。</translation>
    </message>
    <message>
        <source>handicap %1</source>
        <translation>%1 子局</translation>
    </message>
    <message>
        <source>komi %L1</source>
        <translation>コミ %L1</translation>
    </message>
    <message>
        <source>The size of the board must be from 2 to %1.</source>
        <translation>盤の大きさは 2 から %1 でなければなりません。</translation>
    </message>
    <message>
        <source>Move %1 is off the board.</source>
        <translation>%1 手目は盤の外です。</translation>
    </message>
    <message>
        <source>Move %1, at %2, is illegal.</source>
        <translation>%1 手目の %2 は着手できません。</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>「%1」は着手ではありません。</translation>
    </message>
    <message>
        <source>The figures and marks of this record are not read.</source>
        <translation>この棋譜の図と印は読み込まれません。</translation>
    </message>
    <message>
        <source>PandaNet game record</source>
        <translation>パンダネットの棋譜</translation>
    </message>
    <message>
        <source>Whole post as a page that plays</source>
        <translation>投稿全体を再生できるページに</translation>
    </message>
    <message>
        <source>Figurines in the moves</source>
        <translation>指し手に駒の図を使う</translation>
    </message>
    <message>
        <source>Two digits for moves from 100</source>
        <translation>100 手目以降は 2 桁</translation>
    </message>
    <message>
        <source>Text font</source>
        <translation>本文のフォント</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>%1 ページ</translation>
    </message>
    <message>
        <source>One file, with a board that shows each move you click.</source>
        <translation>1 つのファイルで、クリックした手を盤に表示します。</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>記事</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>雑誌</translation>
    </message>
    <message>
        <source>There is not enough memory for a file of this size.</source>
        <translation>この大きさのファイルにはメモリが足りません。</translation>
    </message>
    <message>
        <source>Whole post as a Word file</source>
        <translation>投稿全体を Word ファイルに</translation>
    </message>
    <message>
        <source>Whole post as an e-book</source>
        <translation>投稿全体を電子書籍に</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Close the board</source>
        <translation>盤を閉じる</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>解く</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>あなたの手番です</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正解!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>%1 has a board in plain text. Convert it to a diagram first.</source>
        <translation>%1 の盤はプレーンテキストです。先に図に変換してください。</translation>
    </message>
</context>
</TS>
