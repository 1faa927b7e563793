## What the maze reader decided

end-start = start
end-goal = goal
assumed-zero-is-wall = 0 fills the border, so 0 is taken as wall and 1 as floor.
assumed-zero-is-named-wall = The file gives 0 as the wall, so 1 is taken as floor.
assumed-wall-not-used = This format says itself what is wall, so the wall that was given is not used.
assumed-empty-cells = The matrix has empty cells, which are taken as floor.
assumed-blank-lines = The blank lines between the rows are not taken as part of the maze.
assumed-short-rows = { $more ->
    [0] The row on line { $line } is short, and is filled up with floor.
    *[other] The row on line { $line } and { $more } more are short, and are filled up with floor.
    }
assumed-list-in-rows = The values are one long list, so each line of it is taken as a row.
assumed-list-as-square = The values are one long list, which is taken as a square of { $side } a side.
assumed-murky-pixels = { $count } of the pixels are neither dark nor light, and are taken as whichever is nearer.
assumed-scaled-image = The image is made of squares of { $scale } pixels a side, so each is taken as one tile.
assumed-image-margin = The light margin around the walls is not taken as part of the maze.
assumed-wall-lines = The walls are lines, so each line and each corridor is taken as one tile.
assumed-uneven-squares = The image is made of uneven squares, and each is taken as one tile.
assumed-mms-cells = Each line is taken as a cell and its walls, X Y N E S W, as in mms.
assumed-labels = The numbering of the rows or columns is not taken as part of the maze.
assumed-unused-list = The other list of values, on line { $line }, is not used.
assumed-row-first = The ends are taken as row, column, since the other order does not fit the maze.
assumed-column-first = The ends are taken as column, row, since the other order does not fit the maze.
assumed-many-goals = { $count } tiles are taken as goals: each G, E, F, B or T is one.
assumed-ends-in-text = The file speaks of a start outside its rows, which is not read.
assumed-numbered-goal = { $goal } is taken as the goal.
assumed-numbered-ends = { $start } is taken as the start and { $goal } as the goal: { $start } is nearer the top left.
assumed-unmarked = No { $end } is marked, so it is put at { $at }: { $reason }.
convention-gap = a gap in the border
convention-mouse-corner = the corner, as for a micromouse
convention-mouse-centre = the centre, as for a micromouse
convention-pyamaze = its corner in pyamaze
convention-first-floor = the first floor tile
convention-last-floor = the last floor tile

## Why it refused a file

unread-in-text = Line { $line }, column { $column }: { $problem }
unread-in-image = Pixel { $at }: { $problem }
unread-no-maze = No maze was found. A maze is rows of walls such as # or 1, a +--+ drawing, or a PNG image.
unread-unsupported = This is { $kind }, which cannot be read as a maze. Save it as text, CSV or PNG.
unread-file-too-large = The file is larger than { $mib } MiB.
unread-too-many-lines = The file has more than { $lines } lines.
unread-too-large = The maze is { $width }×{ $height } tiles, and a side can be at most { $most }.
unread-image-too-large = The image is { $width }×{ $height } pixels, and a side can be at most { $most }. Scale it down.
unread-other-version = This file is in format { $version }, which needs a newer Mazerace.
unread-damaged-image = The PNG image is damaged: { $cause }
unread-murky-image = Much of the image is neither dark nor light. It needs dark walls on a light floor.
unread-uneven-image = The start covers several pixels, which are not one tile. Make it smaller, or say where it is.
unread-no-grid-in-image = The image has no dark walls on a square grid. Crop it to the maze, and remove any text or arrows.
unread-many-red-tiles = { $count } tiles are red, which may be goals or a drawn solution. Say where the goal is.
unread-no-rows = There are no rows of tiles here. Walls that are listed for each cell, or by their coordinates, are not read. Save the maze as rows of 1 and 0.
unread-list-or-tiles = The rows look like cells' walls or coordinates, which are not read. If they are tiles, give 1 as the wall.
unread-damaged-cell = This is not a cell, which has two coordinates, and 0 or 1 for each of its four sides.
unread-repeated-cell = This cell is listed for the second time.
unread-one-sided-wall = This cell and its neighbour disagree about the wall between them.
unread-missing-cells = { $found } cells are listed, which is too few for { $columns }×{ $rows }.
unread-open-side = The cells have no wall all round them. The file may be cut short.
unread-labels-or-tiles = 0, 1, 2 could number the table or be tiles. Remove the numbering, or if they are tiles, give { $at } as the goal.
unread-zeros-and-blanks = There are zeros and blanks, but no 1. If 0 is the wall, give it as the wall.
unread-item = { $text } is not a tile here. A maze with items needs the first line "mazerace 1".
unread-unknown-tile = { $text } is not a tile. If it is the wall, give it as the wall.
unread-foreign-tile = { $text } is not a tile of this format.
unread-bad-value = { $text } is not a value of a maze matrix, which has only 0 to 3.
unread-damaged-row = This looks like a row of the maze, but a damaged one.
unread-ragged = This row has { $found } tiles, and the first has { $expected }.
unread-lone-bracket = This bracket has no partner.
unread-not-square = A single list of { $count } values is not a square. Put each row on a line of its own.
unread-second-maze = A second maze begins here, or the maze is broken in two. A file holds one maze.
unread-two-walls = Both { $one } and { $other } could be the wall. Say which.
unread-absent-wall = The wall that was given, { $wall }, is not in the maze.
unread-header-size = The header says { $rows } rows of { $columns }, but there are { $height } rows of { $width }.
unread-header-end = The header puts the { $end } at { $given }, but it is marked at { $marked }. Say where it is.
unread-both-orders = The { $end } could be at { $one } or at { $other }, since the column or the row may come first. Say where the ends are.
unread-no-order = Whether the { $end } is at { $one } or at { $other }, an end is on a wall or outside the maze. Say where the ends are.
unread-end-key = This { $end } is not one column and one row. Say where it is.
unread-two-starts = There are starts at { $one } and at { $other }. Say which.
unread-end-on-wall = The { $end } at { $at } is on a wall. Move it, or say what the wall is.
unread-end-on-item = The { $end } at { $at } would replace an item. Move it.
unread-end-outside = The { $end } at { $at } is outside the maze.
unread-same-ends = The start and the goal are both at { $at }. Move one.
unread-no-room = There is no floor to put the { $end } on. Are walls and floor the other way round?
unread-unpaired-portal = Portal { $digit } must be there exactly twice.
