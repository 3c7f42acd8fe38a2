<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>不小于 %1 的整数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>two numbers, such as %1</source>
        <translation>两个数，例如 %1</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>必须指定 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 和 %2 不能同时使用。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Expected: %3.</source>
        <translation>%1 不能为“%2”。应为：%3。</translation>
    </message>
    <message>
        <source>Print the diagrams as JSON.</source>
        <translation>以 JSON 输出棋图。</translation>
    </message>
    <message>
        <source>Print the diagrams in another format.</source>
        <translation>以其他格式输出棋图。</translation>
    </message>
    <message>
        <source>Draw the diagrams as images, pages or an animation.</source>
        <translation>将棋图绘制为图片、页面或动画。</translation>
    </message>
    <message>
        <source>Boardmark edits Go and chess diagrams.</source>
        <translation>Boardmark 用于编辑围棋和国际象棋棋图。</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Each command has its own --help. A FILE of - is standard input.</source>
        <translation>每个命令都有自己的 --help。FILE 为 - 时表示标准输入。</translation>
    </message>
    <message>
        <source>“%1” is not a command, an option or a file. See boardmark --help.</source>
        <translation>“%1”不是命令、选项或文件。请参阅 boardmark --help。</translation>
    </message>
    <message>
        <source>The editor needs a display. See boardmark --help for what works without one.</source>
        <translation>编辑器需要图形显示环境。无需图形环境的功能请参阅 boardmark --help。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Only this diagram.</source>
        <translation>仅此棋图。</translation>
    </message>
    <message>
        <source>The size of a point or square in pixels.</source>
        <translation>交叉点或格子的大小（像素）。</translation>
    </message>
    <message>
        <source>The width of the image in pixels.</source>
        <translation>图片宽度（像素）。</translation>
    </message>
    <message>
        <source>The width of the image in millimetres.</source>
        <translation>图片宽度（毫米）。</translation>
    </message>
    <message>
        <source>A folder of your own chess pieces.</source>
        <translation>存放自定义国际象棋棋子的文件夹。</translation>
    </message>
    <message>
        <source>Leave out the background.</source>
        <translation>省略背景。</translation>
    </message>
    <message>
        <source>Leave out captions.</source>
        <translation>省略图注。</translation>
    </message>
    <message>
        <source>Show or hide coordinates, whatever the diagram says.</source>
        <translation>显示或隐藏坐标，忽略棋图自身的设置。</translation>
    </message>
    <message>
        <source>Write the text in an SVG as outlines.</source>
        <translation>将 SVG 中的文字转为轮廓。</translation>
    </message>
    <message>
        <source>Do not store the diagram&apos;s markup in a PNG or SVG.</source>
        <translation>不在 PNG 或 SVG 中保存棋图代码。</translation>
    </message>
    <message>
        <source>Milliseconds between the frames of a GIF.</source>
        <translation>GIF 的帧间隔（毫秒）。</translation>
    </message>
    <message>
        <source>Lay a PDF out as pages of numbered diagrams.</source>
        <translation>将 PDF 排成带编号棋图的页面。</translation>
    </message>
    <message>
        <source>The worksheet&apos;s title.</source>
        <translation>习题纸的标题。</translation>
    </message>
    <message>
        <source>Columns and rows of diagrams on a page.</source>
        <translation>每页棋图的列数和行数。</translation>
    </message>
    <message>
        <source>%1 has no pieces named like wK.svg or Chess_klt45.svg.</source>
        <translation>%1 中没有名称形如 wK.svg 或 Chess_klt45.svg 的棋子。</translation>
    </message>
    <message>
        <source>%1 has several diagrams. Choose one with --diagram N, or put {n} in the output&apos;s name to write them all.</source>
        <translation>%1 含有多幅棋图。请用 --diagram N 选择一幅，或在输出文件名中加入 {n} 以全部输出。</translation>
    </message>
    <message>
        <source>Read the file in this encoding instead of detecting it.</source>
        <translation>以此编码读取文件，而不自动检测。</translation>
    </message>
    <message>
        <source>The line of play; 1 is the main line.</source>
        <translation>变化的序号；1 为主线。</translation>
    </message>
    <message>
        <source>Start a new Go diagram every N moves.</source>
        <translation>每 N 手另起一幅围棋棋图。</translation>
    </message>
    <message>
        <source>--%1 is for game records, and %2 is not one.</source>
        <translation>--%1 仅用于棋谱，而 %2 不是棋谱。</translation>
    </message>
    <message>
        <source>%1 has no game %2; the last is %3.</source>
        <translation>%1 没有第 %2 局；最后是第 %3 局。</translation>
    </message>
    <message>
        <source>%1 has no variation %2; the last is %3.</source>
        <translation>%1 没有变化 %2；最后是变化 %3。</translation>
    </message>
    <message>
        <source>%1 has no move %2; the last is %3.</source>
        <translation>%1 没有第 %2 手；最后是第 %3 手。</translation>
    </message>
    <message>
        <source>%1 has no diagram %2; the last is %3.</source>
        <translation>%1 没有棋图 %2；最后是棋图 %3。</translation>
    </message>
    <message>
        <source>There is no diagram in %1.</source>
        <translation>%1 中没有棋图。</translation>
    </message>
    <message>
        <source>%1 is a game record or an image, and is never overwritten.</source>
        <translation>%1 是棋谱或图片，不会被覆盖。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>写入此文件而非标准输出。</translation>
    </message>
    <message>
        <source>“%1” is not on this board.</source>
        <translation>“%1”不在此棋盘上。</translation>
    </message>
    <message>
        <source>“%1” is not a diagram symbol.</source>
        <translation>“%1”不是棋图符号。</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and is left out.</source>
        <translation>此棋图属于另一棋种，已略去。</translation>
    </message>
    <message>
        <source>Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated.</source>
        <translation>在交叉点或格子上放置符号：Q16=X, 3:4=., e4=kl。可重复使用。</translation>
    </message>
    <message>
        <source>The diagram to edit, if not the first.</source>
        <translation>要编辑的棋图，默认为第一幅。</translation>
    </message>
    <message>
        <source>Change the file itself.</source>
        <translation>直接修改原文件。</translation>
    </message>
    <message>
        <source>%1 is a game record. Convert it to a diagram first.</source>
        <translation>%1 是棋谱。请先将其转换为棋图。</translation>
    </message>
    <message>
        <source>The text has characters that %1 cannot hold.</source>
        <translation>文本含有 %1 无法表示的字符。</translation>
    </message>
    <message>
        <source>Fail if the format cannot hold everything.</source>
        <translation>若该格式无法保留全部内容则报错。</translation>
    </message>
    <message>
        <source>Write a record&apos;s comments as prose between its diagrams.</source>
        <translation>将棋谱注释作为正文写在棋图之间。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>大小超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It is not a writable file.</source>
        <translation>这不是可写入的文件。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Diagram %1: %2</source>
        <translation>棋图 %1：%2</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>未知的编码“%1”。</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>这不是文本文件。</translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation>这不是 %1 编码的文本。</translation>
    </message>
    <message>
        <source>SGF game record</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Numbered move</source>
        <translation>带手数的棋子</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Board edit</source>
        <translation>编辑棋盘</translation>
    </message>
    <message>
        <source>The selection does not fit there.</source>
        <translation>该处放不下所选内容。</translation>
    </message>
    <message>
        <source>Move with the arrow keys, then press Space again. Escape cancels.</source>
        <translation>用方向键移动，然后再按一次空格键。按 Esc 取消。</translation>
    </message>
    <message>
        <source>The diagram was full, so the sequence goes on in a new one.</source>
        <translation>棋图已满，后续着法将在新棋图中继续。</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>重新编号</translation>
    </message>
    <message>
        <source>Move %1 is gone. Renumber the moves after it?</source>
        <translation>第 %1 手已删除。要为之后的着法重新编号吗？</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Page or address (empty for no link):</source>
        <translation>页面或网址（留空则无链接）：</translation>
    </message>
    <message>
        <source>New &amp;Go diagram</source>
        <translation>新建围棋棋图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>角(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>边(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>其他(&amp;O)…</translation>
    </message>
    <message>
        <source>New c&amp;hess diagram</source>
        <translation>新建国际象棋棋图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Follow-up diagram</source>
        <translation>后续图(&amp;F)</translation>
    </message>
    <message>
        <source>Add a diagram</source>
        <translation>添加棋图</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Delete a diagram</source>
        <translation>删除棋图</translation>
    </message>
    <message>
        <source>&amp;Previous diagram</source>
        <translation>上一幅棋图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next diagram</source>
        <translation>下一幅棋图(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move l&amp;ater</source>
        <translation>后移(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Convert to</source>
        <translation>转换为(&amp;C)</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>已到棋盘边缘。</translation>
    </message>
    <message>
        <source>To the &amp;whole board</source>
        <translation>至整个棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>裁剪(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>顺时针旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Only a square board can be rotated.</source>
        <translation>只有正方形棋盘才能旋转。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation>左右镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation>上下镜像(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>交换黑白(&amp;W)</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>交换黑白</translation>
    </message>
    <message>
        <source>&amp;Flip the view</source>
        <translation>翻转视角(&amp;F)</translation>
    </message>
    <message>
        <source>Flip the view</source>
        <translation>翻转视角</translation>
    </message>
    <message>
        <source>&amp;Start position</source>
        <translation>初始局面(&amp;S)</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>This board has no start position.</source>
        <translation>此棋盘没有初始局面。</translation>
    </message>
    <message>
        <source>C&amp;lear the board</source>
        <translation>清空棋盘(&amp;L)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一手(&amp;B)</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>前进一手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Edit the caption</source>
        <translation>编辑图注(&amp;E)</translation>
    </message>
    <message>
        <source>“%1” is not part of the diagram, and would be removed.</source>
        <translation>“%1”不属于棋图，将被移除。</translation>
    </message>
    <message>
        <source>Convert anyway</source>
        <translation>仍然转换</translation>
    </message>
    <message>
        <source>Rewrite as a grid</source>
        <translation>重写为网格</translation>
    </message>
    <message>
        <source>Reorder diagrams</source>
        <translation>调整棋图顺序</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>棋图</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Copy &amp;markup</source>
        <translation>复制代码(&amp;M)</translation>
    </message>
    <message>
        <source>Copy &amp;whole text</source>
        <translation>复制全文(&amp;W)</translation>
    </message>
    <message>
        <source>Copied the whole text.</source>
        <translation>已复制全文。</translation>
    </message>
    <message>
        <source>Copy a&amp;s</source>
        <translation>复制为(&amp;S)</translation>
    </message>
    <message>
        <source>Link to the lichess editor</source>
        <translation>lichess 编辑器链接</translation>
    </message>
    <message>
        <source>Inline tile of the selected point</source>
        <translation>所选交叉点的行内图块</translation>
    </message>
    <message>
        <source>Copy &amp;description</source>
        <translation>复制描述(&amp;D)</translation>
    </message>
    <message>
        <source>Copied a description of the position.</source>
        <translation>已复制局面描述。</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>查找和替换(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Copied the diagram&apos;s markup.</source>
        <translation>已复制棋图代码。</translation>
    </message>
    <message>
        <source>Copy anyway</source>
        <translation>仍然复制</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>已复制为 %1。</translation>
    </message>
    <message>
        <source>The lichess editor has only the 8×8 board.</source>
        <translation>lichess 编辑器只支持 8×8 棋盘。</translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation>请先选择一个交叉点。</translation>
    </message>
    <message>
        <source>Copied the selection. It is pasted with its upper left corner at the pointer.</source>
        <translation>已复制选区。粘贴时其左上角将对齐指针。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copied the image.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Copies the image. You can also drag this button into another program.</source>
        <translation>复制图片。也可以将此按钮拖到其他程序中。</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>棋图</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>无法使用打印机。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>另一项导出仍在进行。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen in en&amp;coding</source>
        <translation>以指定编码重新打开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Save the changes first?</source>
        <translation>要先保存更改吗？</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>磁盘上的文件已更改。</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>以 UTF-8 保存</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Save to keep the text.</source>
        <translation>文件已不在磁盘上。请保存以保留文本。</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded.</source>
        <translation>磁盘上的文件已更改，已重新加载。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select a rectangle</source>
        <translation>移动光标；按住 Shift 可选择矩形区域</translation>
    </message>
    <message>
        <source>Go tools</source>
        <translation>围棋工具</translation>
    </message>
    <message>
        <source>Chess tools</source>
        <translation>国际象棋工具</translation>
    </message>
    <message>
        <source>Forum markup in [go] tags</source>
        <translation>带 [go] 标签的论坛代码</translation>
    </message>
    <message>
        <source>The header: White first, coordinates, size 13, first move 21, then the caption</source>
        <translation>首行：白先、显示坐标、13 路、从第 21 手开始，然后是图注</translation>
    </message>
    <message>
        <source>Black: plain, circle, square, triangle, cross</source>
        <translation>黑子：无标记、圆圈、方块、三角、叉</translation>
    </message>
    <message>
        <source>White, in the same order</source>
        <translation>白子，顺序同上</translation>
    </message>
    <message>
        <source>An empty point, in the same order</source>
        <translation>空点，顺序同上</translation>
    </message>
    <message>
        <source>Ten moves of alternating colours</source>
        <translation>黑白交替的十手</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Half stones</source>
        <translation>半子</translation>
    </message>
    <message>
        <source>Star point</source>
        <translation>星位</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边线</translation>
    </message>
    <message>
        <source>An arrow; LN for a line; 3:5 counts from the upper left</source>
        <translation>箭头；LN 表示线段；3:5 从左上角数起</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>黑子和白子</translation>
    </message>
    <message>
        <source>The grid by compass point, the middle, a star point</source>
        <translation>按方位表示的棋盘线、中央、星位</translation>
    </message>
    <message>
        <source>Triangle, square, circle, diamond; G is an empty point</source>
        <translation>三角、方块、圆圈、菱形；G 表示空点</translation>
    </message>
    <message>
        <source>A letter or digit</source>
        <translation>字母或数字</translation>
    </message>
    <message>
        <source>12 in two halves</source>
        <translation>由两半拼成的 12</translation>
    </message>
    <message>
        <source>Alignment, header, the squares from a8 to h1, footer</source>
        <translation>对齐方式、标题、a8 到 h1 的各格、图注</translation>
    </message>
    <message>
        <source>Box around a piece</source>
        <translation>给棋子加框</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Ranks from the top; capitals are White, digits count empty squares</source>
        <translation>自上而下逐行书写；大写为白方，数字为空格数</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;Markup cheat sheet</source>
        <translation>代码速查表(&amp;M)</translation>
    </message>
    <message>
        <source>Markup cheat sheet</source>
        <translation>代码速查表</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>PGN game record</source>
        <translation>PGN 棋谱</translation>
    </message>
    <message>
        <source>&amp;About Boardmark</source>
        <translation>关于 Boardmark(&amp;A)</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>本程序是采用 MIT 许可证的自由软件。其译文由语言模型翻译。</translation>
    </message>
    <message>
        <source>A diagram after every move</source>
        <translation>每步一图</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>逐手查看</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>起始手数</translation>
    </message>
    <message>
        <source>Up to move</source>
        <translation>结束手数</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Diagrams to insert: %1</source>
        <translation>将插入的棋图数：%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>This text has a plain ASCII board.</source>
        <translation>此文本含有纯 ASCII 棋盘。</translation>
    </message>
    <message>
        <source>Add it as a diagram</source>
        <translation>添加为棋图</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>棋图(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>+ Go</source>
        <translation>+ 围棋</translation>
    </message>
    <message>
        <source>+ Chess</source>
        <translation>+ 国际象棋</translation>
    </message>
    <message>
        <source>Boardmark did not close properly. This is the work that was not saved.</source>
        <translation>Boardmark 上次未正常关闭。这是尚未保存的内容。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Chess &amp;pieces</source>
        <translation>国际象棋棋子(&amp;P)</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>来自文件夹…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Boardmark next starts.</source>
        <translation>语言将在 Boardmark 下次启动时更改。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>This diagram has no points yet. Type its rows, or choose a size below.</source>
        <translation>此棋图还没有交叉点。请输入各行，或在下方选择大小。</translation>
    </message>
    <message>
        <source>There is no diagram in this text. Paste one, or add one from the Diagram menu.</source>
        <translation>此文本中没有棋图。请粘贴一幅，或从“棋图”菜单添加。</translation>
    </message>
    <message>
        <source>king</source>
        <translation>王</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>后</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>象</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>首相</translation>
    </message>
    <message>
        <source>archbishop</source>
        <translation>大主教</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>独角兽</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>斑马</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>长颈鹿</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>fool</source>
        <translation>小丑</translation>
    </message>
    <message>
        <source>wizard</source>
        <translation>巫师</translation>
    </message>
    <message>
        <source>champion</source>
        <translation>勇士</translation>
    </message>
    <message>
        <source>mann</source>
        <translation>平民</translation>
    </message>
    <message>
        <source>inverted king</source>
        <translation>倒置王</translation>
    </message>
    <message>
        <source>inverted queen</source>
        <translation>倒置后</translation>
    </message>
    <message>
        <source>inverted rook</source>
        <translation>倒置车</translation>
    </message>
    <message>
        <source>inverted bishop</source>
        <translation>倒置象</translation>
    </message>
    <message>
        <source>inverted knight</source>
        <translation>倒置马</translation>
    </message>
    <message>
        <source>inverted pawn</source>
        <translation>倒置兵</translation>
    </message>
    <message>
        <source>nightrider</source>
        <translation>夜骑士</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>black cross</source>
        <translation>黑叉</translation>
    </message>
    <message>
        <source>white cross</source>
        <translation>白叉</translation>
    </message>
    <message>
        <source>black disc</source>
        <translation>黑圆</translation>
    </message>
    <message>
        <source>white disc</source>
        <translation>白圆</translation>
    </message>
    <message>
        <source>white dot</source>
        <translation>白点</translation>
    </message>
    <message>
        <source>arrow up and left</source>
        <translation>左上箭头</translation>
    </message>
    <message>
        <source>arrow up</source>
        <translation>上箭头</translation>
    </message>
    <message>
        <source>arrow up and right</source>
        <translation>右上箭头</translation>
    </message>
    <message>
        <source>arrow left</source>
        <translation>左箭头</translation>
    </message>
    <message>
        <source>arrow right</source>
        <translation>右箭头</translation>
    </message>
    <message>
        <source>arrow down and left</source>
        <translation>左下箭头</translation>
    </message>
    <message>
        <source>arrow down</source>
        <translation>下箭头</translation>
    </message>
    <message>
        <source>arrow down and right</source>
        <translation>右下箭头</translation>
    </message>
    <message>
        <source>horizontal double arrow</source>
        <translation>水平双向箭头</translation>
    </message>
    <message>
        <source>vertical double arrow</source>
        <translation>垂直双向箭头</translation>
    </message>
    <message>
        <source>rising double arrow</source>
        <translation>上斜双向箭头</translation>
    </message>
    <message>
        <source>falling double arrow</source>
        <translation>下斜双向箭头</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>unknown symbol %1</source>
        <translation>未知符号 %1</translation>
    </message>
    <message>
        <source>white %1</source>
        <translation>白%1</translation>
    </message>
    <message>
        <source>black %1</source>
        <translation>黑%1</translation>
    </message>
    <message>
        <source>%1, boxed</source>
        <translation>%1，带框</translation>
    </message>
    <message>
        <source>Arrows run along a rank, a file or a diagonal.</source>
        <translation>箭头须沿横线、直线或斜线。</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>half black, half white stone</source>
        <translation>半黑半白的棋子</translation>
    </message>
    <message>
        <source>half a black stone</source>
        <translation>半个黑子</translation>
    </message>
    <message>
        <source>half a white stone</source>
        <translation>半个白子</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>叉</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>star point</source>
        <translation>星位</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>inner edge</source>
        <translation>内部边线</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>字母 %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘是空的。</translation>
    </message>
    <message>
        <source>Go diagram, %1 by %2 points.</source>
        <translation>围棋棋图，%1×%2 路。</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>从 %1 到 %2 的箭头。</translation>
    </message>
    <message>
        <source>Line from %1 to %2.</source>
        <translation>从 %1 到 %2 的线段。</translation>
    </message>
    <message>
        <source>Chess diagram, %1 by %2 squares.</source>
        <translation>国际象棋棋图，%1×%2 格。</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>链接到 %1</translation>
    </message>
    <message>
        <source>Go diagram</source>
        <translation>围棋棋图</translation>
    </message>
    <message>
        <source>Chess diagram</source>
        <translation>国际象棋棋图</translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation>%1 处已有棋子。</translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberties.</source>
        <translation>落在 %1 的棋子没有气。</translation>
    </message>
    <message>
        <source>The ko at %1 cannot be retaken at once.</source>
        <translation>%1 处的劫不能立即提回。</translation>
    </message>
    <message>
        <source>All the letters are in use.</source>
        <translation>所有字母都已用完。</translation>
    </message>
    <message>
        <source>The diagram is larger than %1 by %1 cells.</source>
        <translation>棋图超过 %1×%1 格。</translation>
    </message>
    <message>
        <source>A FEN ends with fields such as “w KQkq - 0 1”.</source>
        <translation>FEN 应以“w KQkq - 0 1”之类的字段结尾。</translation>
    </message>
    <message>
        <source>The closing “%1” is missing.</source>
        <translation>缺少结尾的“%1”。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>FEN in a link</source>
        <translation>链接中的 FEN</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>FEN cannot put a box around a piece.</source>
        <translation>FEN 无法给棋子加框。</translation>
    </message>
    <message>
        <source>FEN holds pieces only, not marks.</source>
        <translation>FEN 只能记录棋子，不能记录标记。</translation>
    </message>
    <message>
        <source>FEN has no letter for this piece.</source>
        <translation>FEN 没有表示此棋子的字母。</translation>
    </message>
    <message>
        <source>FEN needs at least two ranks.</source>
        <translation>FEN 至少需要两条横线。</translation>
    </message>
    <message>
        <source>FEN holds one plain rectangular board.</source>
        <translation>FEN 只能记录一个普通的矩形棋盘。</translation>
    </message>
    <message>
        <source>FEN has no captions.</source>
        <translation>FEN 不支持图注。</translation>
    </message>
    <message>
        <source>FEN cannot show the board from Black&apos;s side.</source>
        <translation>FEN 无法以黑方视角显示棋盘。</translation>
    </message>
    <message>
        <source>FEN does not set the size of a board or its labels.</source>
        <translation>FEN 无法设置棋盘的显示大小或坐标。</translation>
    </message>
    <message>
        <source>The number of ranks is %1, but the board has %2.</source>
        <translation>横线数为 %1，但棋盘有 %2 条。</translation>
    </message>
    <message>
        <source>Rank %1 has %2 squares instead of %3.</source>
        <translation>第 %1 横线有 %2 格，应为 %3 格。</translation>
    </message>
    <message>
        <source>“%1” is not a piece.</source>
        <translation>“%1”不是棋子。</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>改为“%1”</translation>
    </message>
    <message>
        <source>$$ markup has no diamonds or arrow marks.</source>
        <translation>$$ 代码不支持菱形或箭头标记。</translation>
    </message>
    <message>
        <source>$$ markup has only the letters a to z as labels.</source>
        <translation>$$ 代码只能用字母 a 到 z 作标注。</translation>
    </message>
    <message>
        <source>$$ markup cannot put a letter on a stone or mark.</source>
        <translation>$$ 代码无法在棋子或标记上加字母。</translation>
    </message>
    <message>
        <source>$$ markup cannot mark a numbered stone or a half stone.</source>
        <translation>$$ 代码无法标记带手数的棋子或半子。</translation>
    </message>
    <message>
        <source>$$ markup holds ten moves of alternating colours.</source>
        <translation>$$ 代码最多容纳黑白交替的十手。</translation>
    </message>
    <message>
        <source>$$ markup has numbers on stones only.</source>
        <translation>$$ 代码只能在棋子上标数字。</translation>
    </message>
    <message>
        <source>$$ markup has one symbol for each point.</source>
        <translation>$$ 代码的每个交叉点只能有一个符号。</translation>
    </message>
    <message>
        <source>$$ markup cannot stop the grid lines here.</source>
        <translation>$$ 代码无法在此处终止棋盘线。</translation>
    </message>
    <message>
        <source>$$ markup cannot link this point.</source>
        <translation>$$ 代码无法为此交叉点添加链接。</translation>
    </message>
    <message>
        <source>Bare $$ markup</source>
        <translation>纯 $$ 代码</translation>
    </message>
    <message>
        <source>There is no space before the caption, so “%1” is read as options.</source>
        <translation>图注前没有空格，因此“%1”被当作选项。</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>添加空格</translation>
    </message>
    <message>
        <source>This row lacks its left edge.</source>
        <translation>此行缺少左边线。</translation>
    </message>
    <message>
        <source>This row lacks its right edge.</source>
        <translation>此行缺少右边线。</translation>
    </message>
    <message>
        <source>Add the edge</source>
        <translation>添加边线</translation>
    </message>
    <message>
        <source>Fill the row</source>
        <translation>补齐此行</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the others are %2.</source>
        <translation>此行宽度为 %1，而其他行为 %2。</translation>
    </message>
    <message>
        <source>An arrow is written {AR 1:1 3:3} and a line {LN A1 C3}.</source>
        <translation>箭头写作 {AR 1:1 3:3}，线段写作 {LN A1 C3}。</translation>
    </message>
    <message>
        <source>“%1” needs a corner in the diagram. Write X:Y instead.</source>
        <translation>“%1”要求棋图包含一个角。请改用 X:Y。</translation>
    </message>
    <message>
        <source>A link is written [a|target].</source>
        <translation>链接写作 [a|target]。</translation>
    </message>
    <message>
        <source>There is no header line, so sites will show this line as the caption.</source>
        <translation>缺少首行，网站会把此行显示为图注。</translation>
    </message>
    <message>
        <source>Add a header line</source>
        <translation>添加首行</translation>
    </message>
    <message>
        <source>Coordinates need one horizontal and one vertical edge.</source>
        <translation>显示坐标需要一条横边线和一条竖边线。</translation>
    </message>
    <message>
        <source>The forum shows at most %1 rows.</source>
        <translation>论坛最多显示 %1 行。</translation>
    </message>
    <message>
        <source>This line does not start with $$, so it is left out.</source>
        <translation>此行不以 $$ 开头，已略去。</translation>
    </message>
    <message>
        <source>The mark “%1” is not shown.</source>
        <translation>标记“%1”不会显示。</translation>
    </message>
    <message>
        <source>Only chess and Chess960 can be read, not “%1”.</source>
        <translation>只能读取国际象棋和 Chess960，无法读取“%1”。</translation>
    </message>
    <message>
        <source>The FEN tag is not a chess position.</source>
        <translation>FEN 标签不是国际象棋局面。</translation>
    </message>
    <message>
        <source>%1 is not a legal move.</source>
        <translation>%1 不是合法着法。</translation>
    </message>
    <message>
        <source>%1 could be more than one move.</source>
        <translation>%1 可能对应多种着法。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a move.</source>
        <translation>无法将 %1 识别为着法。</translation>
    </message>
    <message>
        <source>Position after %1</source>
        <translation>%1 之后的局面</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>主线</translation>
    </message>
    <message>
        <source>The record is cut off before the first move.</source>
        <translation>棋谱在第一手之前中断。</translation>
    </message>
    <message>
        <source>The record is cut off after %1.</source>
        <translation>棋谱在 %1 之后中断。</translation>
    </message>
    <message>
        <source>The diagrams stop here: there are too many.</source>
        <translation>棋图过多，到此为止。</translation>
    </message>
    <message>
        <source>The marks on the start position are not shown.</source>
        <translation>初始局面上的标记不会显示。</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>The record has no game %1.</source>
        <translation>棋谱中没有第 %1 局。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>Marks are shown only where a diagram ends.</source>
        <translation>只显示每幅棋图最后一手处的标记。</translation>
    </message>
    <message>
        <source>Territory and selected points are not shown.</source>
        <translation>地域和选中的交叉点不会显示。</translation>
    </message>
    <message>
        <source>“%1” is not on the board and is skipped.</source>
        <translation>“%1”不在棋盘上，已跳过。</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1（黑）</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1（白）</translation>
    </message>
    <message>
        <source>The caption cannot show that move %1 is out of turn.</source>
        <translation>图注无法表明第 %1 手未按黑白顺序。</translation>
    </message>
    <message>
        <source>The label “%1” is not shown.</source>
        <translation>标注“%1”不会显示。</translation>
    </message>
    <message>
        <source>Move %1 is outside the view.</source>
        <translation>第 %1 手在显示范围之外。</translation>
    </message>
    <message>
        <source>A line that leaves the view is not shown.</source>
        <translation>超出显示范围的线段不会显示。</translation>
    </message>
    <message>
        <source>This is a record of a game other than Go (GM[%1]).</source>
        <translation>这不是围棋棋谱（GM[%1]）。</translation>
    </message>
    <message>
        <source>The board size “%1” is not between 1 and 52.</source>
        <translation>棋盘大小“%1”不在 1 到 52 之间。</translation>
    </message>
    <message>
        <source>Move %1 is at “%2”, which is not on the board.</source>
        <translation>第 %1 手下在“%2”，不在棋盘上。</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>第 %1 手之后</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Move %1: Black %2</source>
        <translation>第 %1 手：黑 %2</translation>
    </message>
    <message>
        <source>Move %1: White %2</source>
        <translation>第 %1 手：白 %2</translation>
    </message>
    <message>
        <source>SGF boards have at most 52 lines; the rest is cut off.</source>
        <translation>SGF 棋盘最多 52 路；其余部分将被截去。</translation>
    </message>
    <message>
        <source>SGF has no links.</source>
        <translation>SGF 不支持链接。</translation>
    </message>
    <message>
        <source>SGF has no gaps or edges inside the board.</source>
        <translation>SGF 不支持棋盘内部的空缺或边线。</translation>
    </message>
    <message>
        <source>SGF has no such symbol.</source>
        <translation>SGF 没有这种符号。</translation>
    </message>
    <message>
        <source>SGF has no half stones.</source>
        <translation>SGF 不支持半子。</translation>
    </message>
    <message>
        <source>An SGF line joins two points of the board.</source>
        <translation>SGF 线段须连接棋盘上的两个交叉点。</translation>
    </message>
    <message>
        <source>Move %1 is left out: the stone there has not been captured.</source>
        <translation>第 %1 手已略去：该处的棋子尚未被提走。</translation>
    </message>
    <message>
        <source>“%1” is not SGF and is skipped.</source>
        <translation>“%1”不是 SGF，已跳过。</translation>
    </message>
    <message>
        <source>The record is cut off after move %1.</source>
        <translation>棋谱在第 %1 手之后中断。</translation>
    </message>
    <message>
        <source>Tiles have no shading.</source>
        <translation>图块不支持阴影。</translation>
    </message>
    <message>
        <source>Tiles have no half stones.</source>
        <translation>图块不支持半子。</translation>
    </message>
    <message>
        <source>Tiles have no crosses.</source>
        <translation>图块不支持叉形标记。</translation>
    </message>
    <message>
        <source>Tiles have arrows on empty points only.</source>
        <translation>图块只支持空点上的箭头。</translation>
    </message>
    <message>
        <source>Tiles have only the letters A to Z as labels.</source>
        <translation>图块只能用字母 A 到 Z 作标注。</translation>
    </message>
    <message>
        <source>Tiles have numbers up to 120 on stones and up to 99 on empty points.</source>
        <translation>图块的数字在棋子上最大为 120，在空点上最大为 99。</translation>
    </message>
    <message>
        <source>A tile shows one number, letter or mark.</source>
        <translation>一个图块只能显示一个数字、字母或标记。</translation>
    </message>
    <message>
        <source>There is no tile for this symbol.</source>
        <translation>此符号没有对应的图块。</translation>
    </message>
    <message>
        <source>Tiles show an inner edge as a blank.</source>
        <translation>图块会将内部边线显示为空白。</translation>
    </message>
    <message>
        <source>The tiles cannot show where the grid stops here.</source>
        <translation>图块无法表示棋盘线在此处终止。</translation>
    </message>
    <message>
        <source>Tiles have no lines or arrows between points.</source>
        <translation>图块不支持交叉点之间的线段或箭头。</translation>
    </message>
    <message>
        <source>Tiles have no links.</source>
        <translation>图块不支持链接。</translation>
    </message>
    <message>
        <source>Tiles have no coordinates.</source>
        <translation>图块不支持坐标。</translation>
    </message>
    <message>
        <source>Tiles do not record the size of the whole board.</source>
        <translation>图块不记录整个棋盘的大小。</translation>
    </message>
    <message>
        <source>“%1” is not in the original tile set, so older sites will lack it.</source>
        <translation>“%1”不在原始图块集中，较旧的网站上不会有它。</translation>
    </message>
    <message>
        <source>There are no tiles here.</source>
        <translation>此处没有图块。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a tile.</source>
        <translation>“%1”不是图块名称。</translation>
    </message>
    <message>
        <source>Add the other half</source>
        <translation>添加另一半</translation>
    </message>
    <message>
        <source>“%1” is half a point, and its other half is missing.</source>
        <translation>“%1”是半个交叉点，缺少另一半。</translation>
    </message>
    <message>
        <source>HTML with GIF tiles</source>
        <translation>使用 GIF 图块的 HTML</translation>
    </message>
    <message>
        <source>“%1” is not closed.</source>
        <translation>“%1”未闭合。</translation>
    </message>
    <message>
        <source>Show “%1” as text</source>
        <translation>将“%1”显示为文本</translation>
    </message>
    <message>
        <source>Templates and links are nested more than %L1 deep.</source>
        <translation>模板和链接的嵌套超过 %L1 层。</translation>
    </message>
    <message>
        <source>Add the empty squares</source>
        <translation>补上空的格子</translation>
    </message>
    <message>
        <source>This follows the %1 squares and the footer, so it is not shown.</source>
        <translation>此内容位于 %1 个格子和图注之后，不会显示。</translation>
    </message>
    <message>
        <source>This “=” hides the header and shifts every square by one.</source>
        <translation>此“=”会隐藏标题，并使所有格子错开一位。</translation>
    </message>
    <message>
        <source>This “=” hides the footer.</source>
        <translation>此“=”会隐藏图注。</translation>
    </message>
    <message>
        <source>“%1” is not a piece or mark.</source>
        <translation>“%1”不是棋子或标记。</translation>
    </message>
    <message>
        <source>“%1” cannot have this value, so it is ignored.</source>
        <translation>“%1”不能取此值，已忽略。</translation>
    </message>
    <message>
        <source>Wiki template</source>
        <translation>维基模板</translation>
    </message>
    <message>
        <source>A square is from 1 to %L1 pixels wide.</source>
        <translation>格子宽度须为 1 到 %L1 像素。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Standard board</source>
        <translation>标准棋盘</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>小棋盘</translation>
    </message>
    <message>
        <source>Chaturanga</source>
        <translation>恰图兰卡</translation>
    </message>
    <message>
        <source>Mutation chess</source>
        <translation>变异象棋</translation>
    </message>
    <message>
        <source>Omega chess</source>
        <translation>欧米伽象棋</translation>
    </message>
    <message>
        <source>Raumschach</source>
        <translation>空间象棋</translation>
    </message>
    <message>
        <source>Alice chess</source>
        <translation>爱丽丝象棋</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐方式</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>The position does not fit on that board.</source>
        <translation>该棋盘放不下此局面。</translation>
    </message>
    <message>
        <source>In the text</source>
        <translation>嵌入正文</translation>
    </message>
    <message>
        <source>File letters</source>
        <translation>直线字母</translation>
    </message>
    <message>
        <source>Rank numbers</source>
        <translation>横线数字</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size of a square on the wiki</source>
        <translation>维基上的格子大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>习题纸（PDF）</translation>
    </message>
    <message>
        <source>All diagrams</source>
        <translation>全部棋图</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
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
        <translation>每手时长</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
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
        <translation>显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>As in the diagram</source>
        <translation>与棋图一致</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation>文字转为轮廓</translation>
    </message>
    <message>
        <source>Include the markup, to edit it later</source>
        <translation>包含代码，以便日后编辑</translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Drag the picture into another program.</source>
        <translation>%1 × %2 像素。可将图片拖到其他程序中。</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>已替换：%1 处</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>\n starts a new line.</source>
        <translation>\n 表示换行。</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>全部着法</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>第一手</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>起始手数</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边线</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边线</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下边线</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边线</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>New Go diagram</source>
        <translation>新建围棋棋图</translation>
    </message>
    <message>
        <source>New chess diagram</source>
        <translation>新建国际象棋棋图</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>Upper left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Upper right corner</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>Lower left corner</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>Lower right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Top side</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation>下边</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中腹</translation>
    </message>
    <message>
        <source>This image does not carry a diagram&apos;s source.</source>
        <translation>此图片不含棋图代码。</translation>
    </message>
    <message>
        <source>This image was made by a newer version of Boardmark.</source>
        <translation>此图片由更新版本的 Boardmark 生成。</translation>
    </message>
    <message>
        <source>The source in this image is damaged.</source>
        <translation>此图片中的代码已损坏。</translation>
    </message>
    <message>
        <source>The image would be %1 by %2 pixels; the limit is %3 a side.</source>
        <translation>图片将达到 %1×%2 像素；每边上限为 %3。</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>内存不足，无法生成此大小的图片。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木纹</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>书籍</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>Half black, half white</source>
        <translation>半黑半白</translation>
    </message>
    <message>
        <source>Black half</source>
        <translation>半个黑子</translation>
    </message>
    <message>
        <source>White half</source>
        <translation>半个白子</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉</translation>
    </message>
    <message>
        <source>Arrow: drag from point to point</source>
        <translation>箭头：从一点拖到另一点</translation>
    </message>
    <message>
        <source>Line: drag from point to point</source>
        <translation>线段：从一点拖到另一点</translation>
    </message>
    <message>
        <source>Number on an empty point</source>
        <translation>空点上的数字</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>上箭头</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>下箭头</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>左箭头</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>右箭头</translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation>内部边线</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation>拖动以移动</translation>
    </message>
    <message>
        <source>Select a rectangle</source>
        <translation>选择矩形区域</translation>
    </message>
    <message>
        <source>Crop by dragging</source>
        <translation>拖动以裁剪</translation>
    </message>
    <message>
        <source>Fairy pieces</source>
        <translation>仙灵棋子</translation>
    </message>
    <message>
        <source>Arrow: drag along a line, with the right button for a double arrow</source>
        <translation>箭头：沿直线拖动，用右键则为双向箭头</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Remove the diagram. Its prose stays.</source>
        <translation>删除棋图，保留其正文。</translation>
    </message>
    <message>
        <source>Add a copy, which the next actions apply to.</source>
        <translation>添加副本，后续操作作用于该副本。</translation>
    </message>
    <message>
        <source>Turn the board clockwise.</source>
        <translation>顺时针旋转棋盘。</translation>
    </message>
    <message>
        <source>Mirror left and right.</source>
        <translation>左右镜像。</translation>
    </message>
    <message>
        <source>Swap black and white.</source>
        <translation>交换黑白。</translation>
    </message>
    <message>
        <source>Crop between two points or squares, or round what is on the board.</source>
        <translation>在两个交叉点或格子之间裁剪，或按棋盘内容裁剪。</translation>
    </message>
    <message>
        <source>%1 is required, or another action.</source>
        <translation>需要 %1 或其他操作。</translation>
    </message>
    <message>
        <source>Fail if anything would be lost.</source>
        <translation>如有内容会丢失则失败。</translation>
    </message>
    <message>
        <source>There is no diagram %1; the last is %2.</source>
        <translation>没有棋图 %1；最后一幅是 %2。</translation>
    </message>
    <message>
        <source>Not everything can be kept:</source>
        <translation>部分内容无法保留：</translation>
    </message>
    <message>
        <source>Crops to the selection, or else to what is on the board.</source>
        <translation>裁剪到选区，若无选区则按棋盘内容裁剪。</translation>
    </message>
    <message>
        <source>Moves the diagram together with its prose.</source>
        <translation>连同正文一起移动棋图。</translation>
    </message>
    <message>
        <source>Move earlier &amp;without its prose</source>
        <translation>前移（不含正文）(&amp;W)</translation>
    </message>
    <message>
        <source>Move later w&amp;ithout its prose</source>
        <translation>后移（不含正文）(&amp;I)</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>导出为 %1…</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>仍然执行</translation>
    </message>
    <message>
        <source>Move the diagram alone</source>
        <translation>仅移动棋图</translation>
    </message>
    <message>
        <source>Only a plain rectangular board can be cropped.</source>
        <translation>只有普通的矩形棋盘才能裁剪。</translation>
    </message>
    <message>
        <source>The squares get new names: %1 becomes a1.</source>
        <translation>格子将被重新命名：%1 变为 a1。</translation>
    </message>
    <message>
        <source>The line from %1 to %2 loses an end, and is removed.</source>
        <translation>从 %1 到 %2 的线失去一个端点，将被删除。</translation>
    </message>
    <message>
        <source>Diagram %1 cannot leave the template, link or comment that it shares with another.</source>
        <translation>棋图 %1 无法移出它与其他棋图共用的模板、链接或注释。</translation>
    </message>
    <message>
        <source>That place is inside the template, link or comment that holds diagram %1.</source>
        <translation>该位置在包含棋图 %1 的模板、链接或注释之内。</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and stays as it is.</source>
        <translation>此棋图属于另一种棋，保持不变。</translation>
    </message>
    <message>
        <source>This diagram is the address of a link, so it cannot be converted.</source>
        <translation>此棋图是链接的地址，因此无法转换。</translation>
    </message>
    <message>
        <source>This change would disturb the diagram in line %1.</source>
        <translation>此更改会破坏第 %1 行的棋图。</translation>
    </message>
    <message>
        <source>This change would turn the text in line %1 into a diagram.</source>
        <translation>此更改会把第 %1 行的文本变成棋图。</translation>
    </message>
    <message>
        <source>This change would break the quotation, link, template, table or heading in line %1.</source>
        <translation>此更改会破坏第 %1 行的引用、链接、模板、表格或标题。</translation>
    </message>
    <message>
        <source>“%1” in a caption or link would end the diagram.</source>
        <translation>图注或链接中的“%1”会使棋图提前结束。</translation>
    </message>
    <message>
        <source>Plain ASCII board</source>
        <translation>纯 ASCII 棋盘</translation>
    </message>
    <message>
        <source>If that is wrong, name the right one with --encoding.</source>
        <translation>如有误，请用 --encoding 指定。</translation>
    </message>
    <message>
        <source>%1 gives “%2”.</source>
        <translation>%1 读作“%2”。</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>它将超过 %1 MiB 的上限，无法再次打开。</translation>
    </message>
    <message>
        <source>%1. Its old content is kept in %2.</source>
        <translation>%1。原有内容保存在 %2。</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>导出仍在进行。</translation>
    </message>
    <message>
        <source>Close when it is done</source>
        <translation>完成后关闭</translation>
    </message>
    <message>
        <source>Stop it and close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 处）</translation>
    </message>
    <message>
        <source>It has more than %L1 faulty diagrams.</source>
        <translation>其中有错误的棋图超过 %L1 幅。</translation>
    </message>
    <message>
        <source>The encoding is a guess. As %1 it reads “%2”.</source>
        <translation>编码是推测的。按 %1 读作“%2”。</translation>
    </message>
    <message>
        <source>A text that starts as an SVG image could not be opened again.</source>
        <translation>以 SVG 图像开头的文本无法再次打开。</translation>
    </message>
    <message>
        <source>With its NUL characters, shown as ␀, the text could not be opened again.</source>
        <translation>文本含有 NUL 字符（␀），将无法再次打开。</translation>
    </message>
    <message>
        <source>These are read as the pieces in hand of crazyhouse, not as a ninth rank.</source>
        <translation>这些被读作疯狂屋的手中棋子，而不是第九条横线。</translation>
    </message>
    <message>
        <source>Make them a rank</source>
        <translation>改为横线</translation>
    </message>
    <message>
        <source>The forum draws arrows and lines only if AR or LN is in capitals.</source>
        <translation>只有 AR 或 LN 为大写时，论坛才会画出箭头和线。</translation>
    </message>
    <message>
        <source>Without a left edge, the forum draws this one column too far right.</source>
        <translation>没有左边线时，论坛会把它向右多画一列。</translation>
    </message>
    <message>
        <source>The forum ignores a link on plain stones or empty points.</source>
        <translation>论坛会忽略普通棋子或空点上的链接。</translation>
    </message>
    <message>
        <source>The forum reads “%1” as the number of a move.</source>
        <translation>论坛会把“%1”读作手数。</translation>
    </message>
    <message>
        <source>The diagram has a header, but no rows.</source>
        <translation>棋图有标题行，但没有棋盘行。</translation>
    </message>
    <message>
        <source>The moves do not end in a result, so the record may be cut off.</source>
        <translation>着法末尾没有结果，棋谱可能不完整。</translation>
    </message>
    <message>
        <source>The moves are read with the German piece letters K, D, T, L and S.</source>
        <translation>着法按德语棋子字母 K、D、T、L、S 读取。</translation>
    </message>
    <message>
        <source>The moves are read with the French piece letters R, D, T, F and C.</source>
        <translation>着法按法语棋子字母 R、D、T、F、C 读取。</translation>
    </message>
    <message>
        <source>The moves are read with the Spanish piece letters R, D, T, A and C.</source>
        <translation>着法按西班牙语棋子字母 R、D、T、A、C 读取。</translation>
    </message>
    <message>
        <source>The moves are read with the Dutch piece letters K, D, T, L and P.</source>
        <translation>着法按荷兰语棋子字母 K、D、T、L、P 读取。</translation>
    </message>
    <message>
        <source>The moves are read with the Portuguese piece letters R, D, T, B and C.</source>
        <translation>着法按葡萄牙语棋子字母 R、D、T、B、C 读取。</translation>
    </message>
    <message>
        <source>The moves are read with the Polish piece letters K, H, W, G and S.</source>
        <translation>着法按波兰语棋子字母 K、H、W、G、S 读取。</translation>
    </message>
    <message>
        <source>Move %1 is at %2, and replaces the stone that is there.</source>
        <translation>第 %1 手下在 %2，替换了那里的棋子。</translation>
    </message>
    <message>
        <source>The handicap is %1, but the record does not place its stones, so they are missing.</source>
        <translation>让 %1 子，但棋谱没有摆放让子，因此缺失。</translation>
    </message>
    <message>
        <source>Make a PDF of the whole post, prose included.</source>
        <translation>生成包含正文的整篇帖子的 PDF。</translation>
    </message>
    <message>
        <source>The paper of a worksheet or a whole post.</source>
        <translation>练习纸或整篇帖子的纸张。</translation>
    </message>
    <message>
        <source>--%1 is not for a whole post.</source>
        <translation>--%1 不适用于整篇帖子。</translation>
    </message>
    <message>
        <source>Show or hide coordi&amp;nates</source>
        <translation>显示或隐藏坐标(&amp;N)</translation>
    </message>
    <message>
        <source>Copied the markup of the selected diagrams.</source>
        <translation>已复制所选棋图的代码。</translation>
    </message>
    <message>
        <source>Copies the prose with pictures of the diagrams, for mail and word processors.</source>
        <translation>复制正文及棋图图片，用于邮件和文字处理软件。</translation>
    </message>
    <message>
        <source>Copied the post as rich text.</source>
        <translation>已将帖子复制为富文本。</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>页面(&amp;G)</translation>
    </message>
    <message>
        <source>Shows the current diagram alone. F5 switches.</source>
        <translation>只显示当前棋图。按 F5 切换。</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>大纲(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>This markup cannot hold that.</source>
        <translation>这种代码无法表示该内容。</translation>
    </message>
    <message>
        <source>Convert to: %1</source>
        <translation>转换为：%1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Copy markup</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>That goes on empty points only. Erase %1 first.</source>
        <translation>只能用于空点。请先擦除 %1。</translation>
    </message>
    <message>
        <source>%1 wrote:</source>
        <translation>%1 写道：</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>From Black&apos;s side</source>
        <translation>黑方视角</translation>
    </message>
    <message>
        <source>Right of the text</source>
        <translation>正文右侧</translation>
    </message>
    <message>
        <source>Left of the text</source>
        <translation>正文左侧</translation>
    </message>
    <message>
        <source>Files: top and bottom</source>
        <translation>直线：上和下</translation>
    </message>
    <message>
        <source>Files: top</source>
        <translation>直线：上</translation>
    </message>
    <message>
        <source>Files: bottom</source>
        <translation>直线：下</translation>
    </message>
    <message>
        <source>Ranks: left and right</source>
        <translation>横线：左和右</translation>
    </message>
    <message>
        <source>Ranks: left</source>
        <translation>横线：左</translation>
    </message>
    <message>
        <source>Ranks: right</source>
        <translation>横线：右</translation>
    </message>
    <message>
        <source>Squares:</source>
        <translation>格子：</translation>
    </message>
    <message>
        <source>More marks</source>
        <translation>更多标记</translation>
    </message>
    <message>
        <source>numbered</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Whole post as a web page</source>
        <translation>整篇帖子（网页）</translation>
    </message>
    <message>
        <source>Whole post as Markdown</source>
        <translation>整篇帖子（Markdown）</translation>
    </message>
    <message>
        <source>Whole post as PDF</source>
        <translation>整篇帖子（PDF）</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>所选棋图</translation>
    </message>
    <message>
        <source>The prose, with a picture of each diagram beside it.</source>
        <translation>正文，另附每幅棋图的图片。</translation>
    </message>
    <message>
        <source>The prose and all diagrams, in one file.</source>
        <translation>正文和所有棋图，合为一个文件。</translation>
    </message>
    <message>
        <source>Add a diagram of the position after move N, which the next actions apply to.</source>
        <translation>添加第 N 手之后局面的棋图，后续操作作用于它。</translation>
    </message>
    <message>
        <source>Draw chess arrows and highlights, or take away those that are there.</source>
        <translation>绘制国际象棋的箭头和高亮；已有的则去掉。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>Show whose turn it is in chess.</source>
        <translation>显示国际象棋中轮到哪方走。</translation>
    </message>
    <message>
        <source>Show the number of chess pieces, as problems do.</source>
        <translation>像排局那样显示棋子数。</translation>
    </message>
    <message>
        <source>Show a part of the board, with its true coordinates.</source>
        <translation>显示棋盘的一部分，并保留原坐标。</translation>
    </message>
    <message>
        <source>That is for chess diagrams only.</source>
        <translation>仅适用于国际象棋棋图。</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Arrows and highlights are for the 8×8 board.</source>
        <translation>箭头和高亮仅用于 8×8 棋盘。</translation>
    </message>
    <message>
        <source>That is for Go diagrams only.</source>
        <translation>仅适用于围棋棋图。</translation>
    </message>
    <message>
        <source>Insert moves</source>
        <translation>插入着法</translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation>删除着法</translation>
    </message>
    <message>
        <source>No move comes after this one.</source>
        <translation>此手之后没有着法。</translation>
    </message>
    <message>
        <source>Split the diagram</source>
        <translation>拆分棋图</translation>
    </message>
    <message>
        <source>Join diagrams</source>
        <translation>合并棋图</translation>
    </message>
    <message>
        <source>This diagram has no follow-up.</source>
        <translation>此棋图没有续图。</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>着法(&amp;M)</translation>
    </message>
    <message>
        <source>Clear m&amp;arks</source>
        <translation>清除标记(&amp;A)</translation>
    </message>
    <message>
        <source>Export the post as one %1…</source>
        <translation>将帖子导出为一个 %1…</translation>
    </message>
    <message>
        <source>Remove &amp;numbers</source>
        <translation>去掉编号(&amp;N)</translation>
    </message>
    <message>
        <source>Number &amp;variations from 1</source>
        <translation>变化图从 1 编号(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Highlight the last chess move</source>
        <translation>高亮国际象棋的上一步(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Write chess moves into the caption</source>
        <translation>将国际象棋着法写入图注(&amp;W)</translation>
    </message>
    <message>
        <source>Step to a move first, or point at its stone.</source>
        <translation>请先步进到某一手，或指向该棋子。</translation>
    </message>
    <message>
        <source>&amp;Delete this move</source>
        <translation>删除此手(&amp;D)</translation>
    </message>
    <message>
        <source>Click another point to start a variation at move %1. Escape cancels.</source>
        <translation>点击另一点，从第 %1 手开始变化。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Start a variation</source>
        <translation>开始变化</translation>
    </message>
    <message>
        <source>The variation is a new diagram.</source>
        <translation>变化已成为一幅新棋图。</translation>
    </message>
    <message>
        <source>Click the two moves to insert. Escape cancels.</source>
        <translation>请点击要插入的两手。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click the reply, so that the colours go on alternating.</source>
        <translation>请点击应手，使黑白继续交替。</translation>
    </message>
    <message>
        <source>Insert this move alone</source>
        <translation>只插入此手</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>第 %1–%2 手</translation>
    </message>
    <message>
        <source>A follow-up of diagram %1.</source>
        <translation>棋图 %1 的续图。</translation>
    </message>
    <message>
        <source>A variation of diagram %1 at move %2.</source>
        <translation>棋图 %1 第 %2 手的变化。</translation>
    </message>
    <message>
        <source>Moves %1 are gone. Renumber the moves after them?</source>
        <translation>第 %1 手已删除。是否为其后的着法重新编号？</translation>
    </message>
    <message>
        <source>Change both the picture and its link</source>
        <translation>同时修改图片及其链接</translation>
    </message>
    <message>
        <source>Black is in check, so it cannot be White&apos;s turn.</source>
        <translation>黑方正被将军，不可能轮到白方。</translation>
    </message>
    <message>
        <source>White is in check, so it cannot be Black&apos;s turn.</source>
        <translation>白方正被将军，不可能轮到黑方。</translation>
    </message>
    <message>
        <source>last move from %1 to %2</source>
        <translation>从 %1 到 %2 的上一步</translation>
    </message>
    <message>
        <source>green arrow from %1 to %2</source>
        <translation>从 %1 到 %2 的绿色箭头</translation>
    </message>
    <message>
        <source>red arrow from %1 to %2</source>
        <translation>从 %1 到 %2 的红色箭头</translation>
    </message>
    <message>
        <source>blue arrow from %1 to %2</source>
        <translation>从 %1 到 %2 的蓝色箭头</translation>
    </message>
    <message>
        <source>yellow arrow from %1 to %2</source>
        <translation>从 %1 到 %2 的黄色箭头</translation>
    </message>
    <message>
        <source>green highlight on %1</source>
        <translation>%1 的绿色高亮</translation>
    </message>
    <message>
        <source>red highlight on %1</source>
        <translation>%1 的红色高亮</translation>
    </message>
    <message>
        <source>blue highlight on %1</source>
        <translation>%1 的蓝色高亮</translation>
    </message>
    <message>
        <source>yellow highlight on %1</source>
        <translation>%1 的黄色高亮</translation>
    </message>
    <message>
        <source>Moves are played on the 8×8 board, with the usual pieces.</source>
        <translation>只能在 8×8 棋盘上用常规棋子行棋。</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>轮到黑方。</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>轮到白方。</translation>
    </message>
    <message>
        <source>Promote to:</source>
        <translation>升变为：</translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation>该棋子不能走到 %1。</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>未显示：%1。</translation>
    </message>
    <message>
        <source>The mark at %1 is removed, since that point changes.</source>
        <translation>%1 将改变，因此其标记被去掉。</translation>
    </message>
    <message>
        <source>Move %1 at %2 would have no liberties.</source>
        <translation>第 %1 手（%2）会没有气。</translation>
    </message>
    <message>
        <source>Move %1 at %2 would retake the ko at once.</source>
        <translation>第 %1 手（%2）会立即提回劫。</translation>
    </message>
    <message>
        <source>No colour encloses %1. If stones there are dead, click one of them.</source>
        <translation>%1 未被任何一方围住。若其中有死子，请点击其中一颗。</translation>
    </message>
    <message>
        <source>Diagram %1 has two moves numbered %2.</source>
        <translation>棋图 %1 中有两手编号为 %2。</translation>
    </message>
    <message>
        <source>Diagram %1 shows too little of the board for its new moves.</source>
        <translation>棋图 %1 显示的范围太小，容不下新着法。</translation>
    </message>
    <message>
        <source>This follows from diagram %1, so its first move would be %2.</source>
        <translation>此图接续棋图 %1，第一手应为 %2。</translation>
    </message>
    <message>
        <source>This would follow from diagram %1, but differs from it at %2.</source>
        <translation>此图似乎接续棋图 %1，但在 %2 处不同。</translation>
    </message>
    <message>
        <source>Markdown chessboard fence</source>
        <translation>Markdown chessboard 代码块</translation>
    </message>
    <message>
        <source>Markdown chesser fence</source>
        <translation>Markdown chesser 代码块</translation>
    </message>
    <message>
        <source>Arrows and highlights, in green, red, blue or yellow</source>
        <translation>绿、红、蓝、黄色的箭头和高亮</translation>
    </message>
    <message>
        <source>Address of a lichess image</source>
        <translation>lichess 图片地址</translation>
    </message>
    <message>
        <source>Address of a web-boardimage picture</source>
        <translation>web-boardimage 图片地址</translation>
    </message>
    <message>
        <source>FEN after [d]</source>
        <translation>[d] 后的 FEN</translation>
    </message>
    <message>
        <source>[fen] shortcode</source>
        <translation>[fen] 短代码</translation>
    </message>
    <message>
        <source>This markup cannot show the %1.</source>
        <translation>这种代码无法显示%1。</translation>
    </message>
    <message>
        <source>This markup shows only the usual pieces on the 8×8 board.</source>
        <translation>这种代码只能显示 8×8 棋盘上的常规棋子。</translation>
    </message>
    <message>
        <source>PGN with a FEN tag</source>
        <translation>带 FEN 标签的 PGN</translation>
    </message>
    <message>
        <source>Arrows and highlights become the template&apos;s own marks, without colours.</source>
        <translation>箭头和高亮将变为模板自带的无色标记。</translation>
    </message>
    <message>
        <source>The template does not hold the side to move, castling, en passant or the move number: “%1”.</source>
        <translation>模板无法保存行棋方、易位权、吃过路兵或回合数：“%1”。</translation>
    </message>
    <message>
        <source>%1 is out of turn: %2 comes next.</source>
        <translation>%1 次序不对：下一步应是 %2</translation>
    </message>
    <message>
        <source>There are no chess moves in that.</source>
        <translation>其中没有国际象棋着法。</translation>
    </message>
    <message>
        <source>These moves need a position to start from, on the 8×8 board with the usual pieces.</source>
        <translation>这些着法需要一个起始局面（8×8 棋盘、常规棋子）。</translation>
    </message>
    <message>
        <source>Variation from move %1</source>
        <translation>第 %1 手起的变化</translation>
    </message>
    <message>
        <source>Whole post as one SGF with variations</source>
        <translation>整篇帖子（含变化的单个 SGF）</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>Arrows and highlights</source>
        <translation>箭头和高亮</translation>
    </message>
    <message>
        <source>Green: drag or click, also with the right button</source>
        <translation>绿色：拖动或点击，也可用右键</translation>
    </message>
    <message>
        <source>Red: also the right button with Shift</source>
        <translation>红色：也可用 Shift + 右键</translation>
    </message>
    <message>
        <source>Blue: also the right button with Alt</source>
        <translation>蓝色：也可用 Alt + 右键</translation>
    </message>
    <message>
        <source>Yellow: also the right button with Shift and Alt</source>
        <translation>黄色：也可用 Shift + Alt + 右键</translation>
    </message>
    <message>
        <source>Wiki marks</source>
        <translation>维基标记</translation>
    </message>
    <message>
        <source>Play moves by the rules</source>
        <translation>按规则行棋</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>行棋方未定</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>行棋方</translation>
    </message>
    <message>
        <source>White may castle short</source>
        <translation>白方可短易位</translation>
    </message>
    <message>
        <source>White may castle long</source>
        <translation>白方可长易位</translation>
    </message>
    <message>
        <source>Black may castle short</source>
        <translation>黑方可短易位</translation>
    </message>
    <message>
        <source>Black may castle long</source>
        <translation>黑方可长易位</translation>
    </message>
    <message>
        <source>e.p.</source>
        <translation>过路兵</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>吃过路兵</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Territory: click an enclosed area or a dead stone</source>
        <translation>地域：点击被围住的区域或死子</translation>
    </message>
    <message>
        <source>The selected squares</source>
        <translation>所选格子</translation>
    </message>
    <message>
        <source>Piece count</source>
        <translation>棋子数</translation>
    </message>
    <message>
        <source>The size of a point or square in millimetres.</source>
        <translation>交叉点或格子的大小（毫米）。</translation>
    </message>
    <message>
        <source>Pixels per inch: 96, or 300 with --mm or --cell-mm.</source>
        <translation>每英寸像素数：96；使用 --mm 或 --cell-mm 时为 300。</translation>
    </message>
    <message>
        <source>The font of captions.</source>
        <translation>说明文字的字体。</translation>
    </message>
    <message>
        <source>The size of captions in points.</source>
        <translation>说明文字的字号（磅）。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>尺寸依据</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>宽度（毫米）</translation>
    </message>
    <message>
        <source>Point or square in pixels</source>
        <translation>交叉点或格子（像素）</translation>
    </message>
    <message>
        <source>Point or square in millimetres</source>
        <translation>交叉点或格子（毫米）</translation>
    </message>
    <message>
        <source>Point or square</source>
        <translation>交叉点或格子</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Caption font</source>
        <translation>说明文字字体</translation>
    </message>
    <message>
        <source>Caption size</source>
        <translation>说明文字字号</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>No diagram shows a solution, so there are no pages of solutions.</source>
        <translation>没有棋图给出解答，因此没有解答页。</translation>
    </message>
    <message>
        <source>Diagram %1 is larger than the page. It fits with points or squares of %2 mm.</source>
        <translation>棋图 %1 大于页面。交叉点或格子为 %2 毫米时可以放下。</translation>
    </message>
    <message>
        <source>Show only the problems, without what gives their answers away.</source>
        <translation>只显示题目，不含泄露答案的内容。</translation>
    </message>
    <message>
        <source>Show the problems, and their solutions on pages at the end.</source>
        <translation>显示题目，并把答案放在末尾的页面。</translation>
    </message>
    <message>
        <source>Show chess problems with Black to move from Black&apos;s side.</source>
        <translation>从黑方视角显示黑方先走的国际象棋题。</translation>
    </message>
    <message>
        <source>--figures is for Go records.</source>
        <translation>--figures 用于围棋棋谱。</translation>
    </message>
    <message>
        <source>Make a captioned Go figure of every N moves.</source>
        <translation>每 N 手生成一张带标题的棋谱图。</translation>
    </message>
    <message>
        <source>Start the variation where it branches.</source>
        <translation>从分支处开始该变化。</translation>
    </message>
    <message>
        <source>Number the Go moves from 1.</source>
        <translation>围棋手数从 1 开始编号。</translation>
    </message>
    <message>
        <source>Game browser</source>
        <translation>棋谱浏览器</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>对局中的局面</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>搜索对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>关闭此文件</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Next comment</source>
        <translation>下一条注释</translation>
    </message>
    <message>
        <source>There is no further comment in this variation.</source>
        <translation>此变化中没有更多注释。</translation>
    </message>
    <message>
        <source>Previous comment</source>
        <translation>上一条注释</translation>
    </message>
    <message>
        <source>Inserts what the preview shows at the caret (Enter).</source>
        <translation>在光标处插入预览的内容 (Enter)。</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>习题纸…</translation>
    </message>
    <message>
        <source>Prints the listed games as problems, with their solutions.</source>
        <translation>把列出的对局印成带答案的题目。</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>着法和变化</translation>
    </message>
    <message>
        <source>Moves in a figure</source>
        <translation>每谱手数</translation>
    </message>
    <message>
        <source>With comments</source>
        <translation>包含注释</translation>
    </message>
    <message>
        <source>Number from 1</source>
        <translation>从 1 开始编号</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>裁剪到棋子范围</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手</translation>
    </message>
    <message>
        <source>This variation (V)</source>
        <translation>此变化 (V)</translation>
    </message>
    <message>
        <source>This position (P)</source>
        <translation>此局面 (P)</translation>
    </message>
    <message>
        <source>The selected moves (M)</source>
        <translation>所选着法 (M)</translation>
    </message>
    <message>
        <source>The ticked positions (T)</source>
        <translation>勾选的局面 (T)</translation>
    </message>
    <message>
        <source>All variations</source>
        <translation>所有变化</translation>
    </message>
    <message>
        <source>The game as figures</source>
        <translation>整局分谱</translation>
    </message>
    <message>
        <source>All listed games</source>
        <translation>列出的所有对局</translation>
    </message>
    <message>
        <source>The start of each listed game</source>
        <translation>列出的每局的初始局面</translation>
    </message>
    <message>
        <source>Open or paste an SGF or PGN game to browse it.</source>
        <translation>请打开或粘贴 SGF 或 PGN 棋谱以浏览。</translation>
    </message>
    <message>
        <source>Only SGF and PGN diagrams have moves to browse.</source>
        <translation>只有 SGF 和 PGN 棋图有可浏览的着法。</translation>
    </message>
    <message>
        <source>White to play</source>
        <translation>白先</translation>
    </message>
    <message>
        <source>Black to play</source>
        <translation>黑先</translation>
    </message>
    <message>
        <source>Black&apos;s territory</source>
        <translation>黑方地域</translation>
    </message>
    <message>
        <source>White&apos;s territory</source>
        <translation>白方地域</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>不走 %1</translation>
    </message>
    <message>
        <source>Mate in %1</source>
        <translation>%1 步杀</translation>
    </message>
    <message>
        <source>SGF shows an edge wherever the board ends.</source>
        <translation>SGF 在棋盘结束处总会显示边线。</translation>
    </message>
    <message>
        <source>SGF has only the usual star points.</source>
        <translation>SGF 只有常规星位。</translation>
    </message>
    <message>
        <source>The caption of an SGF figure is one line.</source>
        <translation>SGF 棋谱图的标题只有一行。</translation>
    </message>
    <message>
        <source>SGF in a Markdown fence</source>
        <translation>Markdown 代码块中的 SGF</translation>
    </message>
    <message>
        <source>SGF in [sgf] tags</source>
        <translation>[sgf] 标签中的 SGF</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>一个变化</translation>
    </message>
    <message>
        <source>Black and white stones; the column and then the row, from the upper left</source>
        <translation>黑子和白子；从左上角起，先列后行</translation>
    </message>
    <message>
        <source>Any number of moves; MN[51] sets the number</source>
        <translation>任意手数；MN[51] 设置编号</translation>
    </message>
    <message>
        <source>Marks, in the last node</source>
        <translation>标记，位于最后一个节点</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>地域</translation>
    </message>
    <message>
        <source>The part that is shown</source>
        <translation>显示的范围</translation>
    </message>
    <message>
        <source>Variations this deep are left out.</source>
        <translation>嵌套如此深的变化将被省略。</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>第%1谱</translation>
    </message>
    <message>
        <source>%1 Black %2</source>
        <translation>%1 黑 %2</translation>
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
        <translation>棋图原样</translation>
    </message>
    <message>
        <source>Problems, with solutions at the end</source>
        <translation>题目，末尾附答案</translation>
    </message>
    <message>
        <source>Select from this move</source>
        <translation>从此手开始选择</translation>
    </message>
    <message>
        <source>Tick this position</source>
        <translation>勾选此局面</translation>
    </message>
    <message>
        <source>Insert this position, the selected moves, this variation or the ticked positions</source>
        <translation>插入此局面、所选着法、此变化或勾选的局面</translation>
    </message>
    <message>
        <source>Show the w&amp;hole board</source>
        <translation>显示整个棋盘(&amp;H)</translation>
    </message>
    <message>
        <source>No square of this diagram is hidden.</source>
        <translation>此图没有隐藏的格子。</translation>
    </message>
    <message>
        <source>frame from %1 to %2</source>
        <translation>从 %1 到 %2 的方框</translation>
    </message>
    <message>
        <source>black arrow from %1 to %2</source>
        <translation>从 %1 到 %2 的黑色箭头</translation>
    </message>
    <message>
        <source>black highlight on %1</source>
        <translation>%1 上的黑色高亮</translation>
    </message>
    <message>
        <source>This markup shows the whole board.</source>
        <translation>此标记显示整个棋盘。</translation>
    </message>
    <message>
        <source>“%1” is not a known code.</source>
        <translation>“%1”不是已知的代码。</translation>
    </message>
    <message>
        <source>The wiki leaves out the edge of the board here.</source>
        <translation>维基在此处不会画出棋盘边线。</translation>
    </message>
    <message>
        <source>A blank after a code breaks its picture on the wiki.</source>
        <translation>代码后的空格会使维基上的图片失效。</translation>
    </message>
    <message>
        <source>The wiki has no pictures for this edge.</source>
        <translation>维基没有这种边线的图片。</translation>
    </message>
    <message>
        <source>Only a size in pixels may follow the %1 points.</source>
        <translation>%1 个点之后只能是以像素为单位的大小。</translation>
    </message>
    <message>
        <source>The Goban template has no shading.</source>
        <translation>Goban 模板没有阴影。</translation>
    </message>
    <message>
        <source>The Goban template has no gaps in the board.</source>
        <translation>Goban 模板的棋盘不能有空缺。</translation>
    </message>
    <message>
        <source>The Goban template has no half stones.</source>
        <translation>Goban 模板没有半色棋子。</translation>
    </message>
    <message>
        <source>The Goban template numbers stones up to 100, and from 11 on only Black&apos;s odd and White&apos;s even.</source>
        <translation>Goban 模板的编号最大为 100，且从 11 起黑棋只能是奇数、白棋只能是偶数。</translation>
    </message>
    <message>
        <source>The Goban template has the letters A to I, on empty points.</source>
        <translation>Goban 模板只有空点上的字母 A 到 I。</translation>
    </message>
    <message>
        <source>The Goban template has triangles and squares on plain stones, and circles and crosses on empty points.</source>
        <translation>Goban 模板只有棋子上的三角和方块，以及空点上的圆圈和叉。</translation>
    </message>
    <message>
        <source>The wiki has no picture for this symbol.</source>
        <translation>维基没有此符号的图片。</translation>
    </message>
    <message>
        <source>The Goban template of 19 by 19 lines has all four edges.</source>
        <translation>19 路的 Goban 模板总有四条边线。</translation>
    </message>
    <message>
        <source>The Goban template has no caption: “%1”.</source>
        <translation>Goban 模板没有标题：“%1”。</translation>
    </message>
    <message>
        <source>The Goban template has no lines or arrows.</source>
        <translation>Goban 模板没有连线或箭头。</translation>
    </message>
    <message>
        <source>The Goban template has no links.</source>
        <translation>Goban 模板没有链接。</translation>
    </message>
    <message>
        <source>The Goban template has no coordinates.</source>
        <translation>Goban 模板没有坐标。</translation>
    </message>
    <message>
        <source>The Goban template does not record the size of the whole board.</source>
        <translation>Goban 模板不记录整个棋盘的大小。</translation>
    </message>
    <message>
        <source>Wikipedia has no template “%1”. Its sizes are 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 and 11x7.</source>
        <translation>维基百科没有模板“%1”。现有尺寸为 5x5、7x7、9x9、11x11、15x15、19x19、7x11 和 11x7。</translation>
    </message>
    <message>
        <source>Goban wiki template</source>
        <translation>Goban 维基模板</translation>
    </message>
    <message>
        <source>Columns and rows; then the points, row by row, and their size in pixels</source>
        <translation>列数和行数；然后逐行列出各点，最后是像素大小</translation>
    </message>
    <message>
        <source>The top, bottom, left and right edges</source>
        <translation>上、下、左、右边线</translation>
    </message>
    <message>
        <source>Numbered stones; of two digits, odd is black</source>
        <translation>带编号的棋子；两位数时奇数为黑</translation>
    </message>
    <message>
        <source>A triangle or square on a stone</source>
        <translation>棋子上的三角或方块</translation>
    </message>
    <message>
        <source>Letters, a circle, a cross, a star point</source>
        <translation>字母、圆圈、叉、星位</translation>
    </message>
    <message>
        <source>The same on an edge or in a corner</source>
        <translation>边上或角上的同样符号</translation>
    </message>
    <message>
        <source>LaTeX has arrows and highlights in place of the wiki&apos;s marks.</source>
        <translation>LaTeX 用箭头和高亮代替维基的标记。</translation>
    </message>
    <message>
        <source>LaTeX has only the usual pieces, on one board.</source>
        <translation>LaTeX 只有一个棋盘上的常规棋子。</translation>
    </message>
    <message>
        <source>\fenboard holds only a position on the 8×8 board.</source>
        <translation>\fenboard 只能保存 8×8 棋盘上的局面。</translation>
    </message>
    <message>
        <source>LaTeX has one plain board of up to 26 files.</source>
        <translation>LaTeX 只有一个至多 26 列的普通棋盘。</translation>
    </message>
    <message>
        <source>A LaTeX board has no caption of its own.</source>
        <translation>LaTeX 棋盘本身没有标题。</translation>
    </message>
    <message>
        <source>Draw it with \chessboard</source>
        <translation>用 \chessboard 绘制</translation>
    </message>
    <message>
        <source>The same as lists of pieces</source>
        <translation>以棋子列表表示的同一内容</translation>
    </message>
    <message>
        <source>Arrows, in the style and color= before them</source>
        <translation>箭头，采用其前面的样式和 color=</translation>
    </message>
    <message>
        <source>Highlights; also circle, border and cross with markfields</source>
        <translation>高亮；markfields 还可用 circle、border 和 cross</translation>
    </message>
    <message>
        <source>The position comes from a macro, so it cannot be shown.</source>
        <translation>局面来自宏，因此无法显示。</translation>
    </message>
    <message>
        <source>The picture here leaves out the effect of “%1”.</source>
        <translation>此处的图不体现“%1”的效果。</translation>
    </message>
    <message>
        <source>This lies outside the board.</source>
        <translation>这超出了棋盘。</translation>
    </message>
    <message>
        <source>\fenboard needs all six fields of a FEN.</source>
        <translation>\fenboard 需要 FEN 的全部六个字段。</translation>
    </message>
    <message>
        <source>“%1” is not a piece on a square, such as “Pe4”.</source>
        <translation>“%1”不是“Pe4”这样的棋子加格子。</translation>
    </message>
    <message>
        <source>The game that this board shows stops early.</source>
        <translation>此棋盘显示的对局提前中断。</translation>
    </message>
    <message>
        <source>Bughouse</source>
        <translation>双狂象棋</translation>
    </message>
    <message>
        <source>Today&apos;s Wikipedia draws this code as a boat.</source>
        <translation>现在的维基百科把此代码画成船。</translation>
    </message>
    <message>
        <source>The pages of a PDF to read diagrams from.</source>
        <translation>要从中识别棋图的 PDF 页。</translation>
    </message>
    <message>
        <source>--pages is for pictures and PDFs, and %1 is not one.</source>
        <translation>--pages 用于图片和 PDF，而 %1 不是。</translation>
    </message>
    <message>
        <source>%1 has no page %2; the last is %3.</source>
        <translation>%1 没有第 %2 页；最后一页是第 %3 页。</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>图片超过了 %1 兆像素的上限。</translation>
    </message>
    <message>
        <source>Qt&apos;s image plugin for %1 is not installed.</source>
        <translation>未安装 Qt 的 %1 图像插件。</translation>
    </message>
    <message>
        <source>The PDF is damaged or needs a password.</source>
        <translation>PDF 已损坏或需要密码。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>图片已损坏。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Number or letter…</source>
        <translation>数字或字母…</translation>
    </message>
    <message>
        <source>Number or letter:</source>
        <translation>数字或字母：</translation>
    </message>
    <message>
        <source>Diagrams in a picture</source>
        <translation>图片中的棋图</translation>
    </message>
    <message>
        <source>Diagrams found</source>
        <translation>找到的棋图</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>围棋</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>国际象棋</translation>
    </message>
    <message>
        <source>Insert this one</source>
        <translation>插入此图</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board.</source>
        <translation>把四个角拖到棋盘的角上。</translation>
    </message>
    <message>
        <source>No board fits these corners yet.</source>
        <translation>还没有与这些角相符的棋盘。</translation>
    </message>
    <message>
        <source>Insert all %1</source>
        <translation>插入全部 %1 个</translation>
    </message>
    <message>
        <source>No diagram was found on these pages.</source>
        <translation>在这些页面中没有找到棋图。</translation>
    </message>
    <message>
        <source>No diagram was found in this picture.</source>
        <translation>在此图片中没有找到棋图。</translation>
    </message>
    <message>
        <source>Diagram %1 is inserted.</source>
        <translation>已插入棋图 %1。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>整张图片</translation>
    </message>
    <message>
        <source>Black is at the bottom</source>
        <translation>黑方在下</translation>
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
        <translation>同时更改看起来相同的格子 (%1)</translation>
    </message>
    <message>
        <source>Paste or drop a post, wiki article, FEN, game record, screenshot or PDF.</source>
        <translation>粘贴或拖入帖子、维基条目、FEN、棋谱、截图或 PDF。</translation>
    </message>
    <message>
        <source>A text that starts as a picture or PDF could not be opened again.</source>
        <translation>以图片或 PDF 格式开头的文本将无法再次打开。</translation>
    </message>
    <message>
        <source>List the errors and warnings in the files.</source>
        <translation>列出文件中的错误和警告。</translation>
    </message>
    <message>
        <source>Edit diagrams, leaving the other text unchanged.</source>
        <translation>编辑棋图，其余文本不变。</translation>
    </message>
    <message>
        <source>Write the GIF tiles for Go diagrams on web pages.</source>
        <translation>生成网页上的围棋棋图所用的 GIF 图块。</translation>
    </message>
    <message>
        <source>Rewrite the diagram&apos;s markup in the standard layout.</source>
        <translation>按标准格式重写棋图的代码。</translation>
    </message>
    <message>
        <source>Replace a list of moves by the position that it leads to.</source>
        <translation>将着法列表替换为其走出的局面。</translation>
    </message>
    <message>
        <source>Move the diagram, with its prose, to position N.</source>
        <translation>将棋图连同正文移到第 N 位。</translation>
    </message>
    <message>
        <source>Convert the diagram to another format within the file.</source>
        <translation>在文件内将棋图转换为另一种格式。</translation>
    </message>
    <message>
        <source>Add moves: &quot;Q16 D4 pass&quot;, with follow-up diagrams as needed, or &quot;1.e4 e5&quot;.</source>
        <translation>添加着法：&quot;Q16 D4 pass&quot;（按需添加续图）或 &quot;1.e4 e5&quot;。</translation>
    </message>
    <message>
        <source>Insert Go moves before move N, and renumber the rest.</source>
        <translation>在第 N 手前插入围棋着法，并为其后的着法重新编号。</translation>
    </message>
    <message>
        <source>Delete Go moves A to B, and renumber the rest.</source>
        <translation>删除第 A 至 B 手围棋着法，并为其后的着法重新编号。</translation>
    </message>
    <message>
        <source>Also apply each --set to related diagrams, such as follow-ups.</source>
        <translation>将每个 --set 也应用于续图等相关棋图。</translation>
    </message>
    <message>
        <source>Overwrite existing files that have the same names as the images.</source>
        <translation>覆盖与图像同名的现有文件。</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf, .jpg or .gif file. With {n} in its name, one file per diagram.</source>
        <translation>.png、.svg、.pdf、.jpg 或 .gif 文件。文件名含 {n} 时，每幅棋图一个文件。</translation>
    </message>
    <message>
        <source>Read the text between the diagrams in this markup: %1.</source>
        <translation>按此语法读取棋图之间的文本：%1。</translation>
    </message>
    <message>
        <source>Which game to use, if the record has several.</source>
        <translation>棋谱含多局时使用哪一局。</translation>
    </message>
    <message>
        <source>The position after N moves (plies in chess), without move numbers.</source>
        <translation>N 手（国际象棋为 N 个半回合）后的局面，不标手数。</translation>
    </message>
    <message>
        <source>Show moves A to B, numbered.</source>
        <translation>显示第 A 至 B 手，并标出手数。</translation>
    </message>
    <message>
        <source>The picture may be misread at %1.</source>
        <translation>图片的 %1 处可能识别有误。</translation>
    </message>
    <message>
        <source>Crop each Go game of a record to the area with stones.</source>
        <translation>把棋谱中的每局围棋裁剪到有棋子的范围。</translation>
    </message>
    <message>
        <source>%1 has no diagram that can be written as “%2”.</source>
        <translation>%1 中没有可写为“%2”的棋图。</translation>
    </message>
    <message>
        <source>%1 has text besides these diagrams, which would be lost. To convert them within the file, use: %2</source>
        <translation>%1 中除这些棋图外还有其他文本，会因此丢失。要在文件内转换，请使用：%2</translation>
    </message>
    <message>
        <source>The quoted diagram is unchanged. The move is in a new diagram.</source>
        <translation>引用的棋图未改动。此手在新棋图中。</translation>
    </message>
    <message>
        <source>Only the first %L1 games are used. Search to choose others.</source>
        <translation>只使用前 %L1 局。请通过搜索选择其他对局。</translation>
    </message>
    <message>
        <source>Update related diagrams</source>
        <translation>更新相关棋图</translation>
    </message>
    <message>
        <source>Use the closest match</source>
        <translation>采用最接近的</translation>
    </message>
    <message>
        <source>Convert to an editable position</source>
        <translation>转换为可编辑的局面</translation>
    </message>
    <message>
        <source>There is no move %1 in this line of play.</source>
        <translation>此手顺中没有第 %1 手。</translation>
    </message>
    <message>
        <source>Diagram %1 no longer follows from this line of play.</source>
        <translation>棋图 %1 不再由此手顺接续。</translation>
    </message>
    <message>
        <source>A diagram can only be split between two of its moves.</source>
        <translation>棋图只能在两手之间拆分。</translation>
    </message>
    <message>
        <source>A diagram in this markup holds at most %1 moves, of alternating colours.</source>
        <translation>这种代码的一幅棋图最多容纳黑白交替的 %1 手。</translation>
    </message>
    <message>
        <source>Also change the related diagram</source>
        <translation>同时修改相关棋图</translation>
    </message>
    <message>
        <source>Also change the %1 related diagrams</source>
        <translation>同时修改 %1 幅相关棋图</translation>
    </message>
    <message>
        <source>A backup cannot be written to %1.</source>
        <translation>无法将备份写入 %1。</translation>
    </message>
    <message>
        <source>Saving %1 was interrupted, so it may be damaged. A backup is in %2.</source>
        <translation>%1 的保存被中断，文件可能已损坏。备份位于 %2。</translation>
    </message>
    <message>
        <source>The file has been changed since.</source>
        <translation>此后该文件已被修改。</translation>
    </message>
    <message>
        <source>That file is an input. Choose another name.</source>
        <translation>该文件是输入文件。请选择其他名称。</translation>
    </message>
    <message>
        <source>Another file has that name. Choose another name, or use --overwrite.</source>
        <translation>已有同名的其他文件。请选择其他名称，或使用 --overwrite。</translation>
    </message>
    <message>
        <source>Copy that over the file, or delete it to keep the file as it is.</source>
        <translation>请用备份覆盖该文件，或删除备份以保持文件现状。</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>着法范围</translation>
    </message>
    <message>
        <source>Per figure</source>
        <translation>每谱</translation>
    </message>
    <message>
        <source>Same as the document</source>
        <translation>与文档相同</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>There is nothing to insert. Press Space to tick a position.</source>
        <translation>没有可插入的内容。按空格键勾选局面。</translation>
    </message>
    <message>
        <source>&amp;Tidy the markup</source>
        <translation>整理代码(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xtend the diagram</source>
        <translation>扩展棋图(&amp;X)</translation>
    </message>
    <message>
        <source>Export as &amp;web page with GIF tiles…</source>
        <translation>导出为使用 GIF 图块的网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Export the GIF &amp;tile set…</source>
        <translation>导出整套 GIF 图块(&amp;T)…</translation>
    </message>
    <message>
        <source>These files would be overwritten with a different diagram:</source>
        <translation>以下文件将被另一幅棋图覆盖：</translation>
    </message>
    <message>
        <source>The folder already has different files with these names:</source>
        <translation>文件夹中已有同名的其他文件：</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>打开备份</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>删除备份</translation>
    </message>
    <message>
        <source>This window has the work that was not saved.</source>
        <translation>未保存的内容在此窗口中。</translation>
    </message>
    <message>
        <source>Remove the NUL characters</source>
        <translation>删除 NUL 字符</translation>
    </message>
    <message>
        <source>Extend the diagram</source>
        <translation>扩展棋图</translation>
    </message>
    <message>
        <source>“This move” is the one that you have stepped to, or the stone under the pointer.</source>
        <translation>“此手”指当前步进到的一手，或指针下的棋子。</translation>
    </message>
    <message>
        <source>&amp;Insert moves after this move</source>
        <translation>在此手后插入着法(&amp;I)</translation>
    </message>
    <message>
        <source>Delete everything &amp;after this move</source>
        <translation>删除此手之后的全部着法(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Split the diagram after this move</source>
        <translation>在此手后拆分棋图(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join with the follow-up diagram</source>
        <translation>与续图合并(&amp;J)</translation>
    </message>
    <message>
        <source>Use the tool; to drag, press it at the start and at the end</source>
        <translation>使用工具；拖动时在起点和终点各按一次</translation>
    </message>
    <message>
        <source>Use the other colour, like a right click</source>
        <translation>使用另一种颜色，同右键单击</translation>
    </message>
    <message>
        <source>In Go, place the move with that number, even if illegal</source>
        <translation>在围棋中，放置该编号的一手，即使不合规则</translation>
    </message>
    <message>
        <source>The shortcut for “%1” is off while you are typing. Use the menu.</source>
        <translation>输入时“%1”的快捷键不可用。请使用菜单。</translation>
    </message>
    <message>
        <source>&amp;Switch between board and page</source>
        <translation>在棋盘和页面间切换(&amp;S)</translation>
    </message>
    <message>
        <source>Read the te&amp;xt as</source>
        <translation>文本语法(&amp;X)</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>重置缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Focus the &amp;next pane</source>
        <translation>转到下一窗格(&amp;N)</translation>
    </message>
    <message>
        <source>continues %1</source>
        <translation>接 %1</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>第 %1 手起</translation>
    </message>
    <message>
        <source>Correct the diagram</source>
        <translation>更正棋图</translation>
    </message>
    <message>
        <source>Recognised diagram</source>
        <translation>识别出的棋图</translation>
    </message>
    <message>
        <source>Add a board manually</source>
        <translation>手动添加棋盘</translation>
    </message>
    <message>
        <source>%1 uncertain</source>
        <translation>%1 处存疑</translation>
    </message>
    <message>
        <source>Looking for diagrams…</source>
        <translation>正在查找棋图…</translation>
    </message>
    <message>
        <source>Click a point or square to correct it, or drag the board&apos;s corners.</source>
        <translation>单击交叉点或格子可更正，也可拖动棋盘的四角。</translation>
    </message>
    <message>
        <source>The circled places may be misread. Click one to correct it.</source>
        <translation>圈出的位置可能识别有误。单击即可更正。</translation>
    </message>
    <message>
        <source>Insert anyway</source>
        <translation>仍然插入</translation>
    </message>
    <message>
        <source>The markup that the text between the diagrams is read in</source>
        <translation>读取棋图之间的文本时所用的语法</translation>
    </message>
    <message>
        <source>Text markup</source>
        <translation>文本语法</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Space shows the place in the text; Enter applies the fix.</source>
        <translation>按空格键显示文本中的位置；按 Enter 应用修复。</translation>
    </message>
    <message>
        <source>The castling rights “%1” are impossible: a king or rook is not on its starting square.</source>
        <translation>易位权“%1”不成立：王或车不在初始格子上。</translation>
    </message>
    <message>
        <source>En passant on %1 is impossible: no pawn can have just passed it.</source>
        <translation>无法在 %1 吃过路兵：不可能有兵刚经过该格。</translation>
    </message>
    <message>
        <source>The castling rights “%1” are lost.</source>
        <translation>易位权“%1”会丢失。</translation>
    </message>
    <message>
        <source>The en passant square %1 is lost.</source>
        <translation>吃过路兵的目标格 %1 会丢失。</translation>
    </message>
    <message>
        <source>An exported picture can show part of the board with its original coordinates.</source>
        <translation>导出的图片可以显示棋盘的一部分并保留原坐标。</translation>
    </message>
    <message>
        <source>The link to “%1” is removed.</source>
        <translation>指向“%1”的链接会被删除。</translation>
    </message>
    <message>
        <source>The caption “%1” would be misread as a note about moves.</source>
        <translation>图注“%1”会被误读为着法附注。</translation>
    </message>
    <message>
        <source>Move %1 at %2 would be on an occupied point.</source>
        <translation>第 %1 手（%2）会落在已有棋子的交叉点上。</translation>
    </message>
    <message>
        <source>Left unchanged. %1</source>
        <translation>保持不变。%1</translation>
    </message>
    <message>
        <source>This position is given by a list of moves, so its squares cannot be edited directly.</source>
        <translation>此局面由着法列表给出，因此无法直接编辑其格子。</translation>
    </message>
    <message>
        <source>This markup cannot dim stones or marks.</source>
        <translation>这种代码无法淡化显示棋子或标记。</translation>
    </message>
    <message>
        <source>The move numbers restart from 1, since this markup cannot show some of the original numbers.</source>
        <translation>这种代码无法显示部分原有手数，因此手数从 1 重新开始。</translation>
    </message>
    <message>
        <source>“%1” in the diagram&apos;s text could not be updated for this change.</source>
        <translation>棋图文本中的“%1”未能随此更改更新。</translation>
    </message>
    <message>
        <source>After this change: %1</source>
        <translation>此更改之后：%1</translation>
    </message>
    <message>
        <source>That markup cannot be placed in inline code or in a one-line table row.</source>
        <translation>这种代码无法放在行内代码或单行的表格行中。</translation>
    </message>
    <message>
        <source>Correct the stones</source>
        <translation>更正棋子</translation>
    </message>
    <message>
        <source>That markup is a fenced code block, and cannot be placed inside another.</source>
        <translation>这种代码本身是围栏代码块，不能放在另一个代码块中。</translation>
    </message>
    <message>
        <source>This change cannot be written here: the resulting text would show a different diagram.</source>
        <translation>无法在此写入这项更改：生成的文本会显示为另一幅棋图。</translation>
    </message>
    <message>
        <source>Obsidian chessboard draws only one king of each colour.</source>
        <translation>Obsidian chessboard 每方只绘制一个王。</translation>
    </message>
    <message>
        <source>Obsidian chessboard needs the FEN on the first line, after “fen: ” and without quotation marks.</source>
        <translation>Obsidian chessboard 要求 FEN 位于第一行的“fen: ”之后，且不带引号。</translation>
    </message>
    <message>
        <source>Rewrite the line</source>
        <translation>重写此行</translation>
    </message>
    <message>
        <source>%1 ignores “%2”.</source>
        <translation>%1 会忽略“%2”。</translation>
    </message>
    <message>
        <source>Chesser needs the side to move.</source>
        <translation>Chesser 需要指明行棋方。</translation>
    </message>
    <message>
        <source>%1 refuses “%2”.</source>
        <translation>%1 不接受“%2”。</translation>
    </message>
    <message>
        <source>Chesser shows the game of “pgn:” in place of this.</source>
        <translation>Chesser 会改为显示“pgn:”中的对局。</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>%1 refuses a position without one king of each colour, or with a pawn on the first or last rank.</source>
        <translation>%1 不接受双方并非各有一个王，或第一条、最后一条横线上有兵的局面。</translation>
    </message>
    <message>
        <source>RPB Chessboard shows only the usual pieces on the 8×8 board.</source>
        <translation>RPB Chessboard 只能显示 8×8 棋盘上的常规棋子。</translation>
    </message>
    <message>
        <source>RPB Chessboard needs exactly the six fields of a FEN.</source>
        <translation>RPB Chessboard 要求 FEN 恰好有六个字段。</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 points. The rest are empty.</source>
        <translation>模板只列出了 %2 个交叉点中的 %1 个，其余为空。</translation>
    </message>
    <message>
        <source>LaTeX uses its own board size, square colours and label positions.</source>
        <translation>LaTeX 使用自己的棋盘大小、格子颜色和坐标位置。</translation>
    </message>
    <message>
        <source>A position; if left out, that of the game so far</source>
        <translation>局面；省略时为对局至此的局面</translation>
    </message>
    <message>
        <source>The board depends on “%1”, which Boardmark cannot evaluate, so it is read-only.</source>
        <translation>棋盘依赖于 Boardmark 无法求值的“%1”，因此为只读。</translation>
    </message>
    <message>
        <source>This draws nothing without a suitable “pgfstyle” before it.</source>
        <translation>前面没有合适的“pgfstyle”时不会画出任何内容。</translation>
    </message>
    <message>
        <source>%1 is not mate.</source>
        <translation>%1 不是将杀。</translation>
    </message>
    <message>
        <source>Stones are set up after move %1, so this cannot be edited as one diagram.</source>
        <translation>第 %1 手之后摆放了棋子，因此无法作为一幅棋图编辑。</translation>
    </message>
    <message>
        <source>The later moves</source>
        <translation>后续着法</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer will open before the first move, and show no numbers.</source>
        <translation>网站的 SGF 查看器打开时会停在第一手之前，且不显示手数。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws no arrows or lines.</source>
        <translation>网站的 SGF 查看器不绘制箭头或线条。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows the whole board.</source>
        <translation>网站的 SGF 查看器会显示整个棋盘。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws any board but 7×7, 9×9 and 13×13 as 19×19.</source>
        <translation>网站的 SGF 查看器会把 7×7、9×9 和 13×13 以外的棋盘都画成 19×19。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws only square boards.</source>
        <translation>网站的 SGF 查看器只绘制正方形棋盘。</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows no shading or territory.</source>
        <translation>网站的 SGF 查看器不显示阴影或地域。</translation>
    </message>
    <message>
        <source>The forum may take this point for a tag, and pair it with the [/go] further down. Put the SGF after those diagrams, or in a post of its own.</source>
        <translation>论坛可能把此交叉点当作标签，并与下文的 [/go] 配对。请把 SGF 放在那些棋图之后，或单独发帖。</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 squares. The rest are empty.</source>
        <translation>模板只列出了 %2 格中的 %1 格，其余为空。</translation>
    </message>
    <message>
        <source>The template cannot show this symbol on this square.</source>
        <translation>模板无法在此格子上显示该符号。</translation>
    </message>
    <message>
        <source>The bughouse template cannot flip the view.</source>
        <translation>双狂象棋模板不能翻转视角。</translation>
    </message>
    <message>
        <source>This markup has one colour for arrows and highlights.</source>
        <translation>这种代码的箭头和高亮只有一种颜色。</translation>
    </message>
    <message>
        <source>FEN cannot swap the light and dark squares.</source>
        <translation>FEN 无法互换深浅格。</translation>
    </message>
    <message>
        <source>The side to move is not known, and this markup needs one: “%1” is written.</source>
        <translation>行棋方未知，而这种代码需要指明，因此写为“%1”。</translation>
    </message>
    <message>
        <source>This is a position of xiangqi, not of chess.</source>
        <translation>这是中国象棋的局面，不是国际象棋的局面。</translation>
    </message>
    <message>
        <source>This is a position of shogi, not of chess.</source>
        <translation>这是日本将棋的局面，不是国际象棋的局面。</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>The template has far more arguments than any board has squares.</source>
        <translation>模板的参数远多于任何棋盘的格数。</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>维基文本</translation>
    </message>
    <message>
        <source>The move numbers cannot restart from %1 within one diagram.</source>
        <translation>同一幅棋图内的手数不能从 %1 重新开始。</translation>
    </message>
    <message>
        <source>This markup has no place for the comments and moves between the diagrams.</source>
        <translation>这种代码无法容纳棋图之间的注释和着法。</translation>
    </message>
    <message>
        <source>Files: no labels</source>
        <translation>直线：不标</translation>
    </message>
    <message>
        <source>Ranks: no labels</source>
        <translation>横线：不标</translation>
    </message>
    <message>
        <source>Number of white and black pieces</source>
        <translation>白方和黑方的棋子数</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>仅题目</translation>
    </message>
    <message>
        <source>Area around the pieces</source>
        <translation>棋子周围的区域</translation>
    </message>
    <message>
        <source>Board area</source>
        <translation>棋盘区域</translation>
    </message>
    <message>
        <source>Flip the board when Black is to move</source>
        <translation>黑方走棋时翻转棋盘</translation>
    </message>
    <message>
        <source>Side-to-move indicator</source>
        <translation>行棋方标志</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Markdown counts lists in numbers only.</source>
        <translation>Markdown 的列表只能用数字编号。</translation>
    </message>
    <message>
        <source>These templates or macros hold no words, and are left out: %1</source>
        <translation>以下模板或宏不含文字，已略去：%1</translation>
    </message>
    <message>
        <source>These pictures are not in the document&apos;s folder, and are only named: %1</source>
        <translation>以下图片不在文档所在的文件夹中，仅列出名称：%1</translation>
    </message>
    <message>
        <source>Change a chess move and all that follows from it: &quot;3.Bc4:Bb5&quot;.</source>
        <translation>更改一步国际象棋着法及受其影响的全部内容：&quot;3.Bc4:Bb5&quot;。</translation>
    </message>
    <message>
        <source>Leave the moves that the prose names as they are.</source>
        <translation>保持正文提到的着法不变。</translation>
    </message>
    <message>
        <source>Also list the moves that the prose and the captions name.</source>
        <translation>同时列出正文和图注提到的着法。</translation>
    </message>
    <message>
        <source>This is the first of %1 games. For all of them, add --game all.</source>
        <translation>这是 %1 局中的第一局。要处理全部对局，请加上 --game all。</translation>
    </message>
    <message>
        <source>Replace a move</source>
        <translation>替换着法</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the move is to be written.</source>
        <translation>请将光标放在正文中要写入着法的位置。</translation>
    </message>
    <message>
        <source>Replace %1 instead</source>
        <translation>改为替换 %1</translation>
    </message>
    <message>
        <source>Click a move in the text first, or step to it.</source>
        <translation>请先点击文本中的着法，或步进到该着法。</translation>
    </message>
    <message>
        <source>Play the move that replaces %1. Escape cancels.</source>
        <translation>请走出用来替换 %1 的着法。按 Esc 取消。</translation>
    </message>
    <message>
        <source>These sentences change too. Untick any that should stay.</source>
        <translation>以下句子也会更改。请取消勾选要保持不变的句子。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Re&amp;place this chess move</source>
        <translation>替换此国际象棋着法(&amp;P)</translation>
    </message>
    <message>
        <source>The later moves, captions and diagrams follow.</source>
        <translation>后续着法、图注和棋图会随之更新。</translation>
    </message>
    <message>
        <source>From the chess &amp;moves in the text</source>
        <translation>由文本中的国际象棋着法生成(&amp;M)</translation>
    </message>
    <message>
        <source>Put the caret after a move in the text, or select moves.</source>
        <translation>请将光标放在文本中的某步着法之后，或选择着法。</translation>
    </message>
    <message>
        <source>Copy the post as rich te&amp;xt</source>
        <translation>将帖子复制为富文本(&amp;X)</translation>
    </message>
    <message>
        <source>Delete this move and its repl&amp;y</source>
        <translation>删除此手及应手(&amp;Y)</translation>
    </message>
    <message>
        <source>Left and Right step through this line. Escape ends that.</source>
        <translation>用左右方向键逐手查看此变化。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the stone is to be named.</source>
        <translation>请将光标放在正文中要提到该棋子的位置。</translation>
    </message>
    <message>
        <source>The moves are read with the Russian piece letters Кр, Ф, Л, С and К.</source>
        <translation>着法按俄语棋子字母 Кр、Ф、Л、С、К 读取。</translation>
    </message>
    <message>
        <source>%1 can be played only as %2.</source>
        <translation>%1 只能作为 %2 走出。</translation>
    </message>
    <message>
        <source>A move is missing before %1.</source>
        <translation>%1 之前缺少一步着法。</translation>
    </message>
    <message>
        <source>After %1, %2 cannot be played.</source>
        <translation>%1 之后无法走 %2。</translation>
    </message>
    <message>
        <source>Diagram %1 has no letter “%2”.</source>
        <translation>棋图 %1 中没有字母“%2”。</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is Black&apos;s.</source>
        <translation>棋图 %2 的第 %1 手是黑棋。</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is White&apos;s.</source>
        <translation>棋图 %2 的第 %1 手是白棋。</translation>
    </message>
    <message>
        <source>“%1” names something that is removed.</source>
        <translation>“%1”所指的内容将被删除。</translation>
    </message>
    <message>
        <source>“%1” may need to change, and is left as it is.</source>
        <translation>“%1”可能需要更改，现保持不变。</translation>
    </message>
    <message>
        <source>“%1” names a move that is now in diagram %2.</source>
        <translation>“%1”所指的着法现在位于棋图 %2。</translation>
    </message>
    <message>
        <source>“%1” would no longer mean what it means now.</source>
        <translation>“%1”的含义将与现在不同。</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”</source>
        <translation>“%1”变为“%2”</translation>
    </message>
    <message>
        <source>After this change, %1 in line %2 would not be a legal move.</source>
        <translation>此更改会使第 %2 行的 %1 不再是合法着法。</translation>
    </message>
    <message>
        <source>The %1 stays, though the piece there changes.</source>
        <translation>%1将保留，但该处的棋子会改变。</translation>
    </message>
    <message>
        <source>This diagram is a whole game, and stays as it is.</source>
        <translation>此棋图是完整的一局，保持不变。</translation>
    </message>
    <message>
        <source>“%1” should change, but its markup is in the way.</source>
        <translation>“%1”应当更改，但其代码妨碍了更改。</translation>
    </message>
    <message>
        <source>Written here, this move would be read as a move of another line.</source>
        <translation>写在此处，此着法会被读作另一变化中的着法。</translation>
    </message>
    <message>
        <source>This position comes from the moves of a game. Play on in it, or add a diagram of it to edit.</source>
        <translation>此局面来自一局棋的着法。请继续走棋，或添加此局面的棋图再编辑。</translation>
    </message>
    <message>
        <source>A move cannot be added after a comment that starts with “;”.</source>
        <translation>无法在以“;”开头的注释之后添加着法。</translation>
    </message>
    <message>
        <source>It differs from the position after its moves, which is written instead.</source>
        <translation>它与按着法走出的局面不同，将改为写入后者。</translation>
    </message>
    <message>
        <source>PGN has only arrows and highlights, so its other marks are left out.</source>
        <translation>PGN 只有箭头和高亮，其他标记将被略去。</translation>
    </message>
    <message>
        <source>PGN of the whole post</source>
        <translation>整篇帖子的 PGN</translation>
    </message>
    <message>
        <source>This differs from the position after %1 at %2.</source>
        <translation>此图与 %1 之后的局面在 %2 处不同。</translation>
    </message>
    <message>
        <source>Correct the pieces</source>
        <translation>更正棋子</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>These pictures stand inside a line, and are only named: %1</source>
        <translation>以下图片位于行内，仅列出名称：%1</translation>
    </message>
    <message>
        <source>The move was written as a variation. Should it take the place of the old one?</source>
        <translation>这步棋已写为变着。要用它替换原来的着法吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>无法编码该图片。</translation>
    </message>
    <message>
        <source>Diagram &amp;here</source>
        <translation>在此添加棋图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Insert the moves up to here</source>
        <translation>插入到此为止的着法(&amp;I)</translation>
    </message>
    <message>
        <source>Insert this &amp;variation</source>
        <translation>插入此变化(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tick this position</source>
        <translation>勾选此局面(&amp;T)</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>插入…</translation>
    </message>
    <message>
        <source>Chooses a part of the game for the post. Enter inserts at once.</source>
        <translation>选择要放入帖子的对局片段。按 Enter 立即插入。</translation>
    </message>
    <message>
        <source>GIF…</source>
        <translation>GIF…</translation>
    </message>
    <message>
        <source>Saves this line of the game as an animation.</source>
        <translation>将这一路着法保存为动画。</translation>
    </message>
    <message>
        <source>Inserted. F7 shows the post. Diagrams in it: %1</source>
        <translation>已插入。按 F7 显示帖子。棋图数：%1</translation>
    </message>
    <message>
        <source>It is in the post, with these warnings:</source>
        <translation>已放入帖子，但有以下警告：</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>This diagram holds variations that the board does not show.</source>
        <translation>此棋图含有棋盘上未显示的变化。</translation>
    </message>
    <message>
        <source>Open it as a game</source>
        <translation>作为对局打开</translation>
    </message>
    <message>
        <source>Show the &amp;game</source>
        <translation>显示对局(&amp;G)</translation>
    </message>
    <message>
        <source>Shows the game that you have opened. F7 switches.</source>
        <translation>显示已打开的对局。按 F7 切换。</translation>
    </message>
    <message>
        <source>Open this diagram as a ga&amp;me</source>
        <translation>将此棋图作为对局打开(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Branch: play another move instead</source>
        <translation>分支：改走另一步(&amp;B)</translation>
    </message>
    <message>
        <source>Play the variation&apos;s first move. Escape cancels.</source>
        <translation>请走变化的第一步。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Play the moves on the board.</source>
        <translation>请在棋盘上走棋。</translation>
    </message>
    <message>
        <source>&amp;Delete this move and those written with it</source>
        <translation>删除此着及紧随其后的着法(&amp;D)</translation>
    </message>
    <message>
        <source>These moves are inside a diagram. Delete them in its caption or in the text pane.</source>
        <translation>这些着法在棋图内部。请在其标题或文本窗格中删除。</translation>
    </message>
    <message>
        <source>This markup cannot show a part of a board with its own coordinates, but a picture can.</source>
        <translation>此标记无法按原坐标显示棋盘的一部分，但图片可以。</translation>
    </message>
    <message>
        <source>Export that part…</source>
        <translation>导出该部分…</translation>
    </message>
    <message>
        <source>Make the board smaller</source>
        <translation>缩小棋盘</translation>
    </message>
    <message>
        <source>There is no diagram in what was pasted. Plain text goes on the page or in the text pane.</source>
        <translation>粘贴的内容中没有棋图。纯文本请粘贴到页面或文本窗格中。</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>粗体(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>Lin&amp;k…</source>
        <translation>链接(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>列表(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Numbered list</source>
        <translation>编号列表(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>引用(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Hides the selected words and diagrams until a reader opens them, as for a solution.</source>
        <translation>隐藏所选文字和棋图，直到读者展开，例如用于答案。</translation>
    </message>
    <message>
        <source>Heading &amp;1</source>
        <translation>标题 &amp;1</translation>
    </message>
    <message>
        <source>Heading &amp;2</source>
        <translation>标题 &amp;2</translation>
    </message>
    <message>
        <source>Heading &amp;3</source>
        <translation>标题 &amp;3</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>&amp;Paragraph</source>
        <translation>段落(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>列数：%1</translation>
    </message>
    <message>
        <source>%1 is on for what you type next.</source>
        <translation>接下来输入的文字将使用%1。</translation>
    </message>
    <message>
        <source>Address, or nothing to remove the link</source>
        <translation>地址（留空则移除链接）</translation>
    </message>
    <message>
        <source>Shows the whole text as readers will see it, to write on. F5 switches.</source>
        <translation>按读者所见显示全文，可直接书写。按 F5 切换。</translation>
    </message>
    <message>
        <source>Text pan&amp;e</source>
        <translation>文本窗格(&amp;E)</translation>
    </message>
    <message>
        <source>Moves of the post</source>
        <translation>帖子中的着法</translation>
    </message>
    <message>
        <source>This post is for</source>
        <translation>此帖将发往</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>The picture will be kept beside the post, which has to be saved first.</source>
        <translation>图片将保存在帖子旁边，请先保存帖子。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The picture holds no board, and is saved as %1. Upload it with the post.</source>
        <translation>图片中没有棋盘，已保存为 %1。请随帖子一起上传。</translation>
    </message>
    <message>
        <source>Black has %1 (territory %2, dead stones %3).</source>
        <translation>黑方 %1 目（地 %2，死子 %3）。</translation>
    </message>
    <message>
        <source>White has %1 (territory %2, dead stones %3).</source>
        <translation>白方 %1 目（地 %2，死子 %3）。</translation>
    </message>
    <message>
        <source>%1 cannot express that here. The text pane shows the markup.</source>
        <translation>%1 无法在此处表示这一内容。文本窗格中可查看标记。</translation>
    </message>
    <message>
        <source>%1 has no markup for that.</source>
        <translation>%1 没有相应的标记。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Part of that is hidden, and %1 cannot hide text. Copy what is inside it.</source>
        <translation>其中一部分是隐藏的，而 %1 无法隐藏文字。请复制其中的内容。</translation>
    </message>
    <message>
        <source>A forum</source>
        <translation>论坛</translation>
    </message>
    <message>
        <source>Sensei&apos;s Library</source>
        <translation>Sensei&apos;s Library</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>维基百科</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>白方易位</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>黑方易位</translation>
    </message>
    <message>
        <source>short</source>
        <translation>短</translation>
    </message>
    <message>
        <source>long</source>
        <translation>长</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>在此输入</translation>
    </message>
    <message>
        <source>Leave the failing lines out of the solutions.</source>
        <translation>答案中不含失败的变化。</translation>
    </message>
    <message>
        <source>Add a line for a name.</source>
        <translation>添加填写姓名的横线。</translation>
    </message>
    <message>
        <source>Add this many ruled lines under each problem.</source>
        <translation>在每道题下添加这么多条横线。</translation>
    </message>
    <message>
        <source>Also list the problems, as a handout would print them.</source>
        <translation>同时按习题纸的打印方式列出题目。</translation>
    </message>
    <message>
        <source>Only the problems with a rating from A to B.</source>
        <translation>仅等级分在 A 到 B 之间的题目。</translation>
    </message>
    <message>
        <source>Only the problems with this theme, such as fork.</source>
        <translation>仅此主题（如 fork）的题目。</translation>
    </message>
    <message>
        <source>At most this many games or problems.</source>
        <translation>最多这么多对局或题目。</translation>
    </message>
    <message>
        <source>%1 has no problem with that rating and theme.</source>
        <translation>%1 中没有该等级分和主题的题目。</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>Have this UCI engine, such as stockfish, check each chess problem.</source>
        <translation>用此 UCI 引擎（如 stockfish）检验每道国际象棋题。</translation>
    </message>
    <message>
        <source>That cannot be marked here. Change the words round it in the text.</source>
        <translation>无法在此标记。请在文本中修改它前后的文字。</translation>
    </message>
    <message>
        <source>In a game record, only a line of moves can be marked, as the solution or a failure.</source>
        <translation>在棋谱中，只能把一路着法标为答案或失败。</translation>
    </message>
    <message>
        <source>Mark a problem</source>
        <translation>标记题目</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>编辑题干</translation>
    </message>
    <message>
        <source>The solution %1 does not draw (%2).</source>
        <translation>答案 %1 不能守和（%2）。</translation>
    </message>
    <message>
        <source>The solution %1 does not win (%2).</source>
        <translation>答案 %1 不能取胜（%2）。</translation>
    </message>
    <message>
        <source>%1 does.</source>
        <translation>%1 可以。</translation>
    </message>
    <message>
        <source>The mate is shorter than stated: %1 mates in %2, not in %3.</source>
        <translation>杀棋比所述的短：%1 是 %2 步杀，而非 %3 步。</translation>
    </message>
    <message>
        <source>The mate is longer than stated: %1 mates in %2, not in %3.</source>
        <translation>杀棋比所述的长：%1 是 %2 步杀，而非 %3 步。</translation>
    </message>
    <message>
        <source>The engine finds no mate in %1 after %2.</source>
        <translation>引擎在 %2 之后找不到 %1 步杀。</translation>
    </message>
    <message>
        <source>Another first move is as good as %1 (%2): %3 (%4).</source>
        <translation>另一个首着与 %1（%2）一样好：%3（%4）。</translation>
    </message>
    <message>
        <source>The solution does not draw after %1 (%2).</source>
        <translation>答案在 %1 之后不能守和（%2）。</translation>
    </message>
    <message>
        <source>The solution does not win after %1 (%2).</source>
        <translation>答案在 %1 之后不能取胜（%2）。</translation>
    </message>
    <message>
        <source>The position is impossible. %1</source>
        <translation>此局面不可能出现。%1</translation>
    </message>
    <message>
        <source>The side to move has no legal move.</source>
        <translation>行棋方没有合法着法。</translation>
    </message>
    <message>
        <source>No chess engine was found. Install Stockfish, or choose another UCI engine.</source>
        <translation>未找到国际象棋引擎。请安装 Stockfish，或选择其他 UCI 引擎。</translation>
    </message>
    <message>
        <source>The engine %1 was not found.</source>
        <translation>未找到引擎 %1。</translation>
    </message>
    <message>
        <source>It cannot be started.</source>
        <translation>无法启动。</translation>
    </message>
    <message>
        <source>The engine %1 failed: %2</source>
        <translation>引擎 %1 出错：%2</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine should.</source>
        <translation>它没有按 UCI 引擎的方式应答。</translation>
    </message>
    <message>
        <source>It has stopped.</source>
        <translation>它已停止运行。</translation>
    </message>
    <message>
        <source>It gave no legal move with a score.</source>
        <translation>它没有给出带评分的合法着法。</translation>
    </message>
    <message>
        <source>Save its first 100,000 rows as a file of their own.</source>
        <translation>请把前 100,000 行另存为单独的文件。</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>无误</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>最低等级分</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>最高等级分</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>战术主题</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>This starts a &amp;problem</source>
        <translation>此处开始一题(&amp;P)</translation>
    </message>
    <message>
        <source>This is its &amp;solution</source>
        <translation>这是答案(&amp;S)</translation>
    </message>
    <message>
        <source>This is a &amp;failure</source>
        <translation>这是失败(&amp;F)</translation>
    </message>
    <message>
        <source>Edit the &amp;question…</source>
        <translation>编辑题干(&amp;Q)…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>In their own order</source>
        <translation>原有顺序</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>提前(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>推后(&amp;L)</translation>
    </message>
    <message>
        <source>Check &amp;this one</source>
        <translation>检验此题(&amp;T)</translation>
    </message>
    <message>
        <source>Has a chess engine check that the solution works, and is the only one.</source>
        <translation>用国际象棋引擎检验答案是否成立且唯一。</translation>
    </message>
    <message>
        <source>Check &amp;all</source>
        <translation>全部检验(&amp;A)</translation>
    </message>
    <message>
        <source>En&amp;gine…</source>
        <translation>引擎(&amp;G)…</translation>
    </message>
    <message>
        <source>Problems: %1. Doubtful: %2.</source>
        <translation>题目：%1。存疑：%2。</translation>
    </message>
    <message>
        <source>There are more than these.</source>
        <translation>还有更多。</translation>
    </message>
    <message>
        <source>The engine is checking the problems.</source>
        <translation>引擎正在检验题目。</translation>
    </message>
    <message>
        <source>Checked: %1. Faulty: %2.</source>
        <translation>已检验：%1。有误：%2。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题干</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>选择 UCI 引擎</translation>
    </message>
    <message>
        <source>In a &amp;handout</source>
        <translation>在习题纸中(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;engine&apos;s best lines</source>
        <translation>显示引擎的最佳变化(&amp;E)</translation>
    </message>
    <message>
        <source>Asks a chess engine about the position on the board.</source>
        <translation>就棋盘上的局面询问国际象棋引擎。</translation>
    </message>
    <message>
        <source>Choose the chess en&amp;gine…</source>
        <translation>选择国际象棋引擎(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose an engine…</source>
        <translation>选择引擎…</translation>
    </message>
    <message>
        <source>The engine needs a position of orthodox chess on the board.</source>
        <translation>引擎需要棋盘上有标准国际象棋的局面。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines. Enter writes the first into the text.</source>
        <translation>引擎的最佳变化。按 Enter 把第一条写入文本。</translation>
    </message>
    <message>
        <source>The text has this line already.</source>
        <translation>文本中已有此变化。</translation>
    </message>
    <message>
        <source>Write a line</source>
        <translation>写入变化</translation>
    </message>
    <message>
        <source>&amp;Handout…</source>
        <translation>习题纸(&amp;H)…</translation>
    </message>
    <message>
        <source>Prints the diagrams as problems, with their solutions.</source>
        <translation>把棋图作为题目连同答案一起打印。</translation>
    </message>
    <message>
        <source>None of the listed games can be shown.</source>
        <translation>列出的对局都无法显示。</translation>
    </message>
    <message>
        <source>A handout prints it as a problem.</source>
        <translation>习题纸会把它作为题目打印。</translation>
    </message>
    <message>
        <source>A handout prints it as the solution.</source>
        <translation>习题纸会把它作为答案打印。</translation>
    </message>
    <message>
        <source>A handout prints it as a failure.</source>
        <translation>习题纸会把它作为失败打印。</translation>
    </message>
    <message>
        <source>A pawn stands on %1.</source>
        <translation>有一个兵在 %1。</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>每方必须恰有一个王。</translation>
    </message>
    <message>
        <source>White has more pieces than its pawns could have become.</source>
        <translation>白方的棋子多于其兵可能升变的数量。</translation>
    </message>
    <message>
        <source>Black has more pieces than its pawns could have become.</source>
        <translation>黑方的棋子多于其兵可能升变的数量。</translation>
    </message>
    <message>
        <source>No move can give check with three pieces.</source>
        <translation>没有哪步棋能同时用三个子将军。</translation>
    </message>
    <message>
        <source>The question names a move, which may give the answer away.</source>
        <translation>题干提到了一步棋，可能泄露答案。</translation>
    </message>
    <message>
        <source>Nothing says who is to play.</source>
        <translation>没有说明由哪方先走。</translation>
    </message>
    <message>
        <source>The question and the solution differ on who is to play.</source>
        <translation>题干与答案的先走方不一致。</translation>
    </message>
    <message>
        <source>The diagram has the other side to play.</source>
        <translation>棋图中是另一方先走。</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>没有答案。</translation>
    </message>
    <message>
        <source>Every line is marked as failing.</source>
        <translation>所有变化都被标为失败。</translation>
    </message>
    <message>
        <source>Its solution may not be meant as one.</source>
        <translation>其答案可能并非本意。</translation>
    </message>
    <message>
        <source>Nothing says which of its lines is the solution.</source>
        <translation>没有说明哪路变化是答案。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>There is no problem before this diagram.</source>
        <translation>此棋图之前没有题目。</translation>
    </message>
    <message>
        <source>These words would not be read as this problem&apos;s question. Write them in the text instead.</source>
        <translation>这些文字不会被当作此题的题干。请改在文本中写。</translation>
    </message>
    <message>
        <source>Only its first %1 lines are read.</source>
        <translation>只读取前 %1 路变化。</translation>
    </message>
    <message>
        <source>“%1” is not a chess position.</source>
        <translation>“%1”不是国际象棋局面。</translation>
    </message>
    <message>
        <source>Spreadsheet of chess problems</source>
        <translation>国际象棋题目表格</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>习题纸</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>列数和行数</translation>
    </message>
    <message>
        <source>Lines for answers</source>
        <translation>答题横线</translation>
    </message>
    <message>
        <source>Line for a name</source>
        <translation>姓名横线</translation>
    </message>
    <message>
        <source>Show failing lines</source>
        <translation>显示失败的变化</translation>
    </message>
    <message>
        <source>Crop to the area with stones</source>
        <translation>裁剪到有棋子的区域</translation>
    </message>
    <message>
        <source>No problem is chosen.</source>
        <translation>未选择题目。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Nothing says where the question ends.</source>
        <translation>无法判断题干在哪里结束。</translation>
    </message>
    <message>
        <source>A .html, .docx, .epub or .md file holds the whole post.</source>
        <translation>.html、.docx、.epub 或 .md 文件包含整篇帖子。</translation>
    </message>
    <message>
        <source>The pages of a whole post.</source>
        <translation>整篇帖子的页面版式。</translation>
    </message>
    <message>
        <source>Columns of text on those pages.</source>
        <translation>这些页面的栏数。</translation>
    </message>
    <message>
        <source>The font of a whole post&apos;s text.</source>
        <translation>整篇帖子的正文字体。</translation>
    </message>
    <message>
        <source>Show pieces in place of their letters in chess moves.</source>
        <translation>在国际象棋着法中用棋子图形代替字母。</translation>
    </message>
    <message>
        <source>Give a web page a board that steps through the moves.</source>
        <translation>为网页添加可逐步查看着法的棋盘。</translation>
    </message>
    <message>
        <source>Show Go moves from 100 on as their last two digits.</source>
        <translation>第 100 手起只显示后两位数字。</translation>
    </message>
    <message>
        <source>--%1 is for these files: %2</source>
        <translation>--%1 适用于这些文件：%2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed, so the text is set in %2.</source>
        <translation>未安装字体“%1”，因此正文使用 %2。</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Makes an article of the game: PDF, Word, e-book or web page.</source>
        <translation>将对局制成文章：PDF、Word、电子书或网页。</translation>
    </message>
    <message>
        <source>&amp;All %1 listed games</source>
        <translation>列出的全部 %1 局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;This game</source>
        <translation>这一局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Label this point…</source>
        <translation>为此点添加标签(&amp;L)…</translation>
    </message>
    <message>
        <source>Point at the board first, or move its cursor there.</source>
        <translation>请先指向棋盘，或将棋盘光标移到该处。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Up to three characters:</source>
        <translation>最多三个字符：</translation>
    </message>
    <message>
        <source>A label has up to three characters.</source>
        <translation>标签最多三个字符。</translation>
    </message>
    <message>
        <source>Moves %1 to %2, Black first: %3.</source>
        <translation>第 %1 至 %2 手，黑先：%3。</translation>
    </message>
    <message>
        <source>Moves %1 to %2, White first: %3.</source>
        <translation>第 %1 至 %2 手，白先：%3。</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>黑 %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>白 %1</translation>
    </message>
    <message>
        <source>FEN in an element or shortcode</source>
        <translation>元素或短代码中的 FEN</translation>
    </message>
    <message>
        <source>Black and white stones, without spaces in the list</source>
        <translation>黑子和白子，列表中不加空格</translation>
    </message>
    <message>
        <source>Moves, from that number and colour</source>
        <translation>从该编号和颜色开始的着法</translation>
    </message>
    <message>
        <source>Marked stones</source>
        <translation>带标记的棋子</translation>
    </message>
    <message>
        <source>Empties the board, which otherwise runs on from the last diagram</source>
        <translation>清空棋盘，否则沿用上一幅棋图</translation>
    </message>
    <message>
        <source>Go board in plain text</source>
        <translation>纯文本围棋盘</translation>
    </message>
    <message>
        <source>Chess board in plain text</source>
        <translation>纯文本国际象棋盘</translation>
    </message>
    <message>
        <source>A psgo board has a size of up to 19, and corners such as “{(1,1)(9,6)}”.</source>
        <translation>psgo 棋盘最大为 19 路，角点写作“{(1,1)(9,6)}”。</translation>
    </message>
    <message>
        <source>An argument of “%1” is missing.</source>
        <translation>缺少“%1”的一个参数。</translation>
    </message>
    <message>
        <source>A stone</source>
        <translation>一颗棋子</translation>
    </message>
    <message>
        <source>The next move; \setcounter{gomove}{0} makes it move 1</source>
        <translation>下一手；\setcounter{gomove}{0} 使其成为第 1 手</translation>
    </message>
    <message>
        <source>SGF in a viewer&apos;s element</source>
        <translation>查看器元素中的 SGF</translation>
    </message>
    <message>
        <source>SGF in an element cannot hold “&lt;” or the element&apos;s quotation marks.</source>
        <translation>元素中的 SGF 不能包含“&lt;”或该元素的引号。</translation>
    </message>
    <message>
        <source>commentary by %1</source>
        <translation>%1 解说</translation>
    </message>
    <message>
        <source>%1 has boards of at most %2 lines; the rest is cut off.</source>
        <translation>%1 的棋盘最多 %2 路；其余部分被截去。</translation>
    </message>
    <message>
        <source>%1 has only square boards, and shows an edge wherever the board ends.</source>
        <translation>%1 只有正方形棋盘，且在棋盘尽头总会显示边线。</translation>
    </message>
    <message>
        <source>%1 has no such symbol.</source>
        <translation>%1 没有这种符号。</translation>
    </message>
    <message>
        <source>%1 has no such lines or links.</source>
        <translation>%1 没有这种线条或链接。</translation>
    </message>
    <message>
        <source>%1 shows no coordinates.</source>
        <translation>%1 不显示坐标。</translation>
    </message>
    <message>
        <source>%1 has no caption: “%2”.</source>
        <translation>%1 没有图注：“%2”。</translation>
    </message>
    <message>
        <source>The board comes from \%1, whose arguments cannot hold this change.</source>
        <translation>此棋盘来自 \%1，其参数无法容纳这项更改。</translation>
    </message>
    <message>
        <source>Tygem game record</source>
        <translation>弈城棋谱</translation>
    </message>
    <message>
        <source>WBaduk game record</source>
        <translation>WBaduk 棋谱</translation>
    </message>
    <message>
        <source>Dia. %1</source>
        <translation>变化图 %1</translation>
    </message>
    <message>
        <source>instead of %1 in %2</source>
        <translation>代替%2中的 %1</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>代替 %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>见%1。</translation>
    </message>
    <message>
        <source>handicap %1</source>
        <translation>让 %1 子</translation>
    </message>
    <message>
        <source>komi %L1</source>
        <translation>贴目 %L1</translation>
    </message>
    <message>
        <source>The size of the board must be from 2 to %1.</source>
        <translation>棋盘大小必须在 2 到 %1 之间。</translation>
    </message>
    <message>
        <source>Move %1 is off the board.</source>
        <translation>第 %1 手在棋盘之外。</translation>
    </message>
    <message>
        <source>Move %1, at %2, is illegal.</source>
        <translation>第 %1 手（%2）不合规则。</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>“%1”不是一步棋。</translation>
    </message>
    <message>
        <source>The figures and marks of this record are not read.</source>
        <translation>不会读取此棋谱中的棋图和标记。</translation>
    </message>
    <message>
        <source>PandaNet game record</source>
        <translation>PandaNet 棋谱</translation>
    </message>
    <message>
        <source>Whole post as a page that plays</source>
        <translation>整篇帖子（可播放的网页）</translation>
    </message>
    <message>
        <source>Figurines in the moves</source>
        <translation>着法中使用棋子图形</translation>
    </message>
    <message>
        <source>Two digits for moves from 100</source>
        <translation>第 100 手起用两位数</translation>
    </message>
    <message>
        <source>Text font</source>
        <translation>正文字体</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>One file, with a board that shows each move you click.</source>
        <translation>单个文件，棋盘会显示您点击的每一步。</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>杂志</translation>
    </message>
    <message>
        <source>There is not enough memory for a file of this size.</source>
        <translation>内存不足，无法处理这么大的文件。</translation>
    </message>
    <message>
        <source>Whole post as a Word file</source>
        <translation>整篇帖子（Word 文件）</translation>
    </message>
    <message>
        <source>Whole post as an e-book</source>
        <translation>整篇帖子（电子书）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close the board</source>
        <translation>关闭棋盘</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到您了</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正确！</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>%1 has a board in plain text. Convert it to a diagram first.</source>
        <translation>%1 中的棋盘是纯文本。请先将其转换为棋图。</translation>
    </message>
</context>
</TS>
