## The editor

editor-name-hint = Name your maze
editor-untitled = Untitled
editor-unsaved = unsaved
editor-test = Test run
editor-host = Host it
editor-blank = New…
editor-blank-title = A blank maze
editor-generate = Generate…
editor-generate-title = Generate a maze
editor-use-maze = Use this maze
editor-another = Another
editor-open-title = Open a maze
editor-export = Save as…
editor-export-title = Save as
editor-undo = Undo
editor-redo = Redo
editor-resize = Resize…
editor-resize-title = Resize the maze
editor-fit = Fit
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-tools = Tools
editor-canvas = The maze. The arrows move the cursor, Space draws, and the digits choose a tool.
editor-open-file = Open a file…
editor-not-kept = This browser is not keeping your work. Use Link or Save as before you leave.
editor-link = Link
editor-link-copied = The link is copied. Its page races the maze, edits a copy or prints it.
editor-link-needs-server = A link needs a server that lasts. Join one first, or use Save as.
editor-link-open = Open it
editor-link-lasts = The link holds the whole maze, so it never expires. Whoever opens it can race it, edit a copy or print it.
editor-link-expires = This maze is too large for a link, so the server keeps it. Race it once, or it will expire.
hand-in = Hand in
hand-in-waiting = Go back to the room, and your maze is handed in.
hand-in-sent = Your maze has gone to the room. Handing in again replaces it.
my-mazes-kept = This browser keeps every change. A link or a file takes a maze elsewhere.
shape-not-a-picture = That file is not a picture that this browser can read.
think-maze = The maze and the search. The arrows move a cursor, and Space adds or removes a wall.
tools-title = Make and learn
maze-picture = A picture of the maze
maze-untitled = A maze for you
maze-race = Race it
maze-edit = Edit a copy
maze-challenge = Set as a challenge
maze-which-club = For which class or club?
maze-no-club = You have no class or club yet. Make one, and then open this link again.
maze-scan = Scan it to open this maze.
maze-link-title = No maze here
maze-link-broken = This link has no maze. It may have been cut short, or have expired. Ask for it again.
editor-save-question = Save this maze first?
editor-would-lose = The maze in the editor has changes that are not saved.
editor-discard = Discard
editor-saved = Saved as { $file }
editor-saved-in-library = Saved in My mazes.
editor-not-saved = The maze is not saved: { $cause }. Try Save as, to another folder.
editor-ends-stay = The start and the last goal can be moved, but not covered.
editor-no-portal-left = All nine pairs of portals are in use.
editor-right-click-start = Right click sets the start. The arrows and Space draw too.
editor-right-click-goal = Right click sets the goal. The arrows and Space draw too.
tool-wall = Wall
tool-eraser = Eraser
tool-start = Start
tool-goal = Goal
tool-extra-goal = Extra goal
tool-key = Key
tool-door = Door
tool-trap = Trap
tool-portal = Portal
tool-hand = Move view
tool-wall-help = Drag from floor to draw walls, or from a wall to erase.
tool-eraser-help = Turns walls and items into floor.
tool-start-help = Where every racer begins.
tool-goal-help = Moves the nearest goal.
tool-extra-goal-help = Any goal finishes the race.
tool-key-help = Any key opens every door.
tool-door-help = A wall to a racer without a key.
tool-trap-help = Sends a racer back to the start.
tool-portal-help = Press two tiles to place a pair.
tool-hand-help = Drag to move. The wheel or two fingers zoom.
verdict-solvable = { $steps ->
    [one] Solvable in 1 step
    *[other] Solvable in { $steps } steps
    }
verdict-too-long = Too long to race: { $steps } steps
verdict-no-way = No way through
verdict-steps = { $steps ->
    [one] 1 step
    *[other] { $steps } steps
    }
format-grid = Mazerace
format-matrix = Matrix
format-png = PNG
format-svg = SVG
format-grid-help = Text that keeps everything, the name and items included.
format-matrix-help = Rows of 0 and 1, under lines for the size and the ends.
format-png-help = An image of one pixel a tile, which can be opened again.
format-svg-help = A drawing to print. It cannot be opened again.
format-drops-items = Only the Mazerace format and SVG can hold keys, doors, traps and portals.
format-drops-goals = This format keeps only the nearest goal.
import-hints = If that is not what the file means, say so here. Columns and rows count from 0.
import-wall-hint = A character, such as # or 1
import-not-a-point = A place is its column and its row, such as 1,1.
shape-rectangle = Rectangle
shape-picture = A picture
shape-choose-picture = Choose a picture…
shape-needs-picture = Choose a picture. The maze goes inside its dark part.
shape-empty = Nothing is dark or large enough to hold a maze. Try a greater width.
shape-too-large = That would be too large to race. Try a smaller width.

## My mazes

my-mazes = My mazes
my-mazes-empty = Nothing here yet. Draw or open a maze in the editor, and save it.
my-mazes-race = Race this maze
my-mazes-unreadable = Cannot be read
my-mazes-delete = Delete
my-mazes-delete-question = Delete this maze?
my-mazes-delete-consequence = { $name } will be gone for good.
my-mazes-not-deleted = The maze could not be deleted: { $cause }

## Watch it think

think-title = Watch it think
think-looked-at = Tiles looked at: { $tiles }. In the queue: { $waiting }
think-found = A way of { $steps } steps. Tiles looked at: { $tiles }
think-no-way = No way through. Tiles looked at: { $tiles }
think-solver = Solver { $number }
think-queue = Next tiles
think-distance = Distance
think-estimate = Estimate
think-sum = Sum
think-progress = Step { $step } of { $steps }, at { $rate } a second
think-legend = Blue tiles have been looked at, and pink ones wait in the queue. White numbers are the distance from the start. Yellow ones are the estimate: the steps to the goal if there were no walls. Press a tile to add or remove a wall.
think-back = Step back
think-forward = Step on
solver-bfs = BFS
solver-astar = A*
solver-dfs = DFS
solver-greedy = Greedy
solver-bfs-help = Breadth-first search takes the tile with the least distance. It spreads evenly, and its way is the shortest.
solver-astar-help = A* takes the least sum of distance and estimate. Tiles that lead away wait, and its way is still the shortest.
solver-dfs-help = Depth-first search takes the newest tile, and follows one way to its end. Its way may be long.
solver-greedy-help = Greedy search takes the least estimate, and forgets the distance. It is quick, but its way may be long.

## Worksheets

print-title = Print mazes
print = Print
print-default-title = Find the way through
print-count = Mazes
print-copies = Copies
print-per-sheet = On a sheet
print-answers = Answers
print-answers-to = Answers: { $title }
print-scan = Scan to race this maze
print-loopback = These QR codes lead to this computer alone. Open the page by an address that others can reach.
print-no-codes = These sheets have no QR codes, since no other device can reach this game.
print-in-browser = The worksheets open in your browser, which prints them or saves a PDF.
print-own-maze = This maze
print-new-mazes = New mazes
print-codes = QR codes
print-needs-server = For QR codes that race the maze, first join a server that lasts.
print-maze = Maze { $number }
print-answer = Maze { $number }: { $steps } steps
print-no-answer = Maze { $number }: no way through
print-count-invalid = The number of mazes is 1 to { $most }.
print-kind-invalid = There is no such kind of maze. Choose one from the list.
legend-key = Key: opens every door
legend-door = Door: needs a key
legend-trap = Spikes: back to the start
legend-portal = Portal: go on from its twin
