## What the maze reader decided

end-start = 起点
end-goal = 终点
assumed-zero-is-wall = 边框都是 0，因此把 0 当作墙，1 当作空地。
assumed-zero-is-named-wall = 文件把 0 定为墙，因此把 1 当作空地。
assumed-wall-not-used = 这种格式自己标明了墙，因此没有使用指定的墙字符。
assumed-empty-cells = 矩阵中的空单元格被当作空地。
assumed-blank-lines = 各行之间的空行不算作迷宫的一部分。
assumed-short-rows = { $more ->
    [0] 第 { $line } 行较短，已用空地补齐。
    *[other] 第 { $line } 行及另外 { $more } 行较短，已用空地补齐。
    }
assumed-list-in-rows = 数值是一个长列表，因此把每一行文本当作迷宫的一行。
assumed-list-as-square = 数值是一个长列表，被当作边长 { $side } 的正方形。
assumed-murky-pixels = 有 { $count } 个像素不深不浅，按更接近的一种处理。
assumed-scaled-image = 图片由边长 { $scale } 像素的方块组成，每个方块算作一格。
assumed-image-margin = 墙外的浅色边距不算作迷宫的一部分。
assumed-wall-lines = 墙是线条，因此每条线和每条通道各算作一格。
assumed-uneven-squares = 图片由大小不一的方块组成，每个方块算作一格。
assumed-mms-cells = 按 mms 的格式，每行是一个单元及其四面墙：X Y N E S W。
assumed-labels = 行号和列号不算作迷宫的一部分。
assumed-unused-list = 第 { $line } 行的另一个列表没有使用。
assumed-row-first = 起点和终点按“行, 列”读取，因为另一种顺序与迷宫不符。
assumed-column-first = 起点和终点按“列, 行”读取，因为另一种顺序与迷宫不符。
assumed-many-goals = 有 { $count } 格被当作终点：G、E、F、B、T 都表示终点。
assumed-ends-in-text = 文件在迷宫各行之外提到了起点，这部分没有读取。
assumed-numbered-goal = 把 { $goal } 当作终点。
assumed-numbered-ends = 把 { $start } 当作起点，{ $goal } 当作终点，因为 { $start } 更靠近左上角。
assumed-unmarked = 没有标出{ $end }，因此放在 { $at }：{ $reason }。
convention-gap = 边框上的缺口
convention-mouse-corner = 按电脑鼠惯例放在角落
convention-mouse-centre = 按电脑鼠惯例放在中央
convention-pyamaze = 按 pyamaze 惯例放在角落
convention-first-floor = 第一块空地
convention-last-floor = 最后一块空地

## Why it refused a file

unread-in-text = 第 { $line } 行第 { $column } 列：{ $problem }
unread-in-image = 像素 { $at }：{ $problem }
unread-no-maze = 没有找到迷宫。迷宫可以是由 # 或 1 等组成的行、+--+ 图形或 PNG 图片。
unread-unsupported = 无法把这种文件（{ $kind }）读作迷宫。请另存为文本、CSV 或 PNG。
unread-file-too-large = 文件超过 { $mib } MiB。
unread-too-many-lines = 文件超过 { $lines } 行。
unread-too-large = 迷宫为 { $width }×{ $height } 格，而每边最多 { $most } 格。
unread-image-too-large = 图片为 { $width }×{ $height } 像素，而每边最多 { $most } 像素。请把它缩小。
unread-other-version = 该文件的格式版本为 { $version }，需要更新版本的 Mazerace。
unread-damaged-image = PNG 图片已损坏：{ $cause }
unread-murky-image = 图片的大部分不深不浅。需要深色的墙和浅色的空地。
unread-uneven-image = 起点占了多个像素，而它们不是同一格。请把它画小一些，或指定位置。
unread-no-grid-in-image = 图片中没有排成方格的深色墙。请裁剪到只剩迷宫，并去掉文字和箭头。
unread-many-red-tiles = 有 { $count } 格是红色，可能是终点，也可能是画出的路线。请指定终点。
unread-no-rows = 这里没有成行的格子。逐个单元或按坐标列出的墙无法读取，请把迷宫保存为由 1 和 0 组成的行。
unread-list-or-tiles = 这些行像是各单元的墙或坐标，无法读取。如果它们是格子，请把 1 指定为墙。
unread-damaged-cell = 这不是一个单元。单元应有两个坐标，四面各有一个 0 或 1。
unread-repeated-cell = 这个单元重复出现了。
unread-one-sided-wall = 这个单元与相邻单元对两者之间是否有墙说法不一。
unread-missing-cells = 只列出了 { $found } 个单元，不够 { $columns }×{ $rows }。
unread-open-side = 这些单元四周的墙不完整，文件可能被截断了。
unread-labels-or-tiles = 0、1、2 可能是表格的编号，也可能是格子。请删去编号；如果是格子，请把 { $at } 指定为终点。
unread-zeros-and-blanks = 只有 0 和空白，没有 1。如果 0 表示墙，请把它指定为墙。
unread-item = { $text } 在这里不是格子。带道具的迷宫，第一行必须是“mazerace 1”。
unread-unknown-tile = { $text } 不是格子。如果它表示墙，请把它指定为墙。
unread-foreign-tile = { $text } 不是这种格式的格子。
unread-bad-value = { $text } 不是迷宫矩阵的取值，只能是 0 到 3。
unread-damaged-row = 这一行像是迷宫的一行，但已损坏。
unread-ragged = 这一行有 { $found } 格，而第一行有 { $expected } 格。
unread-lone-bracket = 这个括号没有配对。
unread-not-square = { $count } 个数值排不成正方形。请把每一行单独写成一行。
unread-second-maze = 这里开始了第二座迷宫，或迷宫被断成两段。一个文件只能有一座迷宫。
unread-two-walls = { $one } 和 { $other } 都可能是墙，请指定。
unread-absent-wall = 指定的墙 { $wall } 不在迷宫中。
unread-header-size = 文件头写的是 { $rows } 行 { $columns } 列，实际是 { $height } 行 { $width } 列。
unread-header-end = 文件头把{ $end }放在 { $given }，但标记在 { $marked }。请指定位置。
unread-both-orders = { $end }可能在 { $one }，也可能在 { $other }，因为不知道列和行哪个在前。请指定起点和终点。
unread-no-order = 无论{ $end }在 { $one } 还是 { $other }，都有一端在墙上或迷宫之外。请指定起点和终点。
unread-end-key = 这个{ $end }不是一个列号加一个行号。请指定位置。
unread-two-starts = { $one } 和 { $other } 都有起点，请指定一个。
unread-end-on-wall = { $at } 处的{ $end }在墙上。请移动它，或指定墙字符。
unread-end-on-item = { $at } 处的{ $end }会覆盖道具，请移动它。
unread-end-outside = { $at } 处的{ $end }在迷宫之外。
unread-same-ends = 起点和终点都在 { $at }，请移动其中一个。
unread-no-room = 没有空地可以放{ $end }。墙和空地是不是反了？
unread-unpaired-portal = 传送门 { $digit } 必须恰好出现两次。
