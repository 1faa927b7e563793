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
tool-portal-help = Click twice to place a pair.
tool-hand-help = Drag to move. The wheel zooms.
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
format-drops-items = Only the Mazerace format can hold keys, doors, traps and portals.
format-drops-goals = This format keeps only the nearest goal.
import-hints = If that is not what the file means, say so here. Columns and rows count from 0.
import-wall-hint = A character, such as # or 1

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
think-short = Solvers
think-looked-at = Tiles looked at: { $tiles }
think-tiles = Tiles in all
think-speed = Speed
think-rate = { $tiles } tiles a second. + and − change it.
solver-bfs = BFS
solver-astar = A*
solver-dfs = DFS
solver-bfs-help = Breadth-first search spreads evenly from the start, so its path is the shortest.
solver-astar-help = A* tries the tiles that seem nearest the goal first, and still finds the shortest path.
solver-dfs-help = Depth-first search follows one way to its end before it turns back. Its path may be longer.
